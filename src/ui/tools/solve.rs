//! Solve: the least value of an input that meets a goal.

use std::rc::Rc;

use super::{
    figure_picker, input_picker, is_asked, labelled, likeliest, number_box, panel, remarks, without,
};
use crate::calc::Link;
use crate::calc::what_if::{self, compare, suggest};
use crate::ui::app::Msg;
use crate::ui::dom::{El, On, button, control, div, el, text};
use crate::ui::form::{Pick, select};
use crate::ui::page::Page;

const BOUNDS: [(&str, &str); 2] = [("solve.at_least", "At least"), ("solve.at_most", "At most")];

pub fn toggled(page: &Page) -> Link {
    let mut link = without(page, "solve");
    if !is_asked(page, "solve") {
        let inputs = likeliest(page);
        let present =
            || suggest::present_goal(page.answer.as_deref(), inputs.first().unwrap_or(&""));
        link.merge(&suggest::goal(&page.form, &link, &inputs).unwrap_or_else(present));
    }
    link
}

pub fn view(page: &Rc<Page>) -> El {
    let link = &page.draft.link;
    let bound = BOUNDS[usize::from(link.get(BOUNDS[1].0).is_some())].0;
    let turned = page.clone();
    let bounds = select("bound", &BOUNDS.map(|(key, label)| Pick::new(key, label)), bound).on(
        On::onchange,
        move |event| {
            let mut link = turned.draft.link.clone();
            link.remove(bound).set_raw(&control(event).value(), turned.draft.link.raw(bound));
            turned.send(Msg::Ask(link));
        },
    );
    let fields = div("fields")
        .child(input_picker(page, "Find the least", "solve", &[]))
        .child(figure_picker(page, "That makes", "solve.figure"))
        .child(labelled("Bound", bounds))
        .child(number_box(page, "Goal", bound, ""));
    let panel = panel("Solve").child(fields).child(remarks(page, "solve"));
    let Some(what_if::Solution { key, value, shown, sentence }) =
        page.answer.as_ref().and_then(|answer| answer.solution.as_ref())
    else {
        return panel;
    };
    let old = page.stale || page.progress.is_some();
    let mut applied = link.clone();
    applied.set(key, value);
    let whose =
        if page.is_comparing() { format!(" to {}", compare::NAMES[0]) } else { String::new() };
    let apply =
        button("primary", &format!("Apply{whose}")).flag("disabled", old || page.is_locked(key));
    let found = el("p", "big")
        .child(text("b", "", shown).attr("data-figure", "solved"))
        .child(apply.click(page.passes(Msg::Ask, applied)));
    panel.child(div(if old { "stale" } else { "" }).child(found).child(text("p", "", sentence)))
}
