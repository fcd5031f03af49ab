//! All that stands below the answer and its tools: the blocks, the working and the sources.

use std::rc::Rc;

use super::answer::{other_figures, sides};
use super::block::{Finder, Held};
use super::card::card;
use crate::calc::Report;
use crate::calc::report::Block;
use crate::ui::dom::{El, div, el, nothing, text};
use crate::ui::page::Page;
use crate::ui::timing::Edition;

pub fn details(page: &Rc<Page>) -> El {
    let Some(whole) = &page.answer else { return nothing() };
    // Figures follow an edit at once.
    let edition = figures_after(whole).is_none().then(|| Edition::of(page.draft.part(whole)));
    let (shared, whole) = (page.clone(), whole.clone());
    let cards = page.in_turn(edition, Box::new(move || cards(&shared, &whole)));
    div(if page.stale { "stale" } else { "" }).child(cards)
}

/// The block that a duel's lesser figures follow, as its two sides take their place in the answer.
fn figures_after(whole: &Report) -> Option<usize> {
    sides(whole).filter(|_| whole.second.is_none())?;
    Some(whole.sheet.blocks.iter().position(|block| matches!(block, Block::Replay(_))).unwrap_or(0))
}

fn cards(page: &Rc<Page>, whole: &Rc<Report>) -> El {
    let report = page.draft.part(whole);
    let find: Finder = if std::ptr::eq(report, &**whole) {
        |report, at| report.sheet.blocks.get(at)
    } else {
        |report, at| report.second.as_ref()?.sheet.blocks.get(at)
    };
    let edition = Some(Edition::of(report));
    let part = |key, edition, view: fn(&Page, &Report) -> El| {
        let (shared, whole) = (page.clone(), whole.clone());
        page.in_turn(edition, Box::new(move || view(&shared, shared.draft.part(&whole)))).key(key)
    };
    let blocks = &report.sheet.blocks;
    // A heat map is tall, and would push the working far down, unless it is the answer itself.
    let first_map = blocks.iter().position(|block| matches!(block, Block::Grid(_)));
    let working_at = first_map.filter(|&at| at > 0);
    let figures_after = figures_after(whole);
    let has_working = !report.working().is_empty();
    // An embed shares an article's room, so it shows one block and folds the others.
    let first_card =
        blocks.iter().position(|block| !matches!(block, Block::Versus(_) | Block::Actions(..)));

    let mut cards = div("stack");
    for (at, block) in blocks.iter().enumerate() {
        if has_working && working_at == Some(at) {
            cards.push(part("working", edition, working));
        }
        let held = Held { page: page.clone(), report: whole.clone(), find, at };
        if let Some(card) = held.view(page.host.is_embed() && first_card != Some(at)) {
            cards.push_named(block.title(), card);
        }
        if figures_after == Some(at) {
            cards.push(part("figures", None, |_, report| {
                card("Figures", false, other_figures(report, ""))
            }));
        }
    }
    if has_working && working_at.is_none() {
        cards.push(part("working", edition, working));
    }
    cards.child(part("sources", edition, sources))
}

fn working(page: &Page, report: &Report) -> El {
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
