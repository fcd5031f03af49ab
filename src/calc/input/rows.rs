//! The one table input: its columns, and its rows as a link holds them.

use super::{Choice, Form, Range};
use crate::calc::text::quoted;
use crate::calc::{Decimal, Message, count, link};

pub const MOST_ROWS: usize = 20_000;
const LONGEST_NAME: usize = 200;
/// Past this many messages about one table, the rest are counted.
const MOST_MESSAGES: usize = 20;

#[derive(Clone, Debug)]
pub enum Kind {
    Number(Range),
    /// A number, or a word that stands for one outside the range: `psi` for -1.
    NumberOr(Range, &'static str, i64),
    Choice(Vec<Choice>),
    Name,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub label: &'static str,
    /// Other headers that a spreadsheet may have for it, as slugs.
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    /// What a blank cell means. Without one, a blank cell is an error.
    pub default: Option<&'static str>,
    /// What a new row holds, where 1 or the first choice will not do.
    pub start: Option<&'static str>,
}

impl Column {
    pub fn new(label: &'static str, kind: Kind) -> Self {
        Self { label, aliases: &[], kind, default: None, start: None }
    }

    pub fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub fn default(self, text: &'static str) -> Self {
        Self { default: Some(text), ..self }
    }

    pub(super) fn takes(&self, text: &str) -> bool {
        self.read(text).is_ok()
    }

    pub fn start(self, text: &'static str) -> Self {
        Self { start: Some(text), ..self }
    }

    pub fn starting_value(&self) -> String {
        match (&self.kind, self.start.or(self.default)) {
            (_, Some(text)) => text.into(),
            (Kind::Number(range) | Kind::NumberOr(range, ..), _) => range.nearest(1.into()).plain(),
            (Kind::Choice(choices), _) => {
                choices.first().map(|c| c.key.clone()).unwrap_or_default()
            }
            (Kind::Name, _) => "New".into(),
        }
    }

    /// The cell, and a warning if it could be read two ways.
    fn read(&self, text: &str) -> Result<(Cell, Option<String>), String> {
        let text = match text.trim() {
            "" => self.default.ok_or("this cell is empty, and needs a value.")?,
            text => text,
        };
        let number = |range: Range| {
            let reading = range.read(text)?;
            let warning = reading.doubtful.then(|| Range::read_as(text, reading.value));
            Ok::<_, String>((Cell::Number(reading.value), warning))
        };
        match &self.kind {
            Kind::Number(range) => number(*range),
            Kind::NumberOr(_, word, value) if text.eq_ignore_ascii_case(word) => {
                Ok((Cell::Number(Decimal::whole(*value)), None))
            }
            Kind::NumberOr(range, word, _) => {
                number(*range).map_err(|why| format!("{why} Or write {word}."))
            }
            Kind::Choice(choices) => {
                let position = Choice::find(choices, text)?;
                Ok((Cell::Number(Decimal::whole(position as i64)), None))
            }
            Kind::Name => Ok((Cell::Name(name(text)?), None)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Cell {
    Number(Decimal),
    Name(String),
}

/// A row whose cells were all accepted. They are asked for by their column's position.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 0, blank rows counted.
    pub position: usize,
    cells: Vec<Cell>,
}

impl Row {
    pub fn decimal(&self, column: usize) -> Decimal {
        match self.cells.get(column) {
            Some(Cell::Number(value)) => *value,
            _ => Decimal::ZERO,
        }
    }

    pub fn whole(&self, column: usize) -> i64 {
        self.decimal(column).floor()
    }

    /// The position of the cell's choice.
    pub fn choice(&self, column: usize) -> usize {
        self.whole(column) as usize
    }

    pub fn name(&self, column: usize) -> &str {
        match self.cells.get(column) {
            Some(Cell::Name(name)) => name,
            _ => "",
        }
    }

    /// The name or, for want of one, `Row 3`.
    pub fn title(&self, column: usize) -> String {
        match self.name(column) {
            "" => format!("Row {}", self.position + 1),
            name => name.into(),
        }
    }
}

impl Form<'_> {
    /// Refuses a cell for a reason that its column cannot express.
    pub fn refuse_cell(&mut self, key: &str, row: &Row, column: usize, why: &str) {
        let label = match self.fields.iter().find(|field| field.key == key).map(|f| &f.control) {
            Some(super::Control::Table(columns)) => columns.get(column).map_or("", |c| c.label),
            _ => "",
        };
        if self.errors.len() < MOST_MESSAGES {
            self.errors.push(cell_message(key, row.position, column, label, why));
        }
    }
}

fn cell_message(key: &str, row: usize, column: usize, label: &str, why: &str) -> Message {
    Message::new(key, format!("Row {}, {label}: {why}", row + 1)).at(row, column)
}

/// A user's name for something, on one line.
fn name(text: &str) -> Result<String, String> {
    if text.chars().count() > LONGEST_NAME {
        return Err(format!(
            "{} is too long: use {LONGEST_NAME} characters at most.",
            quoted(text)
        ));
    }
    Ok(text
        .trim()
        .chars()
        .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c })
        .collect())
}

pub(super) fn read(form: &mut Form, key: &str, raw: &str, columns: &[Column]) -> Vec<Row> {
    let mut rows = Vec::new();
    if raw.split(';').count() > MOST_ROWS {
        form.refuse(key, format!("A table can have {} rows at most.", count(MOST_ROWS as i64)));
        return rows;
    }
    let (mut errors, mut warnings, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for (position, line) in raw.split(';').enumerate() {
        texts.clear();
        for raw in line.split(',') {
            texts.push(link::decoded(raw));
        }
        let Some(last) = texts.iter().rposition(|text| !text.trim().is_empty()) else { continue };
        if last >= columns.len() {
            let why = format!(
                "Row {} has {} cells: give {}, and write a comma inside a cell as %2C.",
                position + 1,
                last + 1,
                columns.len()
            );
            errors.push(Message::new(key, why).at(position, columns.len().saturating_sub(1)));
            continue;
        }
        let mut cells = Vec::with_capacity(columns.len());
        for (at, column) in columns.iter().enumerate() {
            let message = |why: &str| cell_message(key, position, at, column.label, why);
            match column.read(texts.get(at).map_or("", |text| text)) {
                Ok((cell, warning)) => {
                    cells.push(cell);
                    warnings.extend(warning.as_deref().map(message));
                }
                Err(why) => errors.push(message(&why)),
            }
        }
        if cells.len() == columns.len() {
            rows.push(Row { position, cells });
        }
    }
    form.errors.append(&mut shortened(key, errors));
    form.warnings.append(&mut shortened(key, warnings));
    rows
}

fn shortened(key: &str, mut messages: Vec<Message>) -> Vec<Message> {
    if messages.len() > MOST_MESSAGES {
        let more = count((messages.len() - MOST_MESSAGES) as i64);
        messages.truncate(MOST_MESSAGES);
        messages.push(Message::new(key, format!("And {more} more further down.")));
    }
    messages
}
