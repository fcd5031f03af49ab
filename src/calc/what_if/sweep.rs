//! A figure over the range of an input.

use super::axis::Axis;
use super::trials::{OutOfBudget, Trials};
use super::{compare, question};
use crate::calc::report::{Chart, Shape};
use crate::calc::{Decimal, FigureSpec, Message, Query, Report};

/// A range of up to this many values is drawn value by value.
const EVERY_VALUE: i64 = 120;
/// A wider one is sampled in about this many steps, then searched for jumps.
const STEPS: i64 = 50;
/// Thresholds are drawn while the chart stays within this.
const MOST_POINTS: i64 = 500;
/// A jump smaller than this share of the chart's height would not be seen.
const VISIBLE: f64 = 0.004;

/// The figure in each scenario; NaN where there is none.
#[derive(Clone, Copy)]
struct Point {
    tick: i64,
    values: [f64; 2],
}

struct Sweep<'a> {
    axis: Axis,
    figure: FigureSpec,
    scenarios: Vec<Query>,
    trials: &'a mut Trials,
    points: Vec<Point>,
}

pub async fn sweep(report: &mut Report, query: &Query, trials: &mut Trials) -> Result<(), Message> {
    let axis = Axis::new(report, query, "sweep")?;
    let figure = question::figure(report, query, "sweep.figure")?;
    let marks = marks(&axis, report);
    let (from, to) = ends(&axis, query, &marks)?;
    let wanted = if axis.is_discrete() || to - from <= EVERY_VALUE { to - from } else { STEPS };
    // The present values and the far end each take one more.
    let steps = if axis.is_discrete() {
        wanted
    } else {
        wanted.min(trials.affordable() - 2 - marks.len() as i64).max(1)
    };
    let mut ticks = round_ticks(from, to, steps);
    ticks.extend(marks.iter().map(|&(tick, _)| tick));
    if (ticks.len() + axis.thresholds().count()) as i64 <= trials.affordable().min(MOST_POINTS) {
        ticks.extend(axis.thresholds());
    }
    ticks.retain(|tick| (from..=to).contains(tick));
    ticks.sort_unstable();
    ticks.dedup();
    let scenarios = std::iter::once(compare::first(query)).chain(compare::second(query)).collect();
    let mut sweep = Sweep { axis, figure, scenarios, trials, points: Vec::new() };
    if sweep.sample(&ticks).await.is_err() || steps < wanted {
        let message = "The sweep reached its budget of work, so it shows fewer values than usual. \
                       Narrow its range, or make the calculation smaller.";
        report.warnings.push(Message::new("sweep", message.into()));
    }
    report.sweep = Some(sweep.chart(ticks.len() as i64 > to - from, &marks).into());
    Ok(())
}

/// Where each scenario stands now.
fn marks(axis: &Axis, report: &Report) -> Vec<(i64, &'static str)> {
    let first = axis.present();
    let marks = match report.second.as_ref().map(|second| axis.tick_in(&second.outline)) {
        Some(second) if second != first => vec![(first, "pinned"), (second, "changed")],
        _ => vec![(first, "now")],
    };
    marks.into_iter().filter_map(|(tick, word)| Some((tick?, word))).collect()
}

/// Those given, else what players meet, else up to twice the present value.
fn ends(axis: &Axis, query: &Query, marks: &[(i64, &str)]) -> Result<(i64, i64), Message> {
    let whole = |value: i64| axis.tick(Decimal::whole(value));
    let present = axis.present().unwrap_or(0);
    let (from, to) = match axis.field.usual {
        _ if axis.is_discrete() => (axis.least, axis.most),
        Some((from, to)) => (whole(from), whole(to)),
        None if axis.most - axis.least <= whole(400) => (axis.least, axis.most),
        None if axis.present().is_none() && axis.most <= whole(100_000) => (axis.least, axis.most),
        None if present == 0 => (0, whole(100)),
        None => (0.min(-round_up(-2 * present)), round_up(2 * present).max(whole(10))),
    };
    let (from, to) =
        marks.iter().fold((from, to), |(from, to), &(tick, _)| (from.min(tick), to.max(tick)));
    let given = |key: &str| match query.text(key).as_str() {
        "" => Ok(None),
        text => axis.read(text).map(Some).map_err(|why| Message::new(key, why)),
    };
    let span = (to - from).max(1);
    let (from, to) = match (given("sweep.from")?, given("sweep.to")?) {
        (Some(start), None) if start >= to => (start, start + span.max(start.abs())),
        (None, Some(end)) if end <= from => (end - span.max(end.abs()), end),
        (start, end) => (start.unwrap_or(from), end.unwrap_or(to)),
    };
    let (from, to) = (from.max(axis.least), to.min(axis.most));
    if from >= to {
        let message = format!("The sweep must end above its start, {}.", axis.name(from));
        return Err(Message::new("sweep.to", message));
    }
    Ok((from, to))
}

/// The next of 1, 2, 5, 10, 20, 50 and so on; 0 for what is not positive.
fn round_up(value: i64) -> i64 {
    let mut power = 1;
    while value > 5 * power {
        power *= 10;
    }
    [0, power, 2 * power].into_iter().find(|&round| round >= value).unwrap_or(5 * power)
}

/// Round values, with both ends.
fn round_ticks(from: i64, to: i64, steps: i64) -> Vec<i64> {
    let step = round_up((to - from + steps - 1) / steps);
    let next = |&tick: &i64| (tick < to).then(|| (tick - tick.rem_euclid(step) + step).min(to));
    std::iter::successors(Some(from), next).collect()
}

impl Sweep<'_> {
    async fn point(&mut self, tick: i64) -> Result<Point, OutOfBudget> {
        let mut values = [f64::NAN; 2];
        for (query, value) in self.scenarios.iter().zip(&mut values) {
            let figure = self.trials.figure(query, &self.axis, tick, &self.figure).await?;
            *value = figure.and_then(|figure| figure.value.number()).unwrap_or(f64::NAN);
        }
        Ok(Point { tick, values })
    }

    async fn sample(&mut self, ticks: &[i64]) -> Result<(), OutOfBudget> {
        for (at, &tick) in ticks.iter().enumerate() {
            self.trials.pace.set_done(at as f64 / ticks.len() as f64);
            let point = self.point(tick).await?;
            self.points.push(point);
        }
        if self.trials.sampled { Ok(()) } else { self.find_jumps().await }
    }

    /// Splits each stretch that is not near enough straight, and keeps both sides of each jump.
    async fn find_jumps(&mut self) -> Result<(), OutOfBudget> {
        let values = || self.points.iter().flat_map(|point| point.values);
        let height = values().fold(f64::NAN, f64::max) - values().fold(f64::NAN, f64::min);
        let jumps =
            |a: Point, b: Point, s: usize| (b.values[s] - a.values[s]).abs() > height * VISIBLE;
        // Several jumps can pass for a straight line, so near a bend a stretch must pass twice.
        let mut stretches: Vec<_> =
            self.points.windows(2).map(|ends| (ends[0], ends[1], false)).collect();
        while let Some((a, b, near_bend)) = stretches.pop() {
            if !jumps(a, b, 0) && !jumps(a, b, 1) {
                continue;
            }
            if b.tick - a.tick == 1 {
                self.points.extend([a, b]);
                continue;
            }
            // Off centre, or two equal jumps would look straight.
            let middle = self.point(a.tick + ((b.tick - a.tick) * 3 / 7).max(1)).await?;
            let share = (middle.tick - a.tick) as f64 / (b.tick - a.tick) as f64;
            let bends = |s: usize| {
                let rise = b.values[s] - a.values[s];
                jumps(a, b, s)
                    && (middle.values[s] - a.values[s] - rise * share).abs() > rise.abs() * 0.06
            };
            let bent = bends(0) || bends(1);
            if bent || near_bend {
                stretches.extend([(a, middle, bent), (middle, b, bent)]);
            }
        }
        Ok(())
    }

    fn chart(&self, every_value: bool, marks: &[(i64, &str)]) -> Chart {
        let Self { axis, figure, points, .. } = self;
        let mut points = points.clone();
        points.sort_by_key(|point| point.tick);
        points.dedup_by_key(|point| point.tick);
        let whole = |point: &Point| point.values.iter().all(|v| v.is_nan() || v.fract() == 0.0);
        let level = |pair: &[Point]| pair[0].values[0] == pair[1].values[0];
        let shape = if axis.is_discrete() {
            Shape::Bars
        } else if every_value
            && axis.is_whole()
            && (points.iter().all(whole) || points.windows(2).any(level))
        {
            Shape::Steps
        } else {
            Shape::Line
        };

        let input = axis.field.title();
        let title = format!("{} against {input}", figure.label);
        let mut chart = Chart::new("sweep", &title, shape, &input, question::unit(figure));
        match self.scenarios.len() {
            1 => chart.series(&figure.label),
            _ => chart.series(compare::NAMES[0]).series(compare::NAMES[1]),
        };
        for point in points {
            match shape {
                Shape::Bars => chart.bar(&axis.name(point.tick), &point.values),
                _ => chart.point(axis.value(point.tick).to_f64(), &point.values),
            };
            let mark = marks.iter().find(|(tick, _)| *tick == point.tick);
            if let Some((&(_, word), &x)) = mark.zip(chart.xs.last()) {
                chart.mark(x, word);
            }
        }
        if let [first, second] = &self.scenarios[..]
            && first.raw(&axis.field.key) != second.raw(&axis.field.key)
        {
            chart.caption +=
                "Both scenarios take each value in turn, so only their other differences show. ";
        }
        if self.trials.sampled {
            chart.caption += "These values are sampled, so small wobbles mean nothing.";
            chart.caption += self.trials.remark_if_cut();
            chart.caption += " ";
        }
        if let Some(refusal) = &self.trials.refusal {
            chart.caption += &format!("Some values have no result. {refusal}");
        }
        chart
    }
}
