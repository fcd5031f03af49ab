//! A named result.

use std::borrow::Cow;
use std::fmt;

use crate::calc::figures::FigureSpec;
use crate::calc::print::{Unit, power_of_ten};

/// The value of a figure.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Unrounded and finite. A probability runs from 0 to 1.
    Number(f64),
    /// A name, such as a rank's.
    Text(String),
}

impl Value {
    /// The number, if it is one.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Text(_) => None,
        }
    }
}

/// A named result. It displays as the page shows it: `73.206%`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Permanent: `a.win`.
    pub name: String,
    /// For people: `Chance that A wins`.
    pub label: String,
    /// The value.
    pub value: Value,
    /// For a sampled figure, half the width of its 95 % confidence interval.
    pub margin: Option<f64>,
    pub(crate) unit: Unit,
    pub(crate) word: Cow<'static, str>,
    /// One of the few that stand under the verdict.
    pub(crate) key: bool,
}

impl Figure {
    pub(crate) fn new(spec: &FigureSpec, value: Value, margin: Option<f64>) -> Self {
        let (name, label) = (spec.name.to_string(), spec.label.to_string());
        let unit = spec.unit.unwrap_or(Unit::WHOLE);
        Self { name, label, value, margin, unit, word: spec.word.clone(), key: spec.key }
    }

    /// A sampled figure shows no digit that is smaller than its margin's first.
    pub(crate) fn earned_unit(&self) -> Unit {
        let Some(margin) = self.margin else { return self.unit };
        let margin = margin * self.unit.scale();
        let earned = (0..self.unit.places()).find(|&n| margin * power_of_ten(n.into()) >= 1.0);
        earned.map_or(self.unit, |places| self.unit.with_places(places))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = self.earned_unit();
        match (&self.value, self.margin.filter(|&margin| margin > 0.0)) {
            (Value::Text(text), _) => f.write_str(text),
            (Value::Number(value), None) => unit.show(*value).fmt(f),
            (Value::Number(value), Some(margin)) => {
                write!(f, "{} ± {}", unit.show(*value), unit.show(margin))
            }
        }
    }
}
