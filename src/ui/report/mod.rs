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

use super::dom::{El, On, div, el, nothing, text};
use super::island::{Local, edition_of};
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
        edition_of(Some(self.page.edition), move |state| view(&held, state).unwrap_or_else(nothing))
    }
}

/// The last answer's comparison or sweep, for the tool that asks for it.
pub fn extra(page: &Rc<Page>, get: fn(&Report, usize) -> Option<&Block>) -> El {
    let held = page.answer.clone().map(|report| Held { page: page.clone(), report, get, at: 0 });
    held.and_then(|held| block(&held, false)).unwrap_or_else(nothing)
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
    // A heat map is tall, and would push the working far down, unless it is the answer itself.
    let is_map = |block: &Block| matches!(block, Block::Grid(_));
    let working_at = report.sheet.blocks.iter().position(is_map).filter(|&at| at > 0);
    let figures_after = answer::sides(report).filter(|_| whole.second.is_none()).map(|_| {
        report.sheet.blocks.iter().position(|block| matches!(block, Block::Replay(_))).unwrap_or(0)
    });
    // An embed shares an article's room, so it shows one block and folds the others.
    let is_card = |block: &Block| !matches!(block, Block::Versus(_) | Block::Actions(..));
    let first_card = report.sheet.blocks.iter().position(is_card);
    for at in 0..report.sheet.blocks.len() {
        if working_at == Some(at) {
            blocks.push(working(page, report).key("working"));
        }
        let folded = page.host.is_embed() && first_card != Some(at);
        if let Some(block) =
            block(&Held { page: page.clone(), report: whole.clone(), get, at }, folded)
        {
            // By title, so that a block keeps its state and its elements when another comes or goes.
            let title = report.sheet.blocks[at].title();
            let namesakes = report.sheet.blocks[..at].iter().filter(|other| other.title() == title);
            blocks.push(block.key(&format!("{title} {}", namesakes.count())));
        }
        if figures_after == Some(at) {
            blocks.push(card("Figures", false, answer::other_figures(report, "")).key("figures"));
        }
    }
    div(if page.stale { "stack stale" } else { "stack" })
        .child(blocks)
        .child(if working_at.is_none() { working(page, report) } else { nothing() })
        .child(sources(page, report))
}

fn block(held: &Held, folded: bool) -> Option<El> {
    let title = held.block()?.title();
    Some(match held.block()? {
        Block::Versus(_) => return None,
        Block::Actions(_, actions) => {
            let mut chips = div("chips").child(text("span", "label", title));
            for action in actions {
                chips.push(held.page.link("chip", &action.link).text(&action.label));
            }
            chips
        }
        Block::Table(table) if table.folded => held.island(folded_block),
        _ if folded => held.island(folded_block),
        _ => card(title, false, body(held)),
    })
}

fn body(held: &Held) -> El {
    let view = match held.block() {
        Some(Block::Chart(_)) => held.island(chart::view),
        Some(Block::Grid(_)) => held.island(grid::view),
        Some(Block::Replay(_)) => held.island(replay::view),
        _ => held.island(table::island),
    };
    div("").child(view).child(held.island(export::view))
}

/// Costs nothing to redraw until it has been opened.
fn folded_block(held: &Held, opened: &Local<bool>) -> Option<El> {
    let title = held.block()?.title();
    let body = if opened.with(|opened| *opened) { body(held) } else { nothing() };
    let open = opened.handler(|opened, _| *opened = true);
    Some(section(title).child(fold(title, body).on(On::ontoggle, open)))
}

fn card(title: &str, folded: bool, body: El) -> El {
    if folded {
        section(title).child(fold(title, body))
    } else {
        section(title).child(text("h2", "", title)).child(body)
    }
}

fn section(title: &str) -> El {
    el("section", "card block").label(title)
}

fn fold(title: &str, body: El) -> El {
    el("details", "").child(el("summary", "").child(text("h2", "", title))).child(body)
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
