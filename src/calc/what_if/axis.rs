//! The values of an input, numbered: a choice by its position, a number by its grains.

use super::question::SOLVE;
use crate::calc::input::{Choice, Control, Field};
use crate::calc::print::listed;
use crate::calc::text::quoted;
use crate::calc::{Decimal, Message, Outline, Query, Range, Report};

pub fn can_vary(field: &Field) -> bool {
    field.active
        && match &field.control {
            Control::Number(range) | Control::Level(range) => {
                range.least() + range.grain() <= range.most()
            }
            Control::Choice(choices) => choices.len() > 1,
            Control::Switch => true,
            _ => false,
        }
}

pub struct Axis {
    pub field: Field,
    pub least: i64,
    pub most: i64,
    range: Range,
    choices: Vec<Choice>,
}

impl Axis {
    /// Of the input that `key` names.
    pub fn new(report: &Report, query: &Query, key: &str) -> Result<Self, Message> {
        let name = query.text(key).to_ascii_lowercase();
        let Some(field) = report.outline.field(&name).filter(|field| can_vary(field)) else {
            let suitable = report.outline.fields.iter().filter(|field| can_vary(field));
            let keys: Vec<String> = suitable.map(|field| field.key.clone()).collect();
            let keys = listed(&keys, "or");
            return Err(Message::new(
                key,
                format!("{} cannot vary here: give {keys}.", quoted(&name)),
            ));
        };
        let choices = match &field.control {
            Control::Choice(choices) => choices.clone(),
            Control::Switch => Choice::switch(),
            _ => Vec::new(),
        };
        let range = match field.control {
            Control::Number(range) | Control::Level(range) => range,
            _ => Range::whole(0, choices.len() as i64 - 1),
        };
        let mut axis = Self { field: field.clone(), least: 0, most: 0, range, choices };
        let start = field
            .sought_from
            .filter(|_| key == SOLVE)
            .map_or(range.least(), |start| range.nearest(start));
        axis.most = axis.tick(range.most());
        axis.least = axis.tick_reaching(start).min(axis.most);
        Ok(axis)
    }

    /// Levels and choices: few, and each with a bar of its own.
    pub fn is_discrete(&self) -> bool {
        !matches!(self.field.control, Control::Number(_))
    }

    pub fn is_whole(&self) -> bool {
        self.range.whole
    }

    pub fn tick(&self, value: Decimal) -> i64 {
        value.billionths().div_euclid(self.range.grain().billionths()) as i64
    }

    fn tick_reaching(&self, value: Decimal) -> i64 {
        self.tick(value) + i64::from(self.value(self.tick(value)) < value)
    }

    pub fn present(&self) -> Option<i64> {
        self.field.value.map(|value| self.tick(value).clamp(self.least, self.most))
    }

    /// The value that another scenario has for this input.
    pub fn tick_in(&self, other: &Outline) -> Option<i64> {
        let field = other.field(&self.field.key).filter(|field| field.active)?;
        match &field.control {
            // Its choices may differ.
            Control::Choice(choices) => {
                self.read(&choices.get(field.value?.floor() as usize)?.key).ok()
            }
            _ => {
                Some(self.tick(field.value?)).filter(|tick| (self.least..=self.most).contains(tick))
            }
        }
    }

    /// The last value below each of its thresholds, and the first that reaches it.
    pub fn thresholds(&self) -> impl Iterator<Item = i64> {
        let ticks = self.field.thresholds.iter().map(|&value| self.tick_reaching(value));
        ticks.flat_map(|tick| [tick - 1, tick])
    }

    pub fn read(&self, text: &str) -> Result<i64, String> {
        if self.choices.is_empty() {
            self.range.read(text).map(|reading| self.tick(reading.value).max(self.least))
        } else {
            Choice::find(&self.choices, text).map(|position| position as i64)
        }
    }

    pub fn value(&self, tick: i64) -> Decimal {
        self.range.grain().times(tick, 1)
    }

    fn choice(&self, tick: i64) -> Option<&Choice> {
        self.choices.get(usize::try_from(tick).ok()?)
    }

    /// As in a link.
    pub fn text(&self, tick: i64) -> String {
        self.choice(tick).map_or_else(|| self.value(tick).plain(), |choice| choice.key.clone())
    }

    /// As on the page.
    pub fn name(&self, tick: i64) -> String {
        let number = || self.range.show(self.value(tick));
        self.choice(tick).map_or_else(number, |choice| choice.label.clone())
    }

    /// The input as a number, unless its choices are words.
    pub fn number(&self, tick: i64) -> Option<f64> {
        let key = |choice: &Choice| choice.key.parse::<i32>().ok();
        match self.choice(tick) {
            Some(choice) if self.choices.iter().all(|c| key(c).is_some()) => {
                key(choice).map(f64::from)
            }
            Some(_) => None,
            None => Some(self.value(tick).to_f64()),
        }
    }
}
