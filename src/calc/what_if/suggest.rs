//! Questions worth asking, for a sweep and a goal to open on.

use super::axis::{Axis, can_vary};
use super::compare;
use super::question::{self, SOLVE};
use super::trials::Trials;
use crate::calc::input::{Aim, Control, Field};
use crate::calc::print::{bare, power_of_ten};
use crate::calc::scenario::Scenario;
use crate::calc::{Calculator, FigureSpec, Layout, Outline, Pace, Query, Report, Unit, job};

/// A suggestion is made between two frames, so it tries values only if the budget covers this many.
const QUICK: i64 = 300;
const MOST_INPUTS: usize = 6;

/// The input most worth charting.
pub fn sweep(calculator: &'static Calculator, query: &Query) -> Option<String> {
    let outline = calculator.outline(&compare::first(query));
    candidates(&outline, |field| field.worth_charting).first().map(|field| field.key.clone())
}

/// The keys of a goal that is not met yet and can be, by `input` or else by the best for it.
/// Empty if no input can vary.
pub fn goal(calculator: &'static Calculator, query: &Query, input: Option<&str>) -> Query {
    let query = compare::first(query);
    let scenario = Scenario::read(calculator, &query, false);
    let mut trials =
        Trials::new(calculator, scenario.effort(), scenario.is_flexible(), &query, Pace::default());
    let quick = trials.affordable() >= QUICK;
    let report =
        if quick { job::finish(scenario.run(Pace::default())) } else { scenario.unanswered() };
    let mut fields = candidates(&report.outline, |field| field.goal.is_some());
    fields.retain(|field| input.is_none_or(|key| field.key == key));
    let mut tried = fields.iter().take(MOST_INPUTS);
    let reachable = tried.find_map(|field| within_reach(&report, &query, field, &mut trials));
    reachable.or_else(|| untried(&report, fields.first()?)).unwrap_or_default()
}

/// The inputs that can vary: the declared first, then numbers in view, then the rest.
fn candidates(outline: &Outline, declared: fn(&Field) -> bool) -> Vec<&Field> {
    let mut fields: Vec<&Field> = outline.fields.iter().filter(|field| can_vary(field)).collect();
    fields.sort_by_key(|field| {
        let rare = field.minor || field.group.layout == Layout::Folded;
        let is_number = matches!(field.control, Control::Number(_) | Control::Level(_));
        (!declared(field), field.rule_set, rare, !is_number)
    });
    fields
}

fn figure(report: &Report, field: &Field) -> Option<FigureSpec> {
    let name = field.goal.as_ref().map_or("", |goal| &goal.figure);
    question::figure(report, &Query::default().with("solve.figure", name), "solve.figure").ok()
}

fn within_reach(
    report: &Report,
    query: &Query,
    field: &Field,
    trials: &mut Trials,
) -> Option<Query> {
    let figure = figure(report, field)?;
    let (present, scale) = (report.number(&figure.name)?, question::unit(&figure).scale());
    let axis = Axis::new(report, &Query::default().with(SOLVE, &field.key), SOLVE).ok()?;
    let mut at =
        |tick| job::finish(trials.figure(query, &axis, tick, &figure)).ok()??.value.number();
    let now = axis.present().unwrap_or(axis.least);
    let mut ticks = [further(&axis, now), axis.most].into_iter();
    let (sign, wanted) = match field.goal.as_ref().map(|goal| goal.aim) {
        Some(Aim::AtLeast(wanted)) => (1.0, Some(wanted)),
        Some(Aim::AtMost(wanted)) => (-1.0, Some(wanted)),
        Some(Aim::Less) => (-1.0, None),
        Some(Aim::More) | None => (1.0, None),
    };
    let meets = |value: f64, wanted: f64| sign * value >= sign * wanted;
    let goal = match wanted.filter(|&wanted| !meets(present, wanted)) {
        Some(wanted) if ticks.clone().filter_map(&mut at).any(|value| meets(value, wanted)) => {
            wanted * scale
        }
        _ => {
            sign * ticks
                .find_map(|tick| roundest(sign * present * scale, sign * at(tick)? * scale))?
        }
    };
    Some(keys(field, &figure, sign > 0.0, goal))
}

/// The declared goal or else the figure as it stands, so that there is a question to adjust.
fn untried(report: &Report, field: &Field) -> Option<Query> {
    let figure = figure(report, field)?;
    let unit = question::unit(&figure);
    let even = if matches!(unit, Unit::Chance(_)) { 0.5 } else { 0.0 };
    let present = report.number(&figure.name).unwrap_or(even) * unit.scale() * 100.0;
    let (at_least, goal) = match field.goal.as_ref().map(|goal| goal.aim) {
        Some(Aim::AtLeast(wanted)) => (true, wanted * unit.scale()),
        Some(Aim::AtMost(wanted)) => (false, wanted * unit.scale()),
        Some(Aim::Less) => (false, present.ceil() / 100.0),
        Some(Aim::More) | None => (true, present.floor() / 100.0),
    };
    Some(keys(field, &figure, at_least, goal))
}

/// `goal` is as the page shows it: a chance in percent.
fn keys(field: &Field, figure: &FigureSpec, at_least: bool, goal: f64) -> Query {
    let mut query = Query::default();
    let goal = bare(goal, 2) + if question::unit(figure).is_percent() { "%" } else { "" };
    query.set(SOLVE, &field.key).set("solve.figure", &figure.name);
    query.set(if at_least { "solve.at_least" } else { "solve.at_most" }, &goal);
    query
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
