//! The buildings that hold and heal soldiers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    /// It covers three more fields, to its north and west.
    Big,
}

/// A military site or a warehouse. Get one from [`Tribe::building`](super::Tribe::building).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub(super) key: &'static str,
    pub(super) name: &'static str,
    /// The engine's points a second.
    pub(super) heals: u16,
    pub(super) holds: Option<u8>,
    pub(super) conquers: u8,
    pub(super) size: Size,
}

impl Building {
    /// Its name in links: `tower-high`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Its name in the game: `High Tower`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A military site's garrison. `None` for a warehouse, which holds any number.
    pub fn holds(&self) -> Option<u8> {
        self.holds
    }

    /// The radius of its land, in fields. A plain warehouse has none, and cannot be attacked.
    pub fn conquers(&self) -> u8 {
        self.conquers
    }
}
