//! A report on the page: the answer, then what there is to look at, the working and the sources.

mod answer;
mod chart;
mod export;
mod grid;
mod replay;
mod table;
mod versus;

use std::rc::Rc;

pub use answer::{answer, headline};
pub use export::{Copied, TABLE_FORMATS, copy_button, copyable};
pub use table::{Paging, pager};

use super::dom::{El, div, el, nothing, text};
use super::island::{Local, island};
use super::page::Page;
use crate::calc::Report;
use crate::calc::report::Block;

/// A block of a report, for an island to hold on to.
#[derive(Clone)]
pub struct Held {
    page: Rc<Page>,
    report: Rc<Report>,
    get: fn(&Report, usize) -> Option<&Block>,
    at: usize,
}

impl Held {
    fn block(&self) -> Option<&Block> {
        (self.get)(&self.report, self.at)
    }

    fn island<S: Default + 'static>(&self, view: fn(&Self, &Local<S>) -> Option<El>) -> El {
        let held = self.clone();
        island(move |state| view(&held, state).unwrap_or_else(nothing))
    }
}

/// The last answer's comparison or sweep, for the tool that asks for it.
pub fn extra(page: &Rc<Page>, get: fn(&Report, usize) -> Option<&Block>) -> El {
    let held = page.answer.clone().map(|report| Held { page: page.clone(), report, get, at: 0 });
    held.and_then(|held| block(&held)).unwrap_or_else(nothing)
}

pub fn details(page: &Rc<Page>) -> El {
    let Some(whole) = &page.answer else { return nothing() };
    let report = page.draft.part(whole);
    let get: fn(&Report, usize) -> Option<&Block> = if std::ptr::eq(report, &**whole) {
        |report, at| report.sheet.blocks.get(at)
    } else {
        |report, at| report.second.as_ref()?.sheet.blocks.get(at)
    };
    let mut blocks = div("stack");
    for at in 0..report.sheet.blocks.len() {
        if let Some(block) = block(&Held { page: page.clone(), report: whole.clone(), get, at }) {
            blocks.push(block);
        }
        if at == 1 && whole.second.is_none() && answer::sides(report).is_some() {
            blocks.push(card("Figures", false, answer::other_figures(report, "")));
        }
    }
    div(if page.stale { "stack stale" } else { "stack" })
        .child(blocks)
        .child(working(page, report))
        .child(sources(page, report))
}

fn block(held: &Held) -> Option<El> {
    let title = held.block()?.title();
    let (folded, body) = match held.block()? {
        Block::Versus(_) => return None,
        Block::Actions(_, actions) => {
            let mut chips = div("chips").child(text("span", "label", title));
            for action in actions {
                chips.push(held.page.link("chip", &action.link).text(&action.label));
            }
            return Some(chips);
        }
        Block::Table(table) => (table.folded, held.island(table::island)),
        Block::Chart(_) => (false, held.island(chart::view)),
        Block::Grid(_) => (false, held.island(grid::view)),
        Block::Replay(_) => (false, held.island(replay::view)),
    };
    Some(card(title, folded, div("").child(body).child(held.island(export::view))))
}

fn card(title: &str, folded: bool, body: El) -> El {
    let heading = text("h2", "", title);
    let section = el("section", "card block").label(title);
    if folded {
        section.child(el("details", "").child(el("summary", "").child(heading)).child(body))
    } else {
        section.child(heading).child(body)
    }
}

fn working(page: &Page, report: &Report) -> El {
    if report.working().is_empty() {
        return nothing();
    }
    let mut steps = el("ol", "working");
    for step in report.working() {
        let step = el("li", "")
            .child(text("span", "label", &step.label))
            .child(text("span", "formula", &step.formula))
            .child(text("b", "", &step.result));
        steps.push(step);
    }
    card("Working", page.host.is_embed(), steps)
}

fn sources(page: &Page, report: &Report) -> El {
    let mut assumptions = el("ul", "prose");
    for assumption in report.assumptions() {
        assumptions.push(text("li", "", assumption));
    }
    let mut sources = el("ul", "prose");
    for source in report.sources() {
        let entry = match source.url {
            "" => el("span", ""),
            url => el("a", "").attr("href", url).attr("target", "_blank").attr("rel", "noopener"),
        };
        sources.push(el("li", "").child(entry.text(source.label)));
    }
    let body = div("").child(assumptions).child(text("h3", "", "Sources")).child(sources);
    card("Assumptions and sources", page.host.is_embed(), body)
}
