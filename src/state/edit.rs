//! A change to a scenario's inputs, before the others are fitted to it.

use super::place::Slot;
use crate::calc::Query;

#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub changes: Query,
    pub extent: Extent,
    /// What to tell the user, if it removes or replaces something.
    pub said: Option<String>,
}

/// How much of a changed table is new.
#[derive(Clone, Debug, Default)]
pub enum Extent {
    #[default]
    Whole,
    /// These cells of its first key, in order, and any rows below the old ones.
    Cells(Vec<(usize, usize)>),
    /// This row of its first key went, and those below it moved up.
    Removed(usize),
}

impl Edit {
    pub fn of(changes: Query) -> Self {
        Self { changes, ..Self::default() }
    }

    pub fn raw(key: &str, raw: &str) -> Self {
        let mut edit = Self::default();
        edit.changes.set_raw(key, raw);
        edit
    }

    pub fn within(self, extent: Extent) -> Self {
        Self { extent, ..self }
    }

    pub fn saying(self, said: String) -> Self {
        Self { said: Some(said), ..self }
    }

    /// The input that it is chiefly about.
    pub fn key(&self) -> &str {
        self.changes.pairs().first().map_or("", |(key, _)| key)
    }

    pub fn sets(&self, slot: &Slot) -> bool {
        match (&self.extent, slot.cell) {
            (Extent::Cells(cells), Some(cell)) if slot.key == self.key() => {
                cells.binary_search(&cell).is_ok()
            }
            _ => self.changes.get(&slot.key).is_some(),
        }
    }
}
