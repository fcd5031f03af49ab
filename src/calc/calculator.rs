//! The declaration of a calculator, from which its form, link and report all come.

use serde::Serialize;

use super::{Form, Link, Unit, Work};

/// A game and its calculators.
#[derive(Debug)]
#[non_exhaustive]
pub struct Game {
    /// The first part of its calculators' links: `smac`.
    pub key: &'static str,
    /// `Alpha Centauri`.
    pub name: &'static str,
    /// What its calculators cover, in a few words.
    pub about: &'static str,
    /// In the order of the menu.
    pub calculators: &'static [&'static Calculator],
}

/// A calculator of the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct Calculator {
    /// Its link without inputs: `widelands/duel`.
    pub name: &'static str,
    /// A word or two: `Duel`.
    pub title: &'static str,
    /// The question that it answers.
    pub question: &'static str,
    /// The first one that has a value is the headline.
    pub(crate) figures: &'static [FigureSpec],
    /// The calculator opens on the first.
    pub(crate) examples: &'static [Example],
    pub(crate) sources: &'static [Source],
    /// Those that hold for any input; `Sheet::assume` adds the others.
    pub(crate) assumptions: &'static [&'static str],
    /// Declares and reads the inputs in one go, so that a range can depend on an earlier input.
    pub(crate) declare: fn(&mut Form) -> Work,
}

impl Calculator {
    /// The links of its ready examples, each after its label.
    pub fn examples(&self) -> Vec<(&'static str, String)> {
        let link = |example: &Example| format!("{}?{}", self.name, example.query);
        self.examples.iter().map(|example| (example.label, link(example))).collect()
    }

    /// What a link without a query opens.
    pub(crate) fn opening(&self) -> Link {
        self.examples().first().map_or_else(|| Link::new(self.name), |(_, link)| Link::of(link))
    }
}

#[derive(Debug, PartialEq)]
pub struct FigureSpec {
    pub name: &'static str,
    /// Stands alone, unit included: `Cost in minerals`.
    pub label: &'static str,
    /// `None` for a figure that is words.
    pub unit: Option<Unit>,
    /// Follows the number in the headline: `minerals`. May be empty.
    pub word: &'static str,
}

impl FigureSpec {
    pub const fn number(name: &'static str, label: &'static str, unit: Unit) -> Self {
        Self { name, label, unit: Some(unit), word: "" }
    }

    pub const fn text(name: &'static str, label: &'static str) -> Self {
        Self { name, label, unit: None, word: "" }
    }

    pub const fn word(self, word: &'static str) -> Self {
        Self { word, ..self }
    }
}

#[derive(Debug)]
pub struct Example {
    pub label: &'static str,
    pub query: &'static str,
}

#[derive(Debug, Serialize)]
pub struct Source {
    pub label: &'static str,
    /// Empty if it has no public address.
    pub url: &'static str,
}
