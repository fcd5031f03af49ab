//! One block of a report in its card: a table, a chart, a heat map, the fight log or a row of links.

use std::rc::Rc;

use super::card::{card, fold, section};
use super::{chart, export, grid, replay, table};
use crate::calc::Report;
use crate::calc::report::Block;
use crate::ui::dom::{El, On, div, nothing, text};
use crate::ui::island::{Local, island};
use crate::ui::page::Page;
use crate::ui::timing::Edition;

/// Finds a block in a report, by its position if there are several.
pub type Finder = fn(&Report, usize) -> Option<&Block>;

/// A block of a report, for an island to hold on to.
#[derive(Clone)]
pub struct Held {
    pub page: Rc<Page>,
    pub report: Rc<Report>,
    pub find: Finder,
    pub at: usize,
}

impl Held {
    pub fn block(&self) -> Option<&Block> {
        (self.find)(&self.report, self.at)
    }

    pub fn island<S: Default + 'static>(&self, view: fn(&Self, &Local<S>) -> Option<El>) -> El {
        let held = self.clone();
        island(move |state| view(&held, state).unwrap_or_else(nothing))
    }

    pub fn view(self, folded: bool) -> Option<El> {
        let edition = match self.block()? {
            Block::Versus(_) => return None,
            Block::Actions(..) => None,
            slow => Some(Edition::of(slow)),
        };
        let held = self.clone();
        Some(
            self.page
                .in_turn(edition, Box::new(move || view(&held, folded).unwrap_or_else(nothing))),
        )
    }
}

/// The last answer's comparison or sweep, for the tool that asks for it.
pub fn extra(page: &Rc<Page>, find: Finder) -> El {
    let held = page.answer.clone().map(|report| Held { page: page.clone(), report, find, at: 0 });
    held.and_then(|held| held.view(false)).unwrap_or_else(nothing)
}

fn view(held: &Held, folded: bool) -> Option<El> {
    let title = held.block()?.title();
    Some(match held.block()? {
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
    div("").child(held.island(export::view)).child(view)
}

/// Costs nothing to redraw until it has been opened.
fn folded_block(held: &Held, opened: &Local<bool>) -> Option<El> {
    let title = held.block()?.title();
    let body = if opened.with(|opened| *opened) { body(held) } else { nothing() };
    let open = opened.handler(|opened, _| *opened = true);
    Some(section(title).child(fold(title, body).on(On::ontoggle, open)))
}
