//! One set of inputs, taken through its calculator.

use super::calculator::Calculator;
use super::job::{Pace, Work};
use super::link::Link;
use super::outcome::Report;
use super::outline::Outline;
use super::query::Query;
use super::report::Sheet;

pub struct Scenario {
    calculator: &'static Calculator,
    pub outline: Outline,
    sheet: Sheet,
    work: Work,
}

impl Scenario {
    /// Reads the inputs. Keys that the calculator does not declare are passed over.
    pub fn read(calculator: &'static Calculator, query: &Query, detailed: bool) -> Self {
        let (outline, work) = calculator.read(query);
        let mut inputs = Link::new(calculator.name);
        for field in outline.fields.iter().filter(|field| detailed && field.active) {
            if field.is_given() {
                inputs.query.set_raw(&field.key, &field.raw);
            } else if field.rule_set {
                inputs.query.set(&field.key, &field.default);
            }
        }
        Self { calculator, outline, sheet: Sheet::new(inputs, detailed), work }
    }

    pub fn effort(&self) -> u32 {
        if self.outline.errors.is_empty() { self.work.effort } else { 0 }
    }

    /// The form and its messages, without an answer.
    pub fn unanswered(&self) -> Report {
        Report::new(Some(self.calculator), self.outline.clone())
    }

    /// `None` if an input was refused.
    pub async fn work(self, pace: Pace) -> Option<Sheet> {
        if self.outline.errors.is_empty() {
            Some(self.work.run(self.sheet, pace).await)
        } else {
            None
        }
    }

    pub async fn run(self, pace: Pace) -> Report {
        let mut report = Report::new(Some(self.calculator), self.outline);
        if report.errors.is_empty() {
            report.take(self.work.run(self.sheet, pace).await);
        }
        report
    }
}
