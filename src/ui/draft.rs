//! The link being edited. Unlike the address it keeps inputs that have no effect for now, so that
//! switching the rules and back loses nothing.

use crate::calc::evaluation::EMBED_KEYS;
use crate::calc::fit::fit;
use crate::calc::input::Field;
use crate::calc::what_if::{self, compare};
use crate::calc::{Link, Report, link};

#[derive(Clone, Default)]
pub struct Draft {
    pub link: Link,
    /// In a comparison, the form shows the changed scenario unless this is set.
    pub on_pinned: bool,
    /// Only an embed heeds `lock` and `hide`.
    pub embedded: bool,
}

impl Draft {
    /// The scenario that the form shows.
    pub fn scenario(&self) -> Link {
        let second = compare::second(&self.link).filter(|_| !self.on_pinned);
        second.unwrap_or_else(|| compare::first(&self.link))
    }

    /// The part of a report that is about that scenario.
    pub fn part<'a>(&self, report: &'a Report) -> &'a Report {
        report.second.as_deref().filter(|_| !self.on_pinned).unwrap_or(report)
    }

    /// Whether `lock` or `hide` names this input.
    pub fn lists(&self, list: &str, key: &str) -> bool {
        self.embedded
            && link::split_list(self.link.raw(list)).iter().any(|listed| listed.trim() == key)
    }

    pub fn is_fixed(&self, key: &str) -> bool {
        self.lists("lock", key) || self.lists("hide", key)
    }

    /// Puts `scenario` in the place of the one in the form.
    fn replace(&mut self, scenario: Link, fields: &[Field]) {
        self.link = match compare::second(&self.link) {
            Some(second) if self.on_pinned => pair(&scenario, &second, fields),
            Some(_) => pair(&compare::first(&self.link), &scenario, fields),
            None => scenario,
        };
    }

    /// Takes other inputs, keeping the comparison, sweep and goal unless `link` has its own.
    pub fn show(&mut self, mut link: Link, fields: &[Field]) {
        let asks = |key: &str| what_if::KEYS.contains(&key) || key.starts_with(compare::PREFIX);
        let has_own = link.pairs().iter().any(|(key, _)| asks(key));
        let kept =
            |key: &str| EMBED_KEYS.contains(&key) || !has_own && what_if::KEYS.contains(&key);
        link.merge(self.link.clone().retain(&kept));
        if has_own {
            (self.link, self.on_pinned) = (link, false);
        } else {
            self.replace(link, fields);
        }
    }

    /// Sets inputs of the scenario in the form. If `kindly`, fits the others and says how.
    /// Fixed inputs stay as they are.
    pub fn edit(&mut self, changes: &Link, kindly: bool, form: &Report) -> Vec<String> {
        let mut scenario = self.scenario();
        scenario.merge(changes.clone().retain(&|key| !self.is_fixed(key)));
        let before = &self.part(form).fields;
        let fitted = match form.calculator {
            Some(calculator) if kindly => {
                fit(calculator, before, &mut scenario, &|key| !self.is_fixed(key))
            }
            _ => Vec::new(),
        };
        self.replace(scenario, before);
        fitted
    }
}

/// The link that compares two scenarios.
pub fn pair(first: &Link, second: &Link, fields: &[Field]) -> Link {
    match fields.iter().find(|field| field.active) {
        Some(anchor) => compare::pair(first, second, anchor),
        None => first.clone(),
    }
}
