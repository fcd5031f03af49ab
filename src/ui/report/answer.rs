//! The answer: the headline figure, the sentence, the other figures, and what stands in the way.

use crate::calc::report::{Block, Figure, Side};
use crate::calc::what_if::{self, compare};
use crate::calc::{Message, Report};
use crate::ui::dom::{El, css_percent, div, el, nothing, text};
use crate::ui::page::Page;

/// The headline alone, which stays in view on a narrow screen.
pub fn headline(page: &Page) -> El {
    let bar =
        div(if page.stale { "headline stale" } else { "headline" }).attr("aria-hidden", "true");
    match page.answer.as_ref().and_then(|answer| page.draft.part(answer).figures.first()) {
        Some(figure) => {
            bar.child(text("span", "", &figure.label)).child(text("b", "", &figure.to_string()))
        }
        None => bar.child(text("span", "", "No answer yet")),
    }
}

pub fn answer(page: &Page) -> El {
    let progress = page.progress.map_or_else(nothing, |done| {
        div("progress")
            .attr("role", "progressbar")
            .label("Working it out")
            .attr("aria-valuenow", &((done * 100.0) as i64).to_string())
            .child(div("").style(&format!("width:{}", css_percent(done))))
    });
    let mut scenarios = div(if page.stale { "scenarios stale" } else { "scenarios" });
    let mut rest = div(if page.stale { "notes stale" } else { "notes" });
    if let Some(answer) = &page.answer {
        match &answer.second {
            Some(second) => {
                scenarios.push(lead(answer, compare::NAMES[0], ""));
                scenarios.push(lead(second, compare::NAMES[1], compare::PREFIX));
            }
            None => scenarios.push(lead(answer, "", "")),
        }
        for note in page.draft.part(answer).notes() {
            rest.push(text("p", "", note));
        }
    }
    // One polite region, and silent while an estimate is still moving.
    let spoken = match &page.answer {
        _ if page.progress.is_some() => String::new(),
        Some(answer) if page.form.errors.is_empty() => answer.sentence(),
        _ => page.form.errors.first().map(|error| error.message.clone()).unwrap_or_default(),
    };
    el("section", "card answer")
        .label("Answer")
        .state("aria-busy", page.progress.is_some())
        .child(progress)
        .child(obstacles(page))
        .child(scenarios)
        .child(rest)
        .child(text("p", "spoken", &spoken).attr("role", "status"))
}

/// A scenario's own figures: not the other's, nor the solution.
fn own_figures(report: &Report) -> impl Iterator<Item = &Figure> {
    report.figures.iter().take_while(|f| !f.name.starts_with(compare::PREFIX) && f.name != "solved")
}

fn hooked(tag: &'static str, figure: &Figure, prefix: &str) -> El {
    text(tag, "", &figure.to_string()).attr("data-figure", &format!("{prefix}{}", figure.name))
}

/// The two sides of a duel. They take the place of its many lesser figures, which move below.
pub fn sides(report: &Report) -> Option<&[Side; 2]> {
    match report.sheet.blocks.first() {
        Some(Block::Versus(sides)) => Some(sides),
        _ => None,
    }
}

/// All but the headline.
pub fn other_figures(report: &Report, prefix: &str) -> El {
    let mut others = el("dl", "figures");
    for figure in own_figures(report).skip(1) {
        others
            .push(div("").child(text("dt", "", &figure.label)).child(hooked("dd", figure, prefix)));
    }
    others
}

fn lead(report: &Report, name: &str, prefix: &str) -> El {
    let Some(first) = own_figures(report).next() else { return nothing() };
    let tag = if name.is_empty() { nothing() } else { text("span", "tag", name) };
    let below = match sides(report) {
        Some(sides) if name.is_empty() => super::versus::view(sides),
        _ => other_figures(report, prefix),
    };
    div("lead")
        .child(el("p", "label").child(text("span", "", &first.label)).child(tag))
        .child(el("p", "big").child(hooked("b", first, prefix)).child(text("span", "", first.word)))
        .child(text("p", "sentence", &report.sheet.sentence))
        .child(below)
}

/// Messages that have no field in view to stand beside, and a pointer to those that do.
fn obstacles(page: &Page) -> El {
    let shown = page.scenario();
    let mut list = div("messages");
    if let Some(notice) = page.notice.as_ref().filter(|notice| notice.key.is_empty()) {
        list.push(notice.view());
    }
    let mut beside_fields = Vec::new();
    let lists = [(&page.form.errors, "message error"), (&page.form.warnings, "message warning")];
    for (messages, class) in lists {
        for Message { input, message, .. } in messages {
            let key = input.strip_prefix(compare::PREFIX).unwrap_or(input);
            let field = shown.field(key);
            let is_error = class.ends_with("error");
            let here = if is_error { &shown.errors } else { &shown.warnings };
            let here = here.iter().any(|other| other.input == key && other.message == *message);
            match field {
                _ if what_if::KEYS.contains(&key) => {}
                // The form keeps such an input on purpose, out of sight.
                Some(field) if !field.active && !is_error => {}
                Some(field) if here && !page.is_hidden(key) => {
                    if is_error && !beside_fields.contains(&field.title()) {
                        beside_fields.push(field.title());
                    }
                }
                Some(field) => {
                    let scenario = if here { "" } else { "In the other scenario, " };
                    list.push(text("p", class, &format!("{scenario}{}: {message}", field.title())));
                }
                None => list.push(text("p", class, message)),
            }
        }
    }
    if !beside_fields.is_empty() {
        let last = if page.answer.is_some() { " This is the last answer that worked." } else { "" };
        list.push(text(
            "p",
            "message error",
            &format!("Check “{}”.{last}", beside_fields.join("”, “")),
        ));
    }
    list
}
