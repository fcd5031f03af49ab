//! Compare: pin the inputs, change anything, and see both.

use std::rc::Rc;

use crate::calc::Link;
use crate::calc::what_if::compare;
use crate::ui::app::Msg;
use crate::ui::dom::{El, button, div, text};
use crate::ui::draft::pair;
use crate::ui::page::Page;
use crate::ui::report;

/// Pins the present inputs, or keeps those in the form and drops the others.
pub fn toggled(page: &Page) -> Link {
    let scenario = page.draft.scenario();
    if page.is_comparing() { scenario } else { pair(&scenario, &scenario, &page.form.fields) }
}

pub fn view(page: &Rc<Page>) -> El {
    let first = compare::first(&page.draft.link);
    let second = compare::second(&page.draft.link).unwrap_or_default();
    let mut buttons = div("buttons");
    let swapped = pair(&second, &first, &page.form.fields);
    for (label, link) in [("Swap", swapped), ("Keep pinned", first), ("Keep changed", second)] {
        buttons.push(button("", label).click(page.passes(Msg::Ask, link)));
    }
    super::panel("Compare")
        .child(text(
            "p",
            "help",
            "The inputs are pinned. Change any of them to see what difference it makes.",
        ))
        .child(buttons)
        .child(report::extra(page, |report, _| report.comparison.as_ref()))
}
