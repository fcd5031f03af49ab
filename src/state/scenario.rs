//! One set of inputs as the user has them, with the values that have no effect or no room for now.

use std::collections::HashMap;
use std::rc::Rc;

use super::edit::{Edit, Extent};
use super::fit::{Fitting, difference};
use super::place::Slot;
use super::wish::{Wish, Wishes};
use crate::calc::input::{Control, Field, LeftOut};
use crate::calc::{Calculator, Choice, Outline, Query};

/// What was said about the file that filled an input. It stays until the next file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    /// How the file was read.
    pub notes: Vec<String>,
    /// The rows that were left out, and can be put back.
    pub left_out: Vec<LeftOut>,
}

impl Remarks {
    /// Each as a sentence.
    pub fn sentences(&self) -> Vec<&str> {
        self.left_out
            .iter()
            .map(|row| &*row.why)
            .chain(self.notes.iter().map(String::as_str))
            .collect()
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    calculator: &'static Calculator,
    pub query: Query,
    pub outline: Rc<Outline>,
    pub remarks: HashMap<String, Rc<Remarks>>,
    /// A name being typed, and the cells of other tables that follow it.
    pub renaming: Option<(Slot, Vec<Slot>)>,
    wishes: Wishes,
    brought: Vec<Brought>,
}

/// An input that a choice filled, and not the user.
#[derive(Clone, Debug)]
struct Brought {
    key: String,
    /// The input whose choice it was.
    by: String,
    /// Its raw value before.
    was: String,
}

/// What an edit did to inputs other than its own.
#[derive(Default)]
pub struct Consequences {
    pub fitted: Vec<String>,
    /// The titles of inputs that were set, and have no effect now.
    pub set_aside: Vec<String>,
}

impl Scenario {
    pub fn new(calculator: &'static Calculator, query: Query) -> Self {
        let outline = Rc::new(calculator.outline(&query));
        let (remarks, renaming, wishes, brought) = Default::default();
        Self { calculator, query, outline, remarks, renaming, wishes, brought }
    }

    /// Makes an edit, and fits to it the inputs that are not `fixed`.
    pub fn edit(&mut self, edit: &Edit, fixed: &[String]) -> Consequences {
        let mut changes = edit.changes.clone();
        changes.retain(|key| !fixed.iter().any(|fixed| fixed == key));
        self.query.merge(&changes);
        self.brought.retain(|brought| changes.get(&brought.key).is_none());
        // The form of a formula that cannot be read stays in use, though the outline lacks it.
        let is_unseen = |key: &str| changes.get(key).is_some() && self.outline.field(key).is_none();
        self.wishes.retain(|(slot, _), _| !is_unseen(&slot.key));

        let moved_up = match edit.extent {
            Extent::Removed(row) => self.take_row_wishes(edit.key(), row),
            _ => Wishes::new(),
        };
        let before = self.outline.clone();
        let is_changed = &|slot: &Slot| edit.sets(slot);
        let fitting = Fitting { calculator: self.calculator, before: &before, is_changed, fixed };
        let (outline, fitted) = fitting.fit(&mut self.query, &mut self.wishes);
        self.wishes.extend(moved_up);

        let was_set = |field: &&Field| {
            let old = before.field(&field.key);
            old.is_some_and(|old| old.active && old.is_given() && old.text() != old.default)
        };
        let idle = outline.fields.iter().filter(|field| !field.active).filter(was_set);
        let set_aside = idle.filter(|field| field.is_given()).map(Field::title).collect();
        self.outline = Rc::new(outline);
        Consequences { fitted, set_aside }
    }

    /// Takes a table's wishes out, and returns them as they stand once a row is gone.
    fn take_row_wishes(&mut self, key: &str, gone: usize) -> Wishes {
        let of_table = self.wishes.extract_if(|(slot, _), _| slot.key == key);
        let moved_up = |((slot, kind), wish): ((Slot, _), _)| {
            let (row, column) = slot.cell.filter(|&(row, _)| row != gone)?;
            let cell = Some((row - usize::from(row > gone), column));
            Some(((Slot { cell, ..slot }, kind), wish))
        };
        of_table.filter_map(moved_up).collect()
    }

    /// Picks a choice, with what it brings for the inputs that the user has not set.
    pub fn pick(&mut self, key: &str, value: &str, fixed: &[String]) -> Consequences {
        let mut edit = Edit::default();
        edit.changes.set(key, value);
        let mut brings = match self.outline.field(key).map(|field| &field.control) {
            Some(Control::Choice(choices)) => Choice::find(choices, value)
                .map(|at| choices[at].brings.clone())
                .unwrap_or_default(),
            _ => Query::default(),
        };
        let is_brought = |key: &str| self.brought.iter().any(|brought| brought.key == key);
        brings.retain(|key| self.query.raw(key).is_empty() || is_brought(key));

        // What the last choice brought goes with it.
        let (own, mut brought): (Vec<_>, Vec<_>) =
            self.brought.iter().cloned().partition(|brought| brought.by == key);
        for Brought { key, was, .. } in &own {
            edit.changes.set_raw(key, was);
        }
        for (filled, _) in brings.pairs() {
            let was = edit.changes.get(filled).unwrap_or(self.query.raw(filled)).into();
            brought.push(Brought { key: filled.clone(), by: key.into(), was });
        }
        edit.changes.merge(&brings);

        let before = self.outline.clone();
        let mut consequences = self.edit(&edit, fixed);
        self.brought = brought;
        let was_in_view = |key: &&String| before.field(key).is_some_and(|field| field.active);
        let filled = edit.changes.pairs().iter().skip(1).map(|(key, _)| key).filter(was_in_view);
        let fields = filled.filter_map(|key| self.outline.field(key));
        consequences.fitted.extend(fields.filter_map(|field| difference(&before, field)));
        consequences
    }

    /// Takes values that were given elsewhere, as nearly as they fit. Returns what changed.
    pub fn adopt(&mut self, wishes: Vec<(Slot, Wish)>) -> Vec<String> {
        for (slot, wish) in wishes {
            self.wishes.insert((slot, wish.measure.kind), wish);
        }
        self.edit(&Edit::default(), &[]).fitted
    }

    /// Takes just these inputs, and keeps the others that they leave without effect.
    pub fn replace(&mut self, query: Query) -> Vec<String> {
        let mut new = Self::new(self.calculator, query);
        let is_idle = |key: &str| new.outline.field(key).is_some_and(|field| !field.active);
        let is_same = |key: &str| self.query.raw(key) == new.query.raw(key);
        self.wishes.retain(|(slot, _), wish| is_idle(&slot.key) || is_same(&slot.key) && !wish.top);
        self.remarks.retain(|key, _| is_same(key));
        self.brought.retain(|brought| is_same(&brought.key));
        let mut idle = self.query.clone();
        idle.retain(|key| is_idle(key) && new.query.get(key).is_none());

        let changed = new.outline.fields.iter().filter_map(|it| difference(&self.outline, it));
        let changed = changed.collect();
        new.query.merge(&idle);
        self.outline = Rc::new(self.calculator.outline(&new.query));
        self.query = new.query;
        changed
    }
}
