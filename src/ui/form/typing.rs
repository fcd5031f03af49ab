//! Fields to type in, alone and in lists.

use std::rc::Rc;

use super::field::Drawn;
use crate::calc::input::{Control, Field};
use crate::calc::{Decimal, Range, link};
use crate::ui::app::Msg;
use crate::ui::dom::{El, On, button, control, div, el};
use crate::ui::page::{Page, change};

/// A text field, not a number field: the browser would throw away what it cannot read.
pub fn text_box(name: &str, value: &str, range: Option<Range>) -> El {
    // A phone's number pad has no minus.
    let pad = range.filter(|range| range.least() >= Decimal::ZERO);
    let mode = pad.map_or("text", |range| if range.whole { "numeric" } else { "decimal" });
    el("input", "")
        .attr("type", "text")
        .attr("name", name)
        .attr("inputmode", mode)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .value(value)
}

fn placeholder(field: &Field) -> &str {
    if field.placeholder.is_empty() { &field.default } else { &field.placeholder }
}

pub fn single(page: &Page, field: &Field) -> Drawn {
    let range = match field.control {
        Control::Number(range) => Some(range),
        _ => None,
    };
    let control = text_box(&field.key, &field.text(), range)
        .attr("placeholder", placeholder(field))
        .on(On::oninput, page.sets(&field.key, Msg::Type));
    Drawn { control, single: true, wide: false }
}

/// Of numbers or, without a range, of words.
pub fn list(page: &Rc<Page>, field: &Field, range: Option<Range>) -> Drawn {
    let raw: Rc<str> = field.raw.as_str().into();
    let key: Rc<str> = field.key.as_str().into();
    let edit = |at: usize, item: fn(&web_sys::Event) -> Option<String>| {
        let (key, raw) = (key.clone(), raw.clone());
        page.sends(move |event| {
            Msg::Type(change(&key, &link::replace(&raw, ',', at, item(event).as_deref())))
        })
    };
    let mut list = div("list").attr("role", "group");
    let mut count = 0;
    // Past the limit the list is refused, and drawing it would only stall the page.
    for (at, item) in raw.split(',').enumerate().take(crate::calc::input::MOST_ITEMS + 1) {
        count = at + 1;
        let name = format!("{} {count}", field.label);
        let refused = page.scenario().is_refused_at(&key, at, 0);
        let input = text_box(&key, &link::decode(item), range)
            .attr_if(raw.is_empty(), "placeholder", placeholder(field))
            .label(&name)
            .attr_if(refused, "aria-invalid", "true")
            .on(On::oninput, edit(at, |event| Some(link::encode(&control(event).value()))));
        let remove =
            button("remove", "×").label(&format!("Remove {name}")).click(edit(at, |_| None));
        list.push(
            el("span", if range.is_some() { "item" } else { "item long" })
                .child(input)
                .child(remove),
        );
    }
    let add = button("", "Add").label(&format!("Add to {}", field.label));
    list.push(add.click(edit(count, |_| Some(String::new()))).key("add"));
    Drawn { control: list, single: false, wide: true }
}
