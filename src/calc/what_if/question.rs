//! The keys that ask for a sweep or a goal, and the figure that they ask about.

use crate::calc::figures::FigureSpec;
use crate::calc::message::Message;
use crate::calc::outcome::Report;
use crate::calc::print::{Unit, listed};
use crate::calc::query::Query;
use crate::calc::text::quoted;

pub const SWEEP: &str = "sweep";
pub const SOLVE: &str = "solve";
/// The figure that holds the answer to a goal.
pub const SOLVED: &str = "solved";
/// Each question's key, with the keys that only qualify it.
pub const QUESTIONS: [(&str, [&str; 3]); 2] = [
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

pub fn unit(figure: &FigureSpec) -> Unit {
    figure.unit.unwrap_or(Unit::WHOLE)
}
