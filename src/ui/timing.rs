//! When an island is drawn: with the page, or in its turn.

use std::rc::Rc;

use super::turns::Turns;

/// By default, whenever the page is.
#[derive(Default)]
pub struct Timing {
    /// It waits for its turn to appear, with this place from the top.
    pub turn: Option<(Rc<Turns>, u32)>,
    /// It is redrawn only when this changes, and waits for its turn then too.
    pub edition: Option<Edition>,
}

/// What a view draws, known by its address. The view keeps it alive, so no other can have that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edition(usize);

impl Edition {
    pub fn of<T>(drawn: &T) -> Self {
        Self(std::ptr::from_ref(drawn).addr())
    }
}

/// Where an island is in its wait.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// It shows nothing yet.
    First,
    /// It shows its last edition.
    Awaited,
    Come,
    Over,
}

impl Turn {
    pub fn is_awaited(self) -> bool {
        matches!(self, Self::First | Self::Awaited)
    }
}
