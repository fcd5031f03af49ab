//! Feeding a file to the input that takes it.

use super::field::{Control, Field};
use super::file::Import;
use super::spreadsheet;
use crate::calc::link::Link;
use crate::calc::query::Query;

impl Field {
    pub fn import(&self, text: &str, link: &Link) -> Result<Import, String> {
        match &self.control {
            Control::File(reader) => (reader.read)(text, link),
            Control::Table(columns) => spreadsheet::read(&self.key, &self.title(), columns, text),
            Control::Text => Ok(Import {
                changes: Query::default().with(&self.key, text.trim_end()),
                ..Import::default()
            }),
            _ => Err(format!("{} takes no file.", self.label)),
        }
    }
}

/// The input for a file that came without one: a game file's if it is one, else the first table,
/// else whatever takes a file.
pub fn field_for_file<'a>(fields: &'a [Field], text: &str) -> Option<&'a Field> {
    let find = |fits: &dyn Fn(&Control) -> bool| {
        fields.iter().find(|field| field.active && fits(&field.control))
    };
    find(&|control| matches!(control, Control::File(reader) if (reader.recognises)(text)))
        .or_else(|| find(&|control| matches!(control, Control::Table(_))))
        .or_else(|| find(&|control| matches!(control, Control::File(_) | Control::Text)))
}
