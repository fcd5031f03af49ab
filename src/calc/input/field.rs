//! An input as declared, and what a link gave for it.

use super::{Choice, Column, FileReader, Range};
use crate::calc::{Decimal, link};

#[derive(Clone, Debug)]
pub enum Control {
    Number(Range),
    /// Pips.
    Level(Range),
    /// A number that picks a random sequence, and is no use to sweep or solve for.
    Seed,
    Choice(Vec<Choice>),
    Switch,
    /// Any number of the choices.
    Set(Vec<Choice>),
    List(Range),
    Table(Vec<Column>),
    /// A list of words.
    Words,
    File(&'static FileReader),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Open,
    /// One of two that stand side by side, with the same inputs.
    Card,
    /// Rare inputs, hidden until asked for.
    Folded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group {
    pub title: &'static str,
    pub layout: Layout,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub help: &'static str,
    /// Beside the label: what the value amounts to.
    pub caption: String,
    /// What an omitted input means, as it would be typed.
    pub default: String,
    /// Shown in an empty field that has no default.
    pub placeholder: String,
    /// Replaces the usual message for a number outside the range.
    pub out_of_range: String,
    /// The values that players meet, for a sweep's range.
    pub usual: Option<(i64, i64)>,
    /// Buttons that each set one or more inputs: a label and a query.
    pub presets: Vec<(String, String)>,
    /// Goes along to the game's other calculators.
    pub carried: bool,
    pub group: Group,
    pub control: Control,
    /// False if other inputs leave it without effect. It is then not shown, nor read.
    pub active: bool,
    /// As in the link, percent-encoded.
    pub raw: String,
    /// The value in use: a number, or the position of a choice.
    pub value: Option<Decimal>,
    /// The value in use, in words.
    pub shown: String,
    /// For a refused value, the raw one that would fit best.
    pub nearest: Option<String>,
}

impl Field {
    /// What was typed.
    pub fn text(&self) -> String {
        link::decode(&self.raw)
    }

    pub fn is_given(&self) -> bool {
        !self.text().trim().is_empty()
    }

    /// The value for a list of inputs; empty if there is none.
    pub fn in_words(&self) -> &str {
        if matches!(self.control, Control::File(_)) { &self.caption } else { &self.shown }
    }

    /// The label, made unique for use outside its card.
    pub fn title(&self) -> String {
        match self.group.layout {
            Layout::Card => format!("{}: {}", self.group.title, self.label),
            _ => self.label.clone(),
        }
    }
}

/// An input being declared. Boxed, so that a chain of calls moves one pointer.
#[derive(Clone, Debug)]
pub struct Input(pub(super) Box<Field>);

pub fn input(key: &str, label: &str) -> Input {
    Input(Box::new(Field {
        key: key.into(),
        label: label.into(),
        help: "",
        caption: String::new(),
        default: String::new(),
        placeholder: String::new(),
        out_of_range: String::new(),
        usual: None,
        presets: Vec::new(),
        carried: false,
        group: Group::default(),
        control: Control::Words,
        active: true,
        raw: String::new(),
        value: None,
        shown: String::new(),
        nearest: None,
    }))
}

/// See [`Field`] for what each of these means.
impl Input {
    pub fn default(mut self, text: &str) -> Self {
        self.0.default = text.into();
        self
    }

    pub fn default_whole(self, value: i64) -> Self {
        self.default(&value.to_string())
    }

    pub fn help(mut self, help: &'static str) -> Self {
        self.0.help = help;
        self
    }

    pub fn placeholder(mut self, text: &str) -> Self {
        self.0.placeholder = text.into();
        self
    }

    pub fn out_of_range(mut self, message: String) -> Self {
        self.0.out_of_range = message;
        self
    }

    pub fn usual(mut self, from: i64, to: i64) -> Self {
        self.0.usual = Some((from, to));
        self
    }

    pub fn preset(mut self, label: &str, query: &str) -> Self {
        self.0.presets.push((label.into(), query.into()));
        self
    }

    pub fn carried(mut self) -> Self {
        self.0.carried = true;
        self
    }

    pub fn only_if(mut self, active: bool) -> Self {
        self.0.active &= active;
        self
    }
}
