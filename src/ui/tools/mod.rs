//! The row of tools under the answer, and their panels.

mod compare;
pub mod saved;
mod share;
mod solve;
mod sweep;

use std::rc::Rc;

use web_sys::Event;

use super::app::Msg;
use super::dom::{El, On, button, control, div, el, nothing, text};
use super::form::{Pick, messages, select, text_box};
use super::page::Page;
use super::report::copy_button;
use crate::calc::input::{Control, Field};
use crate::calc::what_if::{self, can_vary};
use crate::calc::{Layout, Link, Range, order};

/// The panels that are not part of the link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Share,
    Saved,
}

pub fn view(page: &Rc<Page>) -> El {
    let toggle = |label, tool| {
        let open = page.tool == Some(tool);
        button("", label)
            .state("aria-expanded", open)
            .click(page.sends(move |_| Msg::Tool((!open).then_some(tool))))
    };
    let switch = |label, open, toggled: fn(&Page) -> Link| {
        let page = page.clone();
        button("", label)
            .state("aria-expanded", open)
            .click(move |_| page.send(Msg::Ask(toggled(&page))))
    };
    let (comparing, sweeping, solving) =
        (page.is_comparing(), is_asked(page, "sweep"), is_asked(page, "solve"));
    let can_vary = !variables(page).is_empty();
    let bar = div("buttons toolbar")
        .child(switch("Compare", comparing, compare::toggled))
        .child(if can_vary || sweeping {
            switch("Sweep", sweeping, sweep::toggled)
        } else {
            nothing()
        })
        .child(if can_vary || solving {
            switch("Solve", solving, solve::toggled)
        } else {
            nothing()
        })
        .child(if page.host.is_embed() { nothing() } else { toggle("Save", Tool::Saved) })
        .child(toggle("Share", Tool::Share))
        .child(copy_button("", "Copy link", page.host.url(&page.form.link).into()));
    let tool = match page.tool {
        Some(Tool::Share) => share::view(page).key("share"),
        Some(Tool::Saved) => saved::view(page).key("saved"),
        None => nothing(),
    };
    let asked = |open: bool, view: fn(&Rc<Page>) -> El| {
        let shared = page.clone();
        if open { page.in_turn(None, Box::new(move || view(&shared))) } else { nothing() }
    };
    div("stack tools")
        .child(bar)
        .child(share::too_long(&page.form))
        .child(tool)
        .child(asked(comparing, compare::view))
        .child(asked(solving, solve::view))
        .child(asked(sweeping, sweep::view))
}

fn panel(title: &str) -> El {
    el("section", "card tool").label(title).child(text("h2", "", title))
}

fn is_asked(page: &Page, question: &str) -> bool {
    page.draft
        .link
        .pairs()
        .iter()
        .any(|(key, _)| key.starts_with(question) && what_if::KEYS.contains(&key.as_str()))
}

/// The link without a question's keys.
fn without(page: &Page, question: &str) -> Link {
    let mut link = page.draft.link.clone();
    link.retain(&|key| !(key.starts_with(question) && what_if::KEYS.contains(&key)));
    link
}

/// The inputs that can be swept or solved for.
fn variables(page: &Page) -> Vec<&Field> {
    page.form.fields.iter().filter(|field| can_vary(field) && !page.is_locked(&field.key)).collect()
}

/// The likeliest subjects of a question first: inputs in view that were set, numbers before choices.
fn likeliest(page: &Page) -> Vec<&str> {
    let unlikeliness = |field: &Field| {
        let is_number = matches!(field.control, Control::Number(_) | Control::Level(_));
        (field.group.layout == Layout::Folded, field.key == "rules", !field.is_given(), !is_number)
    };
    let fields = variables(page);
    let ranked =
        order::by(fields.len(), &|a, b| unlikeliness(fields[a]).cmp(&unlikeliness(fields[b])));
    ranked.into_iter().map(|at| fields[at].key.as_str()).collect()
}

/// Sets a key of the whole link to its control's value, and clears the keys that rest on it.
fn asks(
    page: &Rc<Page>,
    key: &'static str,
    cleared: &'static [&'static str],
) -> impl Fn(&Event) + use<> {
    let page = page.clone();
    move |event| {
        let mut link = page.draft.link.clone();
        link.retain(&|key| !cleared.contains(&key)).set(key, &control(event).value());
        page.send(Msg::Ask(link));
    }
}

fn labelled(label: &str, control: El) -> El {
    el("label", "field").child(text("span", "label", label)).child(control)
}

fn input_picker(
    page: &Rc<Page>,
    label: &str,
    key: &'static str,
    cleared: &'static [&'static str],
) -> El {
    let picks: Vec<Pick> =
        variables(page).iter().map(|field| Pick::new(&field.key, &field.title())).collect();
    labelled(
        label,
        select(key, &picks, &page.draft.link.text(key)).on(On::onchange, asks(page, key, cleared)),
    )
}

fn figure_picker(page: &Rc<Page>, label: &str, key: &'static str) -> El {
    let all = page.form.calculator.map_or(&[][..], |calculator| calculator.figures);
    let numbers = all.iter().filter(|figure| figure.unit.is_some());
    let picks: Vec<Pick> = numbers.map(|figure| Pick::new(figure.name, figure.label)).collect();
    let link = &page.draft.link;
    let figure = what_if::figure(page.answer.as_ref().unwrap_or(&page.form), link, key);
    let chosen = figure.map_or_else(|_| link.text(key), |figure| figure.name.into());
    labelled(label, select(key, &picks, &chosen).on(On::onchange, asks(page, key, &[])))
}

fn number_box(page: &Rc<Page>, label: &str, key: &'static str, placeholder: &str) -> El {
    let typed = crate::calc::link::decode(page.draft.link.raw(key));
    let input = text_box(key, &typed, Some(Range::ANY)).attr("placeholder", placeholder);
    labelled(label, input.on(On::oninput, asks(page, key, &[])))
}

/// All that is said about a question's keys.
fn remarks(page: &Page, question: &str) -> El {
    let mut remarks = div("messages");
    for key in what_if::KEYS.into_iter().filter(|key| key.starts_with(question)) {
        remarks.push(messages(&page.form, key));
    }
    remarks
}
