//! Compare, sweep and solve: written once, for any calculator.

mod axis;
pub mod changes;
pub mod compare;
mod question;
mod solve;
pub mod suggest;
mod sweep;
mod trials;

pub use axis::can_vary;
pub use question::{SOLVE, SOLVED, SWEEP, figure, is_asked, is_question};

use super::job::Pace;
use super::message::{Message, Topic};
use super::outcome::Report;
use super::query::Query;
use question::QUESTIONS;
use trials::Trials;

/// Answers a link's `solve` and `sweep`. `effort` is that of its scenarios together.
pub async fn ask(report: &mut Report, query: &Query, effort: u32, pace: Pace) {
    let Some(calculator) = report.calculator else { return };
    let asks = |key: &str| !query.text(key).is_empty();
    for (question, details) in QUESTIONS {
        for key in details.into_iter().filter(|key| asks(key) && !asks(question)) {
            let message = format!("This has no effect without {question}=INPUT.");
            report.warnings.push(Message::new(key, message).about(Topic::Link));
        }
    }
    let mut trials = Trials::new(calculator, effort, query, pace);
    if asks(SOLVE) {
        trials.reserve_half(asks(SWEEP));
        if let Err(error) = solve::solve(report, query, &mut trials).await {
            report.errors.push(error);
        }
        trials.reserve_half(false);
    }
    if asks(SWEEP)
        && let Err(error) = sweep::sweep(report, query, &mut trials).await
    {
        report.errors.push(error);
    }
}
