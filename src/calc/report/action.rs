//! What a button or a line of a table does.

use crate::calc::link::Link;

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Opens other inputs, or another calculator.
    Open(Link),
    /// Adds a row to a table input, and keeps whatever else the user has there.
    AddRow {
        /// What to add it to, if the user has not been to that calculator.
        link: Link,
        key: String,
        /// Raw, as in a link.
        row: String,
        /// The column that counts: a row that is otherwise equal is raised instead.
        count: Option<usize>,
    },
}
