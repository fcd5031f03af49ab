//! Compare, sweep and solve: written once, for any calculator.

mod axis;
pub mod compare;
mod solve;
pub mod suggest;
mod sweep;
mod trials;

pub use super::report::Solution;
pub use axis::can_vary;

use super::message::Topic;
use super::print::listed;
use super::text::quoted;
use super::{FigureSpec, Message, Pace, Query, Report, Unit};
use trials::Trials;

pub const SWEEP: &str = "sweep";
pub const SOLVE: &str = "solve";
/// The figure that holds the answer to a goal.
pub const SOLVED: &str = "solved";
/// Each question's key, with the keys that only qualify it.
const QUESTIONS: [(&str, [&str; 3]); 2] = [
    (SWEEP, ["sweep.from", "sweep.to", "sweep.figure"]),
    (SOLVE, ["solve.figure", "solve.at_least", "solve.at_most"]),
];

/// Whether a key belongs to a sweep or a goal.
pub fn is_question(key: &str) -> bool {
    QUESTIONS.iter().any(|(question, details)| *question == key || details.contains(&key))
}

pub fn is_asked(query: &Query) -> bool {
    QUESTIONS.iter().any(|(question, _)| !query.text(question).is_empty())
}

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

/// The figure that `key` names, or else the first number of the report.
pub fn figure(report: &Report, query: &Query, key: &str) -> Result<FigureSpec, Message> {
    let name = query.text(key);
    let numbers = || report.outline.figures.iter().filter(|figure| figure.unit.is_some());
    let has_value = |spec: &&FigureSpec| report.figures.iter().any(|f| f.name == spec.name);
    let found = match name.as_str() {
        "" => numbers().find(has_value).or(numbers().next()),
        name => numbers().find(|figure| figure.name.eq_ignore_ascii_case(name)),
    };
    found.cloned().ok_or_else(|| {
        let names: Vec<String> = numbers().map(|figure| figure.name.to_string()).collect();
        let names = listed(&names, "or");
        Message::new(
            key,
            format!("{} is not a number of this report: give {names}.", quoted(&name)),
        )
    })
}

fn unit(figure: &FigureSpec) -> Unit {
    figure.unit.unwrap_or(Unit::WHOLE)
}
