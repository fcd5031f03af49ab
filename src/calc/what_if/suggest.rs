//! A goal for Solve to start on, as the keys that ask for it.

use super::axis::Axis;
use super::compare;
use super::trials::Trials;
use crate::calc::print::{bare, power_of_ten};
use crate::calc::scenario::Scenario;
use crate::calc::{Link, Pace, Report, Unit, job};

/// A suggestion is made between two frames, so only if the budget covers this many values.
const QUICK: i64 = 500;
const MOST_INPUTS: usize = 5;

/// One that is not met yet, by the first of `inputs` that raises the headline.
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
        let axis = Axis::new(report, Link::default().set("solve", input), "solve").ok()?;
        let tick = further(&axis, axis.present()?);
        let reached =
            job::finish(trials.figure(&link, &axis, tick, figure)).ok()??.value.number()?;
        let goal = roundest(present * unit.scale(), reached * unit.scale())?;
        Some(question(input, goal, unit))
    })
}

/// The headline as it stands, so that there is an answer to adjust.
pub fn present_goal(answer: Option<&Report>, input: &str) -> Link {
    let figures = answer.map_or(&[][..], |answer| &answer.figures);
    let present = figures.iter().find_map(|figure| Some((figure.value.number()?, figure.unit)));
    let (value, unit) = present.unwrap_or((0.0, Unit::WHOLE));
    question(input, (value * unit.scale() * 100.0).floor() / 100.0, unit)
}

/// `goal` is as the page shows it: a chance in percent.
fn question(input: &str, goal: f64, unit: Unit) -> Link {
    let mut link = Link::default();
    let goal = bare(goal, 2) + if unit.is_percent() { "%" } else { "" };
    link.set("solve", input).set("solve.at_least", &goal);
    link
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
