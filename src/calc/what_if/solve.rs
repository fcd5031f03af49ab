//! The least value of an input at which a figure meets a goal.

use super::axis::Axis;
use super::compare;
use super::trials::{OutOfBudget, Trials};
use crate::calc::report::{Figure, Solution, Value};
use crate::calc::text::quoted;
use crate::calc::{FigureSpec, Message, Query, Range, Report, Unit};

/// A range of up to this many values is searched value by value.
const EVERY_VALUE: i64 = 400;
/// Forgives the last bits of a float, so that 2,000 meets a goal of 2,000.
const SLACK: f64 = 1e-12;

#[derive(Clone, Copy)]
struct Goal {
    value: f64,
    at_least: bool,
}

impl Goal {
    /// How far a figure falls short; not above 0 if it meets the goal.
    fn shortfall(self, figure: &Figure) -> f64 {
        let excess = figure.value.number().unwrap_or(f64::NAN) - self.value;
        (if self.at_least { -excess } else { excess }) - self.value.abs() * SLACK
    }
}

struct Search<'a> {
    axis: Axis,
    figure: FigureSpec,
    goal: Goal,
    query: Query,
    trials: &'a mut Trials,
    /// The least value so far that meets the goal or, while there is none, the nearest miss.
    best: Option<(i64, Figure)>,
    met: bool,
}

pub async fn solve(report: &mut Report, query: &Query, trials: &mut Trials) -> Result<(), Message> {
    let axis = Axis::new(report, query, "solve")?;
    let figure = super::figure(report, query, "solve.figure")?;
    let goal = goal(report, query, super::unit(&figure))?;
    let span = axis.most - axis.least;
    let fully = axis.is_discrete() || span < EVERY_VALUE.min(trials.affordable());
    let ticks = if fully { (axis.least..=axis.most).collect() } else { probes(&axis) };
    let query = compare::first(query);
    let mut search = Search { axis, figure, goal, query, trials, best: None, met: false };
    let finished = search.run(&ticks).await.is_ok();

    let Search { axis, figure, best, met, trials, .. } = search;
    let input = axis.field.title();
    let bound = if goal.at_least { "at least" } else { "at most" };
    let bound = format!("{bound} {}", super::unit(&figure).with_places(6).show(goal.value));
    let wanted = format!("“{}” {bound}", figure.label);
    let sampled =
        if trials.sampled { " The figure is sampled, so this is an estimate." } else { "" };
    let Some((tick, reached)) = best.clone().filter(|_| met && finished) else {
        let mut message = if !finished {
            format!("The search for {wanted} reached its budget of work.")
        } else if fully {
            format!("No value of “{input}” makes {wanted}.")
        } else {
            let (least, most) = (axis.name(axis.least), axis.name(axis.most));
            format!("No value of “{input}” tried, from {least} to {most}, makes {wanted}.")
        };
        if let Some((tick, reached)) = best {
            let which =
                if met { "A smaller value may do too, but one that does" } else { "The nearest" };
            message += &format!(" {which} is {}, with {reached}.{sampled}", axis.name(tick));
        }
        return Err(Message::new("solve", message));
    };

    let shown = axis.name(tick);
    let sentence = if fully || tick == axis.least {
        let least = if axis.number(tick).is_some() { "least" } else { "first" };
        format!("The {least} “{input}” that makes {wanted} is {shown}, with {reached}.{sampled}")
    } else {
        format!(
            "With “{input}” at {shown}, “{}” is {reached}. At {} it misses the goal of {bound}. \
             The search was by bisection: lower values were only spot-checked.{sampled}",
            figure.label,
            axis.name(tick - 1)
        )
    };
    report.figures.push(Figure {
        name: super::SOLVED.into(),
        label: format!("{input} needed"),
        value: axis.number(tick).map_or_else(|| Value::Text(axis.text(tick)), Value::Number),
        margin: None,
        unit: Unit::Plain(3),
        word: "".into(),
        key: false,
    });
    let (key, value) = (axis.field.key.clone(), axis.text(tick));
    report.solution = Some(Solution { key, value, shown, sentence, approximate: trials.sampled });
    Ok(())
}

fn goal(report: &mut Report, query: &Query, unit: Unit) -> Result<Goal, Message> {
    let (key, at_least) =
        match (query.text("solve.at_least").len(), query.text("solve.at_most").len()) {
            (1.., 0) => ("solve.at_least", true),
            (0, 1..) => ("solve.at_most", false),
            _ => return Err(Message::new("solve", "Give one goal: at least, or at most.".into())),
        };
    let text = query.text(key);
    let range = if unit.is_percent() { Range::ANY.percent() } else { Range::ANY };
    let reading = range.read(&text).map_err(|why| Message::new(key, why))?;
    let value = reading.value.to_f64() / if reading.percent { unit.scale() } else { 1.0 };
    if matches!(unit, Unit::Chance(_)) && !(0.0..=1.0).contains(&value) {
        let why = format!("{} is not a chance: write one as 50% or as 0.5.", quoted(&text));
        return Err(Message::new(key, why));
    }
    if reading.doubtful {
        report.warnings.push(Message::new(key, Range::read_as(&text, reading.value)));
    }
    Ok(Goal { value, at_least })
}

/// Values to try in a wide range, ascending: ever wider apart, either way from 0, with the ends
/// and the present value.
fn probes(axis: &Axis) -> Vec<i64> {
    let mut ticks = vec![axis.least, 0, axis.most];
    ticks.extend(axis.present());
    for power in 0..60 {
        ticks.extend([1 << power, -(1 << power)]);
    }
    ticks.retain(|tick| (axis.least..=axis.most).contains(tick));
    ticks.sort_unstable();
    ticks.dedup();
    ticks
}

impl Search<'_> {
    /// Goes up `ticks` to the first that meets the goal, then bisects the gap before it.
    async fn run(&mut self, ticks: &[i64]) -> Result<(), OutOfBudget> {
        let mut failing = self.axis.least - 1;
        let mut meeting = None;
        let mut untried = ticks.iter().copied();
        loop {
            let next = match meeting {
                Some(meeting) if meeting - failing == 1 => None,
                Some(meeting) => Some(failing + (meeting - failing) / 2),
                None => untried.next(),
            };
            let Some(tick) = next else { return Ok(()) };
            self.trials.pace.set_done(1.0 - untried.len() as f64 / ticks.len() as f64);
            if self.meets(tick).await? {
                meeting = Some(tick);
            } else {
                failing = tick;
            }
        }
    }

    async fn meets(&mut self, tick: i64) -> Result<bool, OutOfBudget> {
        let Some(figure) = self.trials.figure(&self.query, &self.axis, tick, &self.figure).await?
        else {
            return Ok(false);
        };
        let shortfall = self.goal.shortfall(&figure);
        let meets = shortfall <= 0.0;
        if meets || self.best.as_ref().is_none_or(|(_, best)| shortfall < self.goal.shortfall(best))
        {
            self.best = Some((tick, figure));
        }
        self.met |= meets;
        Ok(meets)
    }
}
