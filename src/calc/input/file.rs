//! Files that fill inputs. What a file holds goes into the link, so it is never needed again.

use super::{Control, Field, spreadsheet};
use crate::calc::Link;

/// Reads one kind of game file.
#[derive(Debug)]
pub struct FileReader {
    /// `Drop alphax.txt here`.
    pub prompt: &'static str,
    /// The label of the button that forgets the file: `Back to the original rules`.
    pub undo: &'static str,
    /// Tells this kind of file from a table, for a calculator that takes both.
    pub recognises: fn(&str) -> bool,
    /// Takes the file's text and the present link.
    pub read: fn(&str, &Link) -> Result<Import, String>,
}

/// A file, turned into inputs.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// The keys to set. Its calculator is not looked at.
    pub changes: Link,
    /// What the user should know about how the file was read.
    pub notes: Vec<String>,
}

impl Field {
    pub fn import(&self, text: &str, link: &Link) -> Result<Import, String> {
        match &self.control {
            Control::File(reader) => (reader.read)(text, link),
            Control::Table(columns) => spreadsheet::read(&self.key, columns, text),
            _ => Err(format!("{} takes no file.", self.label)),
        }
    }
}

/// The input for a file that came without one: a game file's if it is one, else the first table.
pub fn field_for_file<'a>(fields: &'a [Field], text: &str) -> Option<&'a Field> {
    let find = |fits: &dyn Fn(&Control) -> bool| {
        fields.iter().find(|field| field.active && fits(&field.control))
    };
    find(&|control| matches!(control, Control::File(reader) if (reader.recognises)(text)))
        .or_else(|| find(&|control| matches!(control, Control::Table(_))))
        .or_else(|| find(&|control| matches!(control, Control::File(_))))
}
