//! The least value of an input at which a figure meets a goal.

use super::axis::Axis;
use super::compare;
use super::question::{self, SOLVE, SOLVED};
use super::trials::{OutOfBudget, Trials};
use crate::calc::report::{Figure, Solution, Value};
use crate::calc::text::{isolated, quoted};
use crate::calc::{FigureSpec, Message, NumberFigure, Query, Range, Report, Unit};

/// A range of up to this many values is searched value by value.
const EVERY_VALUE: i64 = 400;
/// With work for fewer values than this, a search cannot try every power of two.
const FEW_VALUES: i64 = 40;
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
    /// The least value so far that meets the goal.
    meeting: Option<(i64, Figure)>,
    /// What its own link warns of.
    warnings: Vec<Message>,
    /// The greatest value below that one which was tried.
    failing: i64,
    nearest_miss: Option<(i64, Figure)>,
}

/// How much of the range a search has ruled out.
#[derive(Clone, Copy, PartialEq)]
enum Coverage {
    EveryValue,
    Bisected,
    OutOfWork,
}

pub async fn solve(report: &mut Report, query: &Query, trials: &mut Trials) -> Result<(), Message> {
    let axis = Axis::new(report, query, SOLVE)?;
    let figure = question::figure(report, query, "solve.figure")?;
    let goal = goal(report, query, question::unit(&figure))?;
    let span = axis.most - axis.least;
    let (ticks, coverage) = if axis.is_discrete() || span < EVERY_VALUE.min(trials.affordable()) {
        ((axis.least..=axis.most).collect(), Coverage::EveryValue)
    } else {
        (probes(&axis, trials.affordable()), Coverage::Bisected)
    };
    let (query, failing) = (compare::first(query), axis.least - 1);
    let mut search = Search {
        axis,
        figure,
        goal,
        query,
        trials,
        meeting: None,
        warnings: Vec::new(),
        failing,
        nearest_miss: None,
    };
    let coverage = search.run(&ticks).await.map_or(Coverage::OutOfWork, |()| coverage);
    let Some((tick, reached)) = &search.meeting else {
        return Err(Message::new(SOLVE, search.refusal(coverage)));
    };

    let (axis, tick) = (&search.axis, *tick);
    if coverage == Coverage::OutOfWork {
        let message = format!(
            "The search reached its budget of work, so the value is approximate: one between {} \
             and {} may do too.",
            axis.name(search.failing),
            axis.name(tick)
        );
        report.warnings.push(Message::new(SOLVE, message));
    }
    for warning in &search.warnings {
        if report.warnings.iter().all(|known| known.input != warning.input)
            && search.trials.remark_if_cut().is_empty()
        {
            let message = format!("At {}: {}", search.name(tick), warning.message);
            report.warnings.push(Message::new(SOLVE, message));
        }
    }
    let label = format!("{} needed", axis.field.title());
    let solved = NumberFigure::defined(SOLVED.into(), label, Unit::Plain(3), String::new());
    let value = axis.number(tick).map_or_else(|| Value::Text(axis.text(tick)), Value::Number);
    report.figures.push(Figure::new(&solved, value, None));
    report.solution = Some(Solution {
        key: axis.field.key.clone(),
        value: axis.text(tick),
        shown: axis.name(tick),
        sentence: search.sentence(tick, reached, coverage),
        approximate: search.trials.sampled || coverage == Coverage::OutOfWork,
    });
    Ok(())
}

fn goal(report: &mut Report, query: &Query, unit: Unit) -> Result<Goal, Message> {
    let (key, at_least) =
        match (query.text("solve.at_least").len(), query.text("solve.at_most").len()) {
            (1.., 0) => ("solve.at_least", true),
            (0, 1..) => ("solve.at_most", false),
            _ => return Err(Message::new(SOLVE, "Give one goal: at least, or at most.".into())),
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

/// Values to try in a wide range, ascending: ever wider apart, either way from 0, with the ends,
/// the present value and both sides of each threshold.
fn probes(axis: &Axis, affordable: i64) -> Vec<i64> {
    let mut ticks = vec![axis.least, 0, axis.most];
    ticks.extend(axis.present());
    ticks.extend(axis.thresholds());
    // Slow work strides further, so as to have some value that does before it must stop.
    for power in (0..60).step_by(if affordable < FEW_VALUES { 3 } else { 1 }) {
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
        let mut untried = ticks.iter().copied();
        loop {
            let next = match self.meeting {
                Some((meeting, _)) if meeting - self.failing == 1 => None,
                Some((meeting, _)) => Some(self.failing.midpoint(meeting)),
                None => untried.next(),
            };
            let Some(tick) = next else { return Ok(()) };
            self.trials.pace.set_done(1.0 - untried.len() as f64 / ticks.len() as f64);
            match self.trials.figure(&self.query, &self.axis, tick, &self.figure).await? {
                Some(figure) if self.goal.shortfall(&figure) <= 0.0 => {
                    self.warnings = std::mem::take(&mut self.trials.warnings);
                    self.meeting = Some((tick, figure));
                }
                figure => self.miss(tick, figure),
            }
        }
    }

    fn miss(&mut self, tick: i64, figure: Option<Figure>) {
        self.failing = tick;
        let shortfall = |figure| self.goal.shortfall(figure);
        let nearest =
            self.nearest_miss.as_ref().map_or(f64::INFINITY, |(_, other)| shortfall(other));
        if let Some(figure) = figure.filter(|figure| self.goal.shortfall(figure) < nearest) {
            self.nearest_miss = Some((tick, figure));
        }
    }

    fn sentence(&self, tick: i64, reached: &Figure, coverage: Coverage) -> String {
        let ([input, figure, bound, sampled], shown) = (self.words(), self.name(tick));
        if coverage == Coverage::EveryValue || tick == self.axis.least {
            let least = if self.axis.number(tick).is_some() { "least" } else { "first" };
            let start = self
                .axis
                .field
                .sought_from
                .map(|_| format!(" from {} up", self.name(self.axis.least)));
            let input = input + &start.unwrap_or_default();
            format!(
                "The {least} {input} that makes {figure} {bound} is {shown}, with {reached}.{sampled}"
            )
        } else if coverage == Coverage::OutOfWork {
            format!(
                "With {input} at about {shown}, {figure} is {reached}, which meets the goal of {bound}.{sampled}"
            )
        } else {
            format!(
                "With {input} at {shown}, {figure} is {reached}. At {} it misses the goal of {bound}. \
                 The search was by bisection: lower values were only spot-checked.{sampled}",
                self.name(tick - 1)
            )
        }
    }

    fn refusal(&self, coverage: Coverage) -> String {
        let [input, figure, bound, sampled] = self.words();
        let (least, most) = (self.name(self.axis.least), self.name(self.axis.most));
        let message = match coverage {
            Coverage::EveryValue => format!("No value of {input} makes {figure} {bound}."),
            Coverage::Bisected => format!(
                "No value of {input} tried, from {least} to {most}, makes {figure} {bound}."
            ),
            Coverage::OutOfWork => {
                format!("The search for {figure} {bound} reached its budget of work.")
            }
        };
        let Some((tick, reached)) = &self.nearest_miss else { return message };
        let among = if coverage == Coverage::EveryValue { "" } else { " of those tried" };
        format!("{message} The nearest{among} is {}, with {reached}.{sampled}", self.name(*tick))
    }

    /// The input, the figure, the goal, and a remark if the figure is sampled.
    fn words(&self) -> [String; 4] {
        let side = if self.goal.at_least { "at least" } else { "at most" };
        let goal = question::unit(&self.figure).with_places(6).show(self.goal.value);
        let sampled = if self.trials.sampled {
            " The figure is sampled, so this is an estimate."
        } else {
            ""
        };
        [
            format!("“{}”", isolated(&self.axis.field.title())),
            format!("“{}”", isolated(&self.figure.label)),
            format!("{side} {goal}"),
            format!("{sampled}{}", self.trials.remark_if_cut()),
        ]
    }

    fn name(&self, tick: i64) -> String {
        isolated(&self.axis.name(tick))
    }
}
