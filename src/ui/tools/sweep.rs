//! Sweep: a figure over the range of an input.

use std::rc::Rc;

use super::{
    figure_picker, input_picker, is_asked, likeliest, number_box, panel, remarks, without,
};
use crate::calc::Link;
use crate::calc::input::Control;
use crate::ui::dom::{El, div};
use crate::ui::page::Page;
use crate::ui::report;

pub fn toggled(page: &Page) -> Link {
    let mut link = without(page, "sweep");
    if !is_asked(page, "sweep") {
        link.set("sweep", likeliest(page).first().unwrap_or(&""));
    }
    link
}

pub fn view(page: &Rc<Page>) -> El {
    let link = &page.draft.link;
    let mut fields = div("fields")
        .child(figure_picker(page, "Show", "sweep.figure"))
        .child(input_picker(page, "For each", "sweep", &["sweep.from", "sweep.to"]));
    let swept = page.form.field(&link.text("sweep"));
    let has_ends = link.get("sweep.from").or(link.get("sweep.to")).is_some();
    if has_ends || swept.is_some_and(|field| matches!(field.control, Control::Number(_))) {
        fields.push(number_box(page, "From", "sweep.from", "automatic"));
        fields.push(number_box(page, "To", "sweep.to", "automatic"));
    }
    panel("Sweep")
        .child(fields)
        .child(remarks(page, "sweep"))
        .child(report::extra(page, |report, _| report.sweep.as_ref()))
}
