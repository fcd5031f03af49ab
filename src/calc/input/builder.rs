//! Declaring an input.

use std::borrow::Cow;
use std::collections::HashMap;

use super::field::{Control, Field, Group};
use super::meaning::{Aim, Goal, Measure, Shared};
use crate::calc::decimal::Decimal;
use crate::calc::figures::NumberFigure;
use crate::calc::query::Query;

/// An input being declared. Boxed, so that a chain of calls moves one pointer.
#[derive(Clone, Debug)]
pub struct Input(pub(super) Box<Field>);

pub fn input(key: &str, label: &str) -> Input {
    Input(Box::new(Field {
        key: key.into(),
        label: label.into(),
        help: "".into(),
        caption: String::new(),
        default: String::new(),
        placeholder: String::new(),
        out_of_range: String::new(),
        usual: None,
        presets: Vec::new(),
        shared: None,
        measure: Measure::default(),
        minor: false,
        rule_set: false,
        share_of: None,
        ends: None,
        thresholds: Vec::new(),
        sought_from: None,
        goal: None,
        worth_charting: false,
        cell_limits: HashMap::new(),
        group: Group::default(),
        control: Control::Text,
        active: true,
        raw: String::new(),
        value: None,
        shown: String::new(),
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

    pub fn help(mut self, help: impl Into<Cow<'static, str>>) -> Self {
        self.0.help = help.into();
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
        self.0.presets.push((label.into(), Query::parse(query)));
        self
    }

    pub fn shared(mut self, shared: Shared) -> Self {
        self.0.shared = Some(shared);
        self
    }

    pub fn unit(mut self, unit: u32) -> Self {
        self.0.measure.unit = unit;
        self
    }

    pub fn kind(mut self, kind: &'static str) -> Self {
        self.0.measure.kind = kind;
        self
    }

    pub fn minor(mut self) -> Self {
        self.0.minor = true;
        self
    }

    pub fn rule_set(mut self) -> Self {
        (self.0.rule_set, self.0.minor) = (true, true);
        self
    }

    pub fn share_of(mut self, full: i64) -> Self {
        self.0.share_of = Some(full);
        self
    }

    pub fn ends(mut self, ends: [&'static str; 2]) -> Self {
        self.0.ends = Some(ends);
        self
    }

    pub fn thresholds<T: Into<Decimal>>(mut self, values: impl IntoIterator<Item = T>) -> Self {
        self.0.thresholds.extend(values.into_iter().map(T::into));
        self
    }

    pub fn goal(mut self, figure: &NumberFigure, aim: Aim) -> Self {
        self.0.goal = Some(Goal { figure: figure.name.to_string(), aim });
        self
    }

    pub fn sought_from(mut self, start: Decimal) -> Self {
        self.0.sought_from = Some(start);
        self
    }

    pub fn worth_charting(mut self) -> Self {
        self.0.worth_charting = true;
        self
    }

    pub fn only_if(mut self, active: bool) -> Self {
        self.0.active &= active;
        self
    }
}
