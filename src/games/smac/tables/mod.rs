//! The game's tables: the original ones, or a mod's.
//!
//! Every section is rows of a name and a few numbers, so that reading a rule file, holding it in a
//! link and showing what it changes are each written once. Formulas see the typed rows of `parts`.

pub(super) mod changes;
mod crossfire;
mod parts;
pub(super) mod rule_file;
mod section;

use std::borrow::Cow;

pub(super) use parts::{Ability, Armor, Chassis, Triad, Weapon};
pub(super) use section::Section;
use section::{ALWAYS, Kind, MOST_COLUMNS, NEVER, UNIT_COUNT};

use crate::calc::text::{quoted, slug};

const LONGEST_NAME: usize = 100;

/// The game with or without its expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The expansion, whose rule file is `alphax.txt`.
    Crossfire,
    /// The base game, whose rule file is `alpha.txt`.
    Base,
}

impl Edition {
    pub(super) const ALL: [Self; 2] = [Self::Crossfire, Self::Base];

    pub(super) fn key(self) -> &'static str {
        ["crossfire", "base"][self as usize]
    }

    pub(super) fn name(self) -> &'static str {
        ["Alien Crossfire", "Base game"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    /// The original name, by which links know the row. Empty for a slot that is unused.
    original: &'static str,
    name: Cow<'static, str>,
    numbers: [i32; MOST_COLUMNS],
}

impl Entry {
    /// What a unit that a mod adds is compared with.
    const SPARE_UNIT: Self =
        Self { original: "", name: Cow::Borrowed("Unit"), numbers: [0, 0, 0, 0, ALWAYS, 0, 1] };
}

/// The parts, predefined units, technologies and rules that the formulas read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    edition: Edition,
    sections: [Vec<Entry>; Section::ALL.len()],
}

impl Tables {
    /// The tables that the game shipped with.
    pub fn original(edition: Edition) -> Self {
        let mut tables = Self { edition, sections: Default::default() };
        for section in Section::ALL {
            let rows = section.schema().original;
            let entries = tables.entries_mut(section);
            entries.reserve(rows.len());
            for &(name, given) in rows {
                let mut numbers = [0; MOST_COLUMNS];
                numbers[..given.len()].copy_from_slice(given);
                let unused = section == Section::Technologies && numbers[1] != 0;
                let original = if unused { "" } else { name };
                entries.push(Entry { original, name: name.into(), numbers });
            }
        }
        if edition == Edition::Base {
            tables.remove_expansion();
        }
        tables
    }

    /// Reads the text of an `alphax.txt` or `alpha.txt`.
    ///
    /// # Errors
    /// A message that names the missing section, or the section and line of a broken row.
    pub fn from_rule_file(text: &str) -> Result<Self, String> {
        rule_file::read(text)
    }

    fn remove_expansion(&mut self) {
        // The expansion put three weapons before Psi Attack, and added all else at the end.
        for _ in 0..3 {
            self.entries_mut(Section::Weapons).remove(12);
        }
        self.entries_mut(Section::Weapons).truncate(21);
        self.entries_mut(Section::Armor).truncate(10);
        self.entries_mut(Section::Abilities).truncate(24);
        self.set_unit_count(14);
        for unit in self.entries_mut(Section::Units) {
            let weapon = &mut unit.numbers[1];
            *weapon -= if *weapon >= 12 { 3 } else { 0 };
        }
        self.entries_mut(Section::Chassis)[6].name = "'Copter".into();
        for (slot, entry) in self.entries_mut(Section::Technologies)[78..88].iter_mut().enumerate()
        {
            let name = format!("User Technology {slot}").into();
            *entry = Entry { original: "", name, numbers: [2, 1, 0, 0, 0, 0, 0] };
        }
    }

    fn entries(&self, section: Section) -> &[Entry] {
        &self.sections[section as usize]
    }

    fn entries_mut(&mut self, section: Section) -> &mut Vec<Entry> {
        &mut self.sections[section as usize]
    }

    fn set_unit_count(&mut self, count: i32) {
        self.entries_mut(Section::Rules)[0].numbers[UNIT_COUNT] = count;
        let units = self.entries_mut(Section::Units);
        units.truncate(count as usize);
        while units.len() < count as usize {
            units.push(Entry::SPARE_UNIT);
        }
    }

    /// The one way in for a name, from a file or a link.
    fn set_name(&mut self, section: Section, row: usize, name: &str) -> Result<(), String> {
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(format!("the name {} must be 1 to 100 printable characters", quoted(name)));
        }
        self.entries_mut(section)[row].name = String::from(name).into();
        Ok(())
    }

    /// The one way in for a number, so that no formula meets one that it cannot take.
    fn set(&mut self, section: Section, row: usize, at: usize, value: i64) -> Result<(), String> {
        let column = &section.schema().columns[at];
        let last = |section| self.len(section) as i64 - 1;
        let (least, most) = match column.kind {
            Kind::Number(least, most) => (least.into(), most.into()),
            Kind::Weights => (-10_000, 10_000),
            Kind::Disabled => (0, 1),
            Kind::Prerequisite => (NEVER.into(), last(Section::Technologies)),
            Kind::Flags => (0, 0xfff),
            Kind::Part(section) => (0, last(section)),
            Kind::Abilities => (0, (1 << self.len(Section::Abilities)) - 1),
            Kind::Reactor => (1, 4),
        };
        if value < least || value > most {
            return Err(format!("{} must be from {least} to {most}", column.label));
        }
        self.entries_mut(section)[row].numbers[at] = value as i32;
        if (section, at) == (Section::Rules, UNIT_COUNT) {
            self.set_unit_count(value as i32);
        }
        Ok(())
    }

    pub(super) fn edition(&self) -> Edition {
        self.edition
    }

    pub(super) fn len(&self, section: Section) -> usize {
        self.entries(section).len()
    }

    pub(super) fn name(&self, section: Section, row: usize) -> &str {
        &self.entries(section)[row].name
    }

    /// What links call a row, whatever a mod or a translation does.
    pub(super) fn key(&self, section: Section, row: usize) -> String {
        match (section, self.entries(section)[row].original) {
            (Section::Reactors, _) => format!("{}", row + 1),
            (_, "") => format!("slot-{row}"),
            (_, original) => slug(original),
        }
    }
}
