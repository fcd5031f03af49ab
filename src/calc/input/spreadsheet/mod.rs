//! A table as people paste or save it, turned into the rows of a table input. Whatever is left
//! out or guessed gets a note. A bad cell is kept, for the form to name and the user to mend.

mod cells;
mod header;
mod lines;
mod rows;

use super::{Column, Import, MOST_ROWS};
use crate::calc::{Decimal, count, link};
use header::Header;

/// Leaves room in a link for the other inputs.
const LONGEST_TABLE: usize = link::LONGEST - 10_000;

pub(super) fn read(key: &str, columns: &[Column], text: &str) -> Result<Import, String> {
    let mut import = Import::default();
    let (lines, delimiter) = lines::split(text, columns)?;
    let header = Header::find(&lines, columns, &mut import.notes)?;
    let rows = rows::select(&lines, &header, columns, delimiter, &mut import.notes)?;
    if rows.len() > MOST_ROWS {
        return Err(too_many_rows());
    }
    let table = cells::write(&rows, &header, columns, &mut import.notes);
    if table.len() > LONGEST_TABLE {
        return Err("This table is too long for a link: split it, or shorten its names.".into());
    }
    import.changes.set_raw(key, &table);
    Ok(import)
}

/// What was pasted into a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Paste {
    /// Rows of cells, to fill from the cursor.
    Cells(Vec<Vec<String>>),
    /// It has a header, and so is a whole table.
    Table,
}

pub fn cells(text: &str, columns: &[Column]) -> Result<Paste, String> {
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    let is_number = |line: &str| !line.contains('\t') && line.parse::<Decimal>().is_ok();
    // A column of numbers may have decimal commas.
    if (1..=MOST_ROWS).contains(&filled().count()) && filled().all(is_number) {
        return Ok(Paste::Cells(filled().map(|line| vec![line.trim().into()]).collect()));
    }
    let (lines, _) = lines::split(text, columns)?;
    if header::best(&lines, columns).is_some() {
        return Ok(Paste::Table);
    }
    Ok(Paste::Cells(lines.into_iter().map(|line| line.cells).collect()))
}

fn too_many_rows() -> String {
    format!("A table can have {} rows at most: split this one.", count(MOST_ROWS as i64))
}
