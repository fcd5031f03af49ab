//! Asking a calculator for one figure many times, within a budget of work.

use super::axis::Axis;
use super::compare;
use crate::calc::report::Figure;
use crate::calc::scenario::Scenario;
use crate::calc::{Calculator, FigureSpec, Message, Pace, Query};

/// In the units of `Work::effort`, for a link's scenarios, sweep and solution together.
const BUDGET: i64 = 1_100_000;
/// Reading a link costs about this many of its bytes a unit.
const BYTES_A_UNIT: usize = 6;
/// Flexible work is cut so that a question has about this many trials.
const FLEXIBLE_TRIALS: i64 = 32;

pub struct OutOfBudget;

pub struct Trials {
    calculator: &'static Calculator,
    left: i64,
    reserved: i64,
    reading: i64,
    /// Of the scenarios as given: a guess at the cost of each further value.
    effort: i64,
    /// How many scenarios have flexible work, and what each trial of one may take.
    flexible: i64,
    allowance: i64,
    pub pace: Pace,
    /// Whether any figure so far was an estimate.
    pub sampled: bool,
    /// Whether any took fewer samples than its link asks for.
    cut: bool,
    /// Why the first value without a figure had none.
    pub refusal: Option<String>,
    /// Those of the last value tried.
    pub warnings: Vec<Message>,
}

impl Trials {
    /// `effort` is that of the link's scenarios together.
    pub fn new(
        calculator: &'static Calculator,
        effort: u32,
        flexible: bool,
        query: &Query,
        pace: Pace,
    ) -> Self {
        let bytes: usize = query.pairs().iter().map(|(_, raw)| raw.len()).sum();
        let (reading, effort) = ((bytes / BYTES_A_UNIT) as i64, i64::from(effort));
        let scenarios = 1 + i64::from(compare::second(query).is_some());
        let flexible = if flexible { scenarios } else { 0 };
        let left = BUDGET - effort - reading;
        let (reserved, sampled, cut, refusal, warnings) = Default::default();
        let allowance = left / FLEXIBLE_TRIALS;
        Self {
            calculator,
            left,
            reserved,
            reading,
            effort,
            flexible,
            allowance,
            pace,
            sampled,
            cut,
            refusal,
            warnings,
        }
    }

    /// Starts a question, keeping half of what is left if another follows.
    pub fn begin(&mut self, another_follows: bool) {
        self.reserved = if another_follows { self.left / 2 } else { 0 };
        self.allowance = (self.left - self.reserved) / FLEXIBLE_TRIALS;
        (self.sampled, self.cut, self.refusal) = (false, false, None);
    }

    /// About how many more values the budget covers.
    pub fn affordable(&self) -> i64 {
        let most = if self.flexible > 0 { self.flexible * self.allowance } else { self.effort };
        (self.left - self.reserved) / (self.effort.min(most) + self.reading).max(1)
    }

    /// What to add to a result for which fewer samples were taken.
    pub fn remark_if_cut(&self) -> &'static str {
        if self.cut {
            " To save time, each value tried had fewer samples than its own link has."
        } else {
            ""
        }
    }

    /// The figure with one input changed, or `None` if it has no value there.
    pub async fn figure(
        &mut self,
        query: &Query,
        axis: &Axis,
        tick: i64,
        spec: &FigureSpec,
    ) -> Result<Option<Figure>, OutOfBudget> {
        self.pace.step(self.pace.done()).await;
        let mut query = query.clone();
        query.set(&axis.field.key, &axis.text(tick));
        let scenario = Scenario::read(self.calculator, &query, false)
            .within(Some(self.allowance.max(1) as u32));
        let (effort, pace) = (scenario.effort(), Pace::default());
        if i64::from(effort) + self.reading >= self.left - self.reserved {
            return Err(OutOfBudget);
        }
        self.cut |= scenario.is_cut();
        let report = scenario.run(pace.clone()).await;
        self.left -= i64::from(pace.spent(effort)) + self.reading + 1;
        if let (None, Some(error)) = (&self.refusal, report.errors.first()) {
            self.refusal = Some(format!("At {}: {}", axis.name(tick), error.message));
        }
        self.warnings = report.warnings;
        let figure = report.figures.into_iter().find(|figure| figure.name == spec.name);
        self.sampled |= figure.as_ref().is_some_and(|figure| figure.margin.is_some());
        Ok(figure)
    }
}
