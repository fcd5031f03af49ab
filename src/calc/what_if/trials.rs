//! Asking a calculator for one figure many times, within a budget of work.

use super::axis::Axis;
use crate::calc::report::Figure;
use crate::calc::scenario::Scenario;
use crate::calc::{Calculator, FigureSpec, Pace, Query};

/// In the units of `Work::effort`, for a link's scenarios, sweep and solution together.
const BUDGET: i64 = 1_100_000;
/// Reading a link costs about this many of its bytes a unit.
const BYTES_A_UNIT: usize = 6;

pub struct OutOfBudget;

pub struct Trials {
    calculator: &'static Calculator,
    left: i64,
    reserved: i64,
    reading: i64,
    /// Of the scenarios as given: a guess at the cost of each further value.
    usual: i64,
    pub pace: Pace,
    /// Whether any figure so far was an estimate.
    pub sampled: bool,
    /// Why the first value without a figure had none.
    pub refusal: Option<String>,
}

impl Trials {
    pub fn new(calculator: &'static Calculator, effort: u32, query: &Query, pace: Pace) -> Self {
        let bytes: usize = query.pairs().iter().map(|(_, raw)| raw.len()).sum();
        let reading = (bytes / BYTES_A_UNIT) as i64;
        let usual = (i64::from(effort) + reading).max(1);
        let left = BUDGET - usual;
        Self { calculator, left, reserved: 0, reading, usual, pace, sampled: false, refusal: None }
    }

    /// Keeps half of what is left for a later question, or releases it. Starts a question afresh.
    pub fn reserve_half(&mut self, reserve: bool) {
        self.reserved = if reserve { self.left / 2 } else { 0 };
        (self.sampled, self.refusal) = (false, None);
    }

    /// About how many more values the budget covers.
    pub fn affordable(&self) -> i64 {
        (self.left - self.reserved) / self.usual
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
        let scenario = Scenario::read(self.calculator, &query, false);
        let (effort, pace) = (scenario.effort(), Pace::default());
        if i64::from(effort) + self.reading >= self.left - self.reserved {
            return Err(OutOfBudget);
        }
        let report = scenario.run(pace.clone()).await;
        self.left -= i64::from(pace.spent(effort)) + self.reading + 1;
        if let (None, Some(error)) = (&self.refusal, report.errors.first()) {
            self.refusal = Some(format!("At {}: {}", axis.name(tick), error.message));
        }
        let figure = report.figures.into_iter().find(|figure| figure.name == spec.name);
        self.sampled |= figure.as_ref().is_some_and(|figure| figure.margin.is_some());
        Ok(figure)
    }
}
