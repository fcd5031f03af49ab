//! From a link to its report: finding the calculator, checking the keys, running the work.

use super::job::{self, Job};
use super::scenario::Scenario;
use super::text::quoted;
use super::what_if::{self, compare};
use super::{Calculator, Game, Link, Message, Pace, Report, link};

/// Keys that list inputs, for embeds.
pub const EMBED_KEYS: [&str; 2] = ["lock", "hide"];

pub struct Evaluation {
    /// What is known before any work is done: the form, its messages and the link.
    pub outline: Report,
    /// The estimate for the first scenario, in the units of `Work::effort`.
    pub effort: u32,
    pub pace: Pace,
    job: Job<Report>,
}

impl Evaluation {
    pub fn start(games: &'static [Game], text: &str) -> Self {
        start(games, text).unwrap_or_else(|message| {
            let report = Report::refusal(message);
            let outline = report.outline();
            Self {
                outline,
                effort: 0,
                pace: Pace::default(),
                job: Box::pin(std::future::ready(report)),
            }
        })
    }

    /// Does one bounded step. Not to be called again once it has given the report.
    pub fn advance(&mut self) -> Option<Report> {
        job::advance(self.job.as_mut())
    }

    /// What there is to show so far: the answer without its sweep or solution, or an estimate.
    pub fn preview(&self) -> Option<Report> {
        let sheet = self.pace.take_preview().filter(|_| self.outline.second.is_none());
        self.pace.take_early().or_else(|| {
            let mut report = self.outline.outline();
            report.take(sheet?);
            Some(report)
        })
    }

    pub fn finish(self) -> Report {
        job::finish(self.job)
    }
}

pub fn find(games: &'static [Game], name: &str) -> Option<(&'static Game, &'static Calculator)> {
    games.iter().find_map(|game| {
        Some((game, *game.calculators.iter().find(|calculator| calculator.name == name)?))
    })
}

pub fn unknown_calculator(games: &[Game], name: &str) -> String {
    let all = games.iter().flat_map(|game| game.calculators);
    let names: Vec<String> = all.map(|calculator| calculator.name.into()).collect();
    format!("There is no calculator {}. There are: {}.", quoted(name), names.join(", "))
}

fn start(games: &'static [Game], text: &str) -> Result<Evaluation, String> {
    let (link, repeated) = Link::parse(text)?;
    let (game, calculator) =
        find(games, &link.calculator).ok_or_else(|| unknown_calculator(games, &link.calculator))?;
    let link = if link.has_query() { link } else { calculator.opening() };

    let mut first = Scenario::read(calculator, &link, true);
    let second = compare::second(&link).map(|link| Scenario::read(calculator, &link, true));
    let report = &mut first.report;
    report.title = format!("{}: {}", game.name, calculator.title);
    for key in repeated {
        let message = "This key is in the link more than once: the last one counts.";
        report.warnings.push(Message::new(&key, message.into()));
    }
    // From here on, only what is in the written link counts.
    let link = check_keys(report, second.as_ref().map(|second| &second.report), &link);
    report.link = link.to_string();

    let mut outline = report.outline();
    if let Some(second) = &second {
        compare::join(&mut outline, second.report.outline());
    }
    let (effort, pace) = (first.effort(), Pace::default());
    let job = Box::pin(run(calculator, link, first, second, pace.clone()));
    Ok(Evaluation { outline, effort, pace, job })
}

async fn run(
    calculator: &'static Calculator,
    link: Link,
    first: Scenario,
    second: Option<Scenario>,
    pace: Pace,
) -> Report {
    let estimate = first.effort();
    let mut report = first.run(pace.clone()).await;
    let mut spent = pace.spent(estimate);
    if let Some(second) = second {
        // If the first took longer than it thought, so will the second.
        let estimate = second.effort().saturating_add(spent - estimate);
        if report.errors.is_empty() && spent.saturating_add(estimate) > compare::BUDGET {
            let message = "These two scenarios together are past the budget of work. Make \
                           them smaller, or open each alone.";
            report.errors.push(Message::new("vs", message.into()));
        }
        let second =
            if report.errors.is_empty() { second.run(pace.clone()).await } else { second.report };
        spent = spent.saturating_add(pace.spent(estimate));
        compare::join(&mut report, second);
    }
    if report.errors.is_empty() {
        what_if::ask(&mut report, calculator, &link, spent, pace).await;
    }
    report
}

/// Warns of keys that do nothing, and returns the link without them, as the product writes it.
fn check_keys(first: &mut Report, second: Option<&Report>, link: &Link) -> Link {
    let mut written = Link::new(&link.calculator);
    let fields = first.fields.clone();
    if let Some(rules) = first.field("rules") {
        written.set("rules", &rules.default);
    }
    for (key, raw) in link.pairs() {
        let changed = key.strip_prefix(compare::PREFIX);
        let name = changed.unwrap_or(key);
        let in_first = first.field(name).filter(|_| changed.is_none());
        let in_second = second.and_then(|second| second.field(name));
        let blank = link::decode(raw).trim().is_empty();
        let warning = if what_if::KEYS.contains(&key.as_str()) {
            None
        } else if EMBED_KEYS.contains(&key.as_str()) {
            for name in link::split_list(raw) {
                if !blank && !fields.iter().any(|field| field.key == name.trim()) {
                    let message = format!("{} is not an input here.", quoted(&name));
                    first.warnings.push(Message::new(key, message));
                    break;
                }
            }
            None
        } else if in_first.or(in_second).is_none() {
            Some(format!("{} is not an input here, and was ignored.", quoted(key)))
        } else if in_first.into_iter().chain(in_second).any(|field| field.active) {
            None
        } else {
            Some(format!("{} has no effect with these inputs.", quoted(key)))
        };
        match warning {
            Some(message) => first.warnings.push(Message::new(key, message)),
            None if blank && changed.is_none() => {}
            None => _ = written.set_raw(key, raw),
        }
    }
    let Some(anchor) = fields.iter().find(|field| field.active) else { return written };
    // Without a query, the link would open the first example.
    if !written.has_query() {
        written.set(&anchor.key, &anchor.default);
    }
    if second.is_some() && compare::second(&written).is_none() {
        written = compare::pair(&written, &written, anchor);
    }
    written
}
