//! A goal for Solve to start on: one that the inputs do not meet yet, and a greater value does.

use super::axis::Axis;
use super::compare;
use super::trials::Trials;
use crate::calc::print::{bare, power_of_ten};
use crate::calc::scenario::Scenario;
use crate::calc::{Link, Pace, Report, job};

/// A suggestion is made between two frames, so only if the budget covers this many values.
const QUICK: i64 = 500;
const MOST_INPUTS: usize = 5;

/// The keys that ask for it: by the first of `inputs` that raises the headline.
pub fn goal(report: &Report, link: &Link, inputs: &[&str]) -> Option<Link> {
    let (calculator, link) = (report.calculator?, compare::first(link));
    let figure = super::figure(report, &Link::default(), "").ok()?;
    let (present, unit) = (report.number(figure.name)?, super::unit(figure));
    let effort = Scenario::read(calculator, &link, false).effort();
    let mut trials = Trials::new(calculator, effort, &link, Pace::default());
    if trials.affordable() < QUICK {
        return None;
    }
    inputs.iter().take(MOST_INPUTS).find_map(|input| {
        let mut question = Link::default();
        let axis = Axis::new(report, question.set("solve", input), "solve").ok()?;
        let tick = further(&axis, axis.present()?);
        let reached =
            job::finish(trials.figure(&link, &axis, tick, figure)).ok()??.value.number()?;
        let goal = roundest(present * unit.scale(), reached * unit.scale())?;
        question.set("solve.at_least", &(bare(goal, 2) + if unit.is_percent() { "%" } else { "" }));
        Some(question)
    })
}

/// Two levels on, or half as much again and a few more.
fn further(axis: &Axis, tick: i64) -> i64 {
    let step = if axis.is_discrete() { 2 } else { tick.abs() / 2 + axis.tick(5.into()) };
    (tick + step).min(axis.most)
}

/// The roundest number above `present` and up to `reached`, with two decimals at most.
fn roundest(present: f64, reached: f64) -> Option<f64> {
    let rounded = |step: f64| (reached * 100.0 / step).floor() * step / 100.0;
    (0..15).rev().map(power_of_ten).map(rounded).find(|&goal| goal > present)
}
