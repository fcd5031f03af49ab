//! A report as JSON, or as a JavaScript object.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::figure::{Figure, Value};
use super::table::{Cell, Line, Table};
use super::whole::Report;

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct("Report", 13)?;
        json.serialize_field("figures", &Figures(self.figures(), false))?;
        json.serialize_field("warnings", &self.warnings)?;
        json.serialize_field("errors", &self.errors)?;
        json.serialize_field("margins", &Figures(self.figures(), true))?;
        json.serialize_field("calculator", self.calculator.map_or("", |known| known.name))?;
        json.serialize_field("title", self.title.as_str())?;
        json.serialize_field("link", self.link.as_str())?;
        json.serialize_field("sentence", self.sentence().as_str())?;
        json.serialize_field("notes", self.notes())?;
        json.serialize_field("working", self.working())?;
        let tables = if self.errors.is_empty() { self.tables() } else { Vec::new() };
        json.serialize_field("tables", &tables)?;
        json.serialize_field("assumptions", &self.assumptions())?;
        json.serialize_field("sources", self.sources())?;
        json.end()
    }
}

/// The figures' values by name or, if the flag is set, the sampled ones' margins.
struct Figures<'a>(&'a [Figure], bool);

impl Serialize for Figures<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().filter_map(|figure| {
            let value = if self.1 { Value::Number(figure.margin?) } else { figure.value.clone() };
            Some((figure.name.as_str(), value))
        }))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(value) => number(*value, serializer),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct("Table", 4)?;
        json.serialize_field("title", self.title.as_str())?;
        json.serialize_field("headers", self.headers.as_slice())?;
        json.serialize_field("rows", &self.lines)?;
        json.serialize_field("caption", self.caption.as_str())?;
        json.end()
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells.serialize(serializer)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(value, _) => number(*value, serializer),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

/// A whole number is written `7`, not `7.0`. JavaScript has only the one kind.
fn number<S: Serializer>(value: f64, serializer: S) -> Result<S::Ok, S::Error> {
    if cfg!(not(target_arch = "wasm32")) && value.fract() == 0.0 && value.abs() <= 1e15 {
        serializer.serialize_i64(value as i64)
    } else {
        serializer.serialize_f64(value)
    }
}
