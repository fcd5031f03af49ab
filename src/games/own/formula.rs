//! A text, once it is read and checked.

use std::fmt;

use super::expression::Expression;
use super::number::Number;
use crate::calc::text::isolated;
use crate::calc::{Choice, Range};

/// It has a figure, and each definition uses only those before it.
#[derive(Debug)]
pub struct Formula {
    pub definitions: Vec<Definition>,
}

#[derive(Debug)]
pub struct Definition {
    /// From 0.
    pub line: usize,
    /// As its line spells it.
    pub name: String,
    /// The author's. Each is empty if none is given.
    pub label: String,
    pub unit: String,
    pub meaning: Meaning,
}

#[derive(Debug)]
pub enum Meaning {
    Input(Input),
    /// An input that is one of some named values.
    OneOf(OneOf),
    Figure(Expression),
    /// A figure that takes the last row whose threshold a value has reached.
    LookUp(Expression, Vec<Row>),
}

#[derive(Debug)]
pub struct Input {
    pub default: Number,
    /// The default as a field would hold it.
    pub typed: String,
    pub range: Range,
    /// Whether the author says where the range starts.
    pub has_start: bool,
}

#[derive(Debug, Default)]
pub struct OneOf {
    pub choices: Vec<Choice>,
    /// One for each choice.
    pub values: Vec<Number>,
    /// The position of the choice that is marked so.
    pub default: Option<usize>,
}

/// The thresholds of a table rise. Either all its rows have a name, or none has.
#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub from: Number,
    pub value: Expression,
    pub name: String,
}

impl Definition {
    pub fn is_figure(&self) -> bool {
        matches!(self.meaning, Meaning::Figure(_) | Meaning::LookUp(..))
    }

    /// Its words with its unit, to stand alone. A figure shows a percent sign itself.
    pub fn heading(&self) -> String {
        let words = isolated(&self.words());
        match self.unit.as_str() {
            "" => words,
            "%" if self.is_figure() => words,
            unit => format!("{words} ({})", isolated(unit)),
        }
    }

    /// `20%`, `3 ships`.
    pub fn with_unit(&self, number: Number) -> String {
        let gap = if self.unit.is_empty() || self.unit == "%" { "" } else { " " };
        format!("{number}{gap}{}", isolated(&self.unit))
    }

    /// The author's label, or else the name as words: `Total damage`. A lone `x` stays small.
    pub fn words(&self) -> String {
        if !self.label.is_empty() {
            return self.label.clone();
        }
        let mut words = self.name.replace('_', " ").trim().to_string();
        if words.len() < 2 {
            return self.name.clone();
        }
        if let Some(first) = words.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        words
    }
}

/// What is wrong with a text, and what would be right.
#[derive(Debug)]
pub struct Fault {
    /// From 0; `None` if it is the text as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn at(line: usize, cause: String) -> Self {
        Self { line: Some(line), cause }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {}: {}", line + 1, self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
