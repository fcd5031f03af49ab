//! A value for each pair of two lists: a heat map.

use std::fmt;
use std::sync::Arc;

use super::table::Table;
use crate::calc::link::Link;
use crate::calc::print::Unit;

/// Shown with its numbers while it is small, and as a picture beyond that. Chances are coloured
/// either way from a half, other values from the least to the greatest.
#[derive(Clone)]
pub struct Grid {
    /// Permanent, for `show=`: lower-case words joined by `-`.
    pub id: String,
    /// It stands in the answer itself. At most one block of a report does.
    pub lead: bool,
    pub title: String,
    pub caption: String,
    /// Heads the column of row names: `Weapon \ Armor`.
    pub corner: &'static str,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Row by row.
    pub values: Vec<f64>,
    pub unit: Unit,
    /// The row and column of the present inputs.
    pub current: Option<(usize, usize)>,
    /// What the cell in a row and column opens.
    pub link: Arc<dyn Fn(usize, usize) -> Link + Send + Sync>,
}

impl Grid {
    pub fn value(&self, row: usize, column: usize) -> f64 {
        self.values.get(row * self.columns.len() + column).copied().unwrap_or_default()
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new(&self.id, &self.title, &[self.corner]);
        table.caption(&self.caption);
        table.headers.extend_from_slice(&self.columns);
        for (row, name) in self.rows.iter().enumerate() {
            let line = table.line().text(name);
            for column in 0..self.columns.len() {
                line.number(self.value(row, column), self.unit);
            }
        }
        table
    }
}

/// Functions cannot be compared, so a grid equals only its own copies.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.link, &other.link)
            && (&self.id, &self.values) == (&other.id, &other.values)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("title", &self.title).finish_non_exhaustive()
    }
}
