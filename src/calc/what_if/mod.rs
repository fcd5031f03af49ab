//! Compare, sweep and solve: written once, for any calculator.

mod axis;
pub mod compare;
mod solve;
pub mod suggest;
mod sweep;
mod trials;

pub use axis::can_vary;
pub use solve::Solution;

use super::print::listed;
use super::text::quoted;
use super::{Calculator, FigureSpec, Link, Message, Pace, Report, Unit};
use trials::Trials;

pub const KEYS: [&str; 8] = [
    "sweep",
    "sweep.from",
    "sweep.to",
    "sweep.figure",
    "solve",
    "solve.figure",
    "solve.at_least",
    "solve.at_most",
];

/// Answers a link's `solve` and `sweep`. `effort` is that of its scenarios together.
pub async fn ask(
    report: &mut Report,
    calculator: &'static Calculator,
    link: &Link,
    effort: u32,
    pace: Pace,
) {
    let asks = |key: &str| !link.text(key).is_empty();
    for key in KEYS {
        let question = &key[..5];
        if asks(key) && !asks(question) {
            let message = format!("This has no effect without {question}=INPUT.");
            report.warnings.push(Message::new(key, message));
        }
    }
    if asks("solve") || asks("sweep") {
        pace.offer_early(report);
    }
    let mut trials = Trials::new(calculator, effort, link, pace);
    if asks("solve") {
        trials.reserve_half(asks("sweep"));
        if let Err(error) = solve::solve(report, link, &mut trials).await {
            report.errors.push(error);
        }
        trials.reserve_half(false);
    }
    if asks("sweep")
        && let Err(error) = sweep::sweep(report, link, &mut trials).await
    {
        report.errors.push(error);
    }
}

/// The figure that `key` names, or else the first number of the report.
pub fn figure(report: &Report, link: &Link, key: &str) -> Result<&'static FigureSpec, Message> {
    let name = link.text(key).to_ascii_lowercase();
    let all = report.calculator.map_or(&[][..], |calculator| calculator.figures);
    let numbers = || all.iter().filter(|figure| figure.unit.is_some());
    let has_value = |spec: &&FigureSpec| report.figures.iter().any(|f| f.name == spec.name);
    let found = match name.as_str() {
        "" => numbers().find(has_value).or(numbers().next()),
        name => numbers().find(|figure| figure.name == name),
    };
    found.ok_or_else(|| {
        let names: Vec<String> = numbers().map(|figure| figure.name.into()).collect();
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
