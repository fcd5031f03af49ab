//! Controls that pick: segments, menus, pips, switches and tick boxes.

use std::rc::Rc;

use super::field::{Drawn, is_refused};
use crate::calc::input::{Control, Field};
use crate::calc::text::slug;
use crate::calc::{Choice, Range, link};
use crate::ui::app::Msg;
use crate::ui::dom::{El, On, control, div, el, nothing, text};
use crate::ui::island::{Local, island};
use crate::ui::page::{Page, change};

/// Choices whose labels fit in this many characters stand side by side.
const SEGMENTED_WIDTH: usize = 34;
/// A set with more choices than this gets a search box.
const SEARCH_FROM: usize = 12;

pub struct Pick {
    value: String,
    label: String,
    /// Follows the label.
    note: String,
}

impl Pick {
    pub fn new(value: &str, label: &str) -> Self {
        Self { value: value.into(), label: label.into(), note: String::new() }
    }
}

/// Radio buttons. Their `change` events bubble up to the group.
pub fn segmented(name: &str, picks: &[Pick], chosen: &str) -> El {
    radios("segments", name, picks, chosen)
}

fn radios(class: &'static str, name: &str, picks: &[Pick], chosen: &str) -> El {
    let mut group = div(class).attr("role", "radiogroup");
    for pick in picks {
        let radio = el("input", "").attr("type", "radio").attr("name", name).value(&pick.value);
        let radio = radio.attr("value", &pick.value).checked(pick.value == chosen);
        let note = if pick.note.is_empty() { nothing() } else { text("small", "", &pick.note) };
        group.push(el("label", "").child(radio).child(text("span", "", &pick.label)).child(note));
    }
    group
}

/// A value that is none of the picks is shown as it came.
pub fn select(name: &str, picks: &[Pick], chosen: &str) -> El {
    let mut menu = el("select", "").attr("name", name);
    let stray = Pick::new(chosen, chosen);
    let stray = picks.iter().all(|pick| pick.value != chosen).then_some(&stray);
    for pick in picks.iter().chain(stray) {
        let between = if pick.note.is_empty() { "" } else { " · " };
        let option = text("option", "", &format!("{}{between}{}", pick.label, pick.note));
        menu.push(option.attr("value", &pick.value).selected(pick.value == chosen));
    }
    menu
}

/// With what the report says that it would lead to.
fn pick(page: &Page, field: &Field, choice: &Choice) -> Pick {
    let mut note = choice.detail.clone();
    let hints = page.answer.as_ref().map_or(&[][..], |answer| &page.draft.part(answer).sheet.hints);
    if let Some((.., hint)) =
        hints.iter().find(|(key, of, _)| *key == field.key && *of == choice.key)
    {
        note = format!("{note}{}{hint}", if note.is_empty() { "" } else { " · " });
    }
    Pick { note, ..Pick::new(&choice.key, &choice.label) }
}

pub fn one(page: &Page, field: &Field, choices: &[Choice]) -> Drawn {
    let chosen = field.value.and_then(|position| choices.get(position.floor() as usize));
    let chosen = chosen.map_or_else(|| field.text(), |choice| choice.key.clone());
    let picks: Vec<Pick> = choices.iter().map(|choice| pick(page, field, choice)).collect();
    let width: usize = choices.iter().map(|choice| choice.label.len() + 2).sum();
    let longest = picks.iter().map(|pick| pick.label.len() + pick.note.len()).max().unwrap_or(0);
    let in_card = field.group.layout == crate::calc::Layout::Card;
    let single = width > SEGMENTED_WIDTH
        || choices.iter().any(|choice| choice.detail.len() > 8)
        || in_card && width > 18;
    let control = if single {
        select(&field.key, &picks, &chosen)
    } else {
        segmented(&field.key, &picks, &chosen)
    };
    let control = control.on(On::onchange, page.sets(&field.key, Msg::Pick));
    Drawn { control, single, wide: if single { longest > 18 } else { width > 18 } }
}

pub fn level(page: &Page, field: &Field, range: Range) -> Drawn {
    let mut picks = Vec::new();
    for level in range.least().floor()..=range.most().floor() {
        let level = level.to_string();
        let mut pick = pick(page, field, &Choice::new(&level, &level));
        pick.label = level;
        picks.push(pick);
    }
    let chosen = if is_refused(page, &field.key) { "" } else { &field.shown };
    let control = radios("pips", &field.key, &picks, chosen);
    Drawn {
        control: control.on(On::onchange, page.sets(&field.key, Msg::Pick)),
        single: false,
        wide: false,
    }
}

fn tick_box(name: &str, value: &str, ticked: bool) -> El {
    el("input", "").attr("type", "checkbox").attr("name", name).attr("value", value).checked(ticked)
}

pub fn switch(page: &Page, field: &Field) -> Drawn {
    let on = field.value.is_some_and(|position| position.floor() == 1);
    let toggled = change(&field.key, if on { "no" } else { "yes" });
    let control = tick_box(&field.key, "yes", on).on(On::onchange, page.passes(Msg::Pick, toggled));
    Drawn { control, single: true, wide: false }
}

pub fn set(page: &Rc<Page>, field: &Field) -> Drawn {
    let (page, key) = (page.clone(), field.key.clone());
    let control = island(move |search| match page.scenario().field(&key) {
        Some(field @ Field { control: Control::Set(choices), .. }) => {
            tick_boxes(&page, field, choices, search)
        }
        _ => nothing(),
    });
    Drawn { control: control.attr("role", "group"), single: false, wide: true }
}

fn tick_boxes(page: &Page, field: &Field, choices: &[Choice], search: &Local<String>) -> El {
    let mut ticked = Vec::new();
    for item in link::split_list(&field.raw).iter().take(crate::calc::input::MOST_ITEMS) {
        ticked.extend(Choice::find(choices, item).ok().map(|at| choices[at].key.clone()));
    }
    let typed = search.with(|typed| typed.clone());
    let wanted = slug(&typed);
    let mut boxes = div("ticks");
    for choice in
        choices.iter().filter(|choice| wanted.is_empty() || slug(&choice.label).contains(&wanted))
    {
        let row = el("label", "")
            .child(tick_box(&field.key, &choice.key, ticked.contains(&choice.key)))
            .child(text("span", "", &choice.label))
            .child(text("small", "", &pick(page, field, choice).note));
        boxes.push(row.key(&choice.key));
    }
    let key = field.key.clone();
    let boxes = boxes.on(
        On::onchange,
        page.sends(move |event| {
            let (mut keys, tick_box) = (ticked.clone(), control(event));
            keys.retain(|key| *key != tick_box.value());
            keys.extend(tick_box.checked().then(|| tick_box.value()));
            Msg::Pick(change(&key, &link::join_list(&keys)))
        }),
    );
    let search = if choices.len() > SEARCH_FROM {
        el("input", "")
            .attr("type", "search")
            .attr("placeholder", "Search")
            .label(&format!("Search {}", field.title()))
            .value(&typed)
            .on(On::oninput, search.handler(|typed, event| *typed = control(event).value()))
    } else {
        nothing()
    };
    div("set").child(search).child(boxes).child(text("p", "help ticked", &field.shown))
}
