//! What a calculator writes its answer on.

use super::{Chart, Figure, Grid, Message, Replay, Shape, Table, Value};
use crate::calc::{Link, Unit, Working};

/// Something to look at, below the answer.
#[derive(Clone, Debug)]
pub enum Block {
    Table(Table),
    Chart(Chart),
    Grid(Grid),
    Replay(Replay),
    /// Two cards facing each other over a split bar.
    Versus([Side; 2]),
    /// A title and its links.
    Actions(&'static str, Vec<Action>),
}

impl Block {
    pub fn title(&self) -> &str {
        match self {
            Self::Table(Table { title, .. })
            | Self::Chart(Chart { title, .. })
            | Self::Grid(Grid { title, .. }) => title,
            Self::Replay(Replay { title, .. }) | Self::Actions(title, _) => title,
            Self::Versus(_) => "The two sides",
        }
    }

    pub fn table(&self) -> Option<Table> {
        match self {
            Self::Table(table) => Some(table.clone()),
            Self::Chart(chart) => Some(chart.table()),
            Self::Grid(grid) => Some(grid.table()),
            Self::Replay(replay) => Some(replay.table()),
            Self::Versus(_) | Self::Actions(..) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub name: String,
    /// Its part of the bar, from 0 to 1.
    pub chance: f64,
    /// Labels with their values.
    pub facts: Vec<(&'static str, String)>,
}

/// A link to these inputs changed, or to another calculator.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub link: Link,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    /// The inputs, without `vs.`, `sweep` and the like: the start of links to similar ones.
    pub link: Link,
    /// False when only the figures are wanted: write them first, then return.
    pub detailed: bool,
    pub working: Working,
    /// The answer as a sentence or two that stand alone in a chat.
    pub sentence: String,
    pub figures: Vec<Figure>,
    pub notes: Vec<String>,
    pub assumptions: Vec<String>,
    pub blocks: Vec<Block>,
    /// What a choice would lead to, for its picker: the input's key, the choice's, and the text.
    pub hints: Vec<(String, String, String)>,
    pub warnings: Vec<Message>,
    pub errors: Vec<Message>,
}

impl Sheet {
    pub fn new(link: Link, detailed: bool) -> Self {
        Self {
            link,
            detailed,
            working: if detailed { Working::recording() } else { Working::silent() },
            sentence: String::new(),
            figures: Vec::new(),
            notes: Vec::new(),
            assumptions: Vec::new(),
            blocks: Vec::new(),
            hints: Vec::new(),
            warnings: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Sets one of the figures that the calculator declares.
    pub fn number(&mut self, name: &str, value: f64) {
        self.figure(name, Value::Number(value), None);
    }

    pub fn whole(&mut self, name: &str, value: i64) {
        self.number(name, value as f64);
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.figure(name, Value::Text(value.into()), None);
    }

    /// An estimate, with half the width of its 95 % confidence interval.
    pub fn sampled(&mut self, name: &str, value: f64, margin: f64) {
        self.figure(name, Value::Number(value), Some(margin));
    }

    fn figure(&mut self, name: &str, value: Value, margin: Option<f64>) {
        debug_assert!(value.number().is_none_or(f64::is_finite), "{name} is not finite");
        // Adding 0 turns −0 into 0.
        let value = value.number().map_or(value, |number| Value::Number(number + 0.0));
        let (name, label) = (name.into(), String::new());
        self.figures.push(Figure { name, label, value, margin, unit: Unit::WHOLE, word: "" });
    }

    /// A line right under the answer.
    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// An assumption that only these inputs rest on.
    pub fn assume(&mut self, assumption: &str) {
        self.assumptions.push(assumption.into());
    }

    pub fn warn(&mut self, key: &str, message: String) {
        self.warnings.push(Message::new(key, message));
    }

    pub fn refuse(&mut self, key: &str, message: String) {
        self.errors.push(Message::new(key, message));
    }

    pub fn hint(&mut self, key: &str, choice: &str, hint: String) {
        self.hints.push((key.into(), choice.into(), hint));
    }

    pub fn show(&mut self, block: Block) {
        self.blocks.push(block);
    }

    /// Adds a table, to be filled.
    pub fn table(&mut self, title: &str, headers: &[&str]) -> &mut Table {
        match self.blocks.push_mut(Block::Table(Table::new(title, headers))) {
            Block::Table(table) => table,
            _ => unreachable!(),
        }
    }

    /// Adds a chart, to be filled.
    pub fn chart(&mut self, title: &str, shape: Shape, x_label: &str, unit: Unit) -> &mut Chart {
        match self.blocks.push_mut(Block::Chart(Chart::new(title, shape, x_label, unit))) {
            Block::Chart(chart) => chart,
            _ => unreachable!(),
        }
    }

    /// Adds a link to the row of links with this title, or starts that row.
    pub fn action(&mut self, title: &'static str, label: &str, link: &Link) {
        let action = Action { label: label.into(), link: link.clone() };
        match self.blocks.last_mut() {
            Some(Block::Actions(last, actions)) if *last == title => actions.push(action),
            _ => self.show(Block::Actions(title, vec![action])),
        }
    }
}
