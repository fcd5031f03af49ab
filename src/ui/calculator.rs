//! One calculator's page: its examples, its form, and its answer.

use std::rc::Rc;

use super::app::Msg;
use super::dom::{El, div, el, nothing, text};
use super::page::Page;
use super::{form, report, tools};
use crate::calc::input::Control;
use crate::calc::{Calculator, Layout, Link};

pub fn view(page: &Rc<Page>, calculator: &'static Calculator) -> El {
    let fields = &page.form.fields;
    let wide = fields.iter().any(|field| {
        field.group.layout == Layout::Card || matches!(field.control, Control::Table(_))
    });
    let results = div("results")
        .child(report::answer(page))
        .child(tools::view(page))
        .child(report::details(page));
    let columns = div(if wide { "columns wide" } else { "columns" })
        .child(report::headline(page))
        .child(div("inputs").child(form::view(page)))
        .child(results);
    let intro = if page.host.is_embed() { nothing() } else { intro(page, calculator) };
    form::takes_drops(page, "", div("calculator")).child(intro).child(columns)
}

fn intro(page: &Page, calculator: &'static Calculator) -> El {
    let mut examples = el("nav", "examples").label("Examples").child(text("span", "quiet", "Try"));
    for (label, address) in calculator.examples() {
        let link = Link::of(&address);
        let here = link == page.draft.link;
        let chip = page.anchor("chip", &address, Box::new(move || Msg::Example(link.clone())));
        examples.push(chip.attr_if(here, "aria-current", "true").text(label));
    }
    div("intro").child(text("h1", "", calculator.question).attr("tabindex", "-1")).child(examples)
}
