//! What a calculator answers: figures, a sentence, working, and things to look at.

mod chart;
mod figure;
mod grid;
mod json;
mod replay;
mod sheet;
mod table;

use std::rc::Rc;

use serde::Serialize;

pub use chart::{Chart, Shape};
pub use figure::{Figure, Value};
pub use grid::Grid;
pub use replay::{Blow, Bout, Fighter, Hit, Replay};
pub use sheet::{Block, Sheet, Side};
pub use table::{Cell, Line, Table};

use super::input::{Control, Field, Kind};
use super::what_if::Solution;
use super::working::Step;
use super::{Calculator, Link, Source, link};

/// Grids with more cells than this are left out of a whole report, and exported alone.
const MOST_GRID_CELLS: usize = 2500;

/// A warning or an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// The key that it is about, or `link` for the link as a whole.
    pub input: String,
    /// What is wrong, and what would be right.
    pub message: String,
    /// The row and column, in a list or table.
    #[serde(skip)]
    pub(crate) cell: Option<(usize, usize)>,
}

impl Message {
    pub(crate) fn new(input: &str, message: String) -> Self {
        Self { input: input.into(), message, cell: None }
    }

    pub(crate) fn at(self, row: usize, column: usize) -> Self {
        Self { cell: Some((row, column)), ..self }
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.input, self.message)
    }
}

impl std::error::Error for Message {}

/// The result of a link. It serializes to the JSON of the command line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// `None` if the link names no calculator.
    pub calculator: Option<&'static Calculator>,
    /// `Widelands: Duel`.
    pub title: String,
    /// The link as the product writes it: the part of an address after `#/`.
    pub link: String,
    /// Inputs that were read, but perhaps not as meant.
    pub warnings: Vec<Message>,
    /// Inputs that were refused. With any of these there are no figures.
    pub errors: Vec<Message>,
    pub(crate) fields: Rc<Vec<Field>>,
    pub(crate) sheet: Sheet,
    /// The scenario of the `vs.` keys. Its messages are among this report's.
    pub(crate) second: Option<Box<Report>>,
    pub(crate) comparison: Option<Block>,
    pub(crate) sweep: Option<Block>,
    pub(crate) solution: Option<Solution>,
    /// Every scenario's figures, and `solved`. The page still shows them when only a sweep or a
    /// goal was refused.
    pub(crate) figures: Vec<Figure>,
}

impl Report {
    pub(crate) fn new(calculator: Option<&'static Calculator>, sheet: Sheet) -> Self {
        Self {
            calculator,
            title: String::new(),
            link: String::new(),
            warnings: Vec::new(),
            errors: Vec::new(),
            fields: Rc::default(),
            sheet,
            second: None,
            comparison: None,
            sweep: None,
            solution: None,
            figures: Vec::new(),
        }
    }

    /// The report of a link that cannot be read at all.
    pub(crate) fn refusal(message: String) -> Self {
        let mut report = Self::new(None, Sheet::new(Link::default(), false));
        report.errors.push(Message::new("link", message));
        report
    }

    /// The figures, headline first. Empty if there is any error.
    pub fn figures(&self) -> &[Figure] {
        if self.errors.is_empty() { &self.figures } else { &[] }
    }

    /// The figure of this name, if it has a value.
    pub fn figure(&self, name: &str) -> Option<&Value> {
        self.figures().iter().find(|figure| figure.name == name).map(|figure| &figure.value)
    }

    /// The figure of this name, if it is a number.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.figure(name)?.number()
    }

    /// The answer in words that can be pasted into a chat. Empty if there is any error.
    pub fn sentence(&self) -> String {
        if !self.errors.is_empty() {
            return String::new();
        }
        let mut sentence = self.sheet.sentence.clone();
        if let Some(second) = &self.second {
            sentence = format!("{sentence} After the change: {}", second.sheet.sentence);
        }
        if let Some(solution) = &self.solution {
            sentence = format!("{sentence} {}", solution.sentence);
        }
        sentence
    }

    /// The steps that led to the figures.
    pub fn working(&self) -> &[Step] {
        self.sheet.working.steps()
    }

    /// What a reader should know beside the answer, such as what another rule set gives.
    pub fn notes(&self) -> &[String] {
        &self.sheet.notes
    }

    /// What is assumed, and what is not modelled.
    pub fn assumptions(&self) -> Vec<&str> {
        let always = self.calculator.map_or(&[][..], |calculator| calculator.assumptions);
        self.sheet.assumptions.iter().map(String::as_str).chain(always.iter().copied()).collect()
    }

    pub(crate) fn sources(&self) -> &'static [Source] {
        self.calculator.map_or(&[], |calculator| calculator.sources)
    }

    pub(crate) fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// Whether an error names this cell of a table, or this item of a list.
    pub(crate) fn is_refused_at(&self, key: &str, row: usize, column: usize) -> bool {
        self.errors.iter().any(|error| error.input == key && error.cell == Some((row, column)))
    }

    /// The inputs that matter, as label and value: those in view, and rare ones that were set.
    pub(crate) fn inputs(&self) -> Vec<(String, String)> {
        let mut inputs = Vec::new();
        for field in self.fields.iter().filter(|field| field.active) {
            let value = field.in_words();
            let rare = field.group.layout == super::Layout::Folded;
            if !value.is_empty() && (field.is_given() || !rare) {
                inputs.push((field.title(), value.into()));
            }
        }
        inputs
    }

    /// The table inputs that have rows, as typed.
    pub(crate) fn input_tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        for field in self.fields.iter().filter(|field| field.active && field.is_given()) {
            let Control::Table(columns) = &field.control else { continue };
            let headers: Vec<&str> = columns.iter().map(|column| column.label).collect();
            let mut table = Table::new(&field.title(), &headers);
            for cells in link::split_table(&field.raw).iter().filter(|cells| !cells.is_empty()) {
                let line = table.line();
                for (at, column) in columns.iter().enumerate() {
                    let text = cells.get(at).map(|text| text.trim()).filter(|t| !t.is_empty());
                    let text = text.or(column.default).unwrap_or_default();
                    let number = match column.kind {
                        Kind::Number(range) | Kind::NumberOr(range, ..) => range.read(text).ok(),
                        _ => None,
                    };
                    match number {
                        Some(read) => line.number(read.value.to_f64(), super::Unit::Plain(9)),
                        None => line.text(text),
                    };
                }
            }
            tables.push(table);
        }
        tables
    }

    /// Everything that the report shows, as tables: charts and the fight log too.
    pub(crate) fn tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        if self.errors.is_empty() {
            for block in self.comparison.iter().chain(&self.sweep).chain(&self.sheet.blocks) {
                if !matches!(block, Block::Grid(grid) if grid.values.len() > MOST_GRID_CELLS) {
                    tables.extend(block.table());
                }
            }
        }
        tables
    }
}
