//! A design's parts, apart from the tables that give them their numbers.

use super::section::Section;

/// A design's parts, by their rows in the tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Blueprint {
    pub chassis: usize,
    pub weapon: usize,
    pub armor: usize,
    pub reactor: usize,
    /// A bit for each row.
    pub abilities: u32,
}

impl Blueprint {
    /// With a part in place of the present one, or with one more ability.
    pub fn with(mut self, section: Section, row: usize) -> Self {
        match section {
            Section::Chassis => self.chassis = row,
            Section::Weapons => self.weapon = row,
            Section::Armor => self.armor = row,
            Section::Reactors => self.reactor = row,
            _ => self.abilities |= 1 << row,
        }
        self
    }

    pub fn has(self, section: Section, row: usize) -> bool {
        self.with(section, row) == self
    }

    pub fn without_ability(self, row: usize) -> Self {
        Self { abilities: self.abilities & !(1 << row), ..self }
    }

    /// The rows that it has from a section: one, or any number of abilities, in table order.
    pub fn rows(self, section: Section) -> impl Iterator<Item = usize> {
        (0..32).filter(move |&row| self.has(section, row))
    }
}
