//! Inputs: how a calculator declares them, and how a link's text becomes their values.

mod choice;
mod field;
mod file;
mod form;
mod range;
mod rows;
mod spreadsheet;

pub use choice::Choice;
pub use field::{Control, Field, Group, Input, Layout, input};
pub use file::{FileReader, Import, field_for_file};
pub use form::{Form, MOST_ITEMS};
pub use range::Range;
pub use rows::{Column, Kind, MOST_ROWS, Row};
