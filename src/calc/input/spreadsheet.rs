//! A table as people paste or save it, turned into the rows of a table input.

use super::{Column, Import};
use crate::calc::link;

pub(super) fn read(key: &str, _columns: &[Column], text: &str) -> Result<Import, String> {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|_| "This table could not be read.")?;
        rows.push(record.iter().map(String::from).collect());
    }
    let mut import = Import::default();
    import.changes.set_raw(key, &link::join_table(&rows));
    Ok(import)
}
