//! One input: its label, its control, and what is said about it.

use std::rc::Rc;

use super::{choice, file, rows, typing};
use crate::calc::input::{Control, Field};
use crate::calc::{Link, Report};
use crate::ui::app::Msg;
use crate::ui::dom::{El, button, div, el, nothing, text};
use crate::ui::page::Page;

/// A control, and how it wants to be labelled and laid out.
pub struct Drawn {
    pub control: El,
    /// It is one element that a `<label>` can name.
    pub single: bool,
    /// It needs the form's whole width.
    pub wide: bool,
}

pub fn view(page: &Rc<Page>, field: &Field) -> El {
    let Drawn { control, single, wide } = match &field.control {
        Control::Number(_) | Control::Seed => typing::single(page, field),
        Control::Words => typing::list(page, field, None),
        Control::List(range) => typing::list(page, field, Some(*range)),
        Control::Level(range) => choice::level(page, field, *range),
        Control::Choice(choices) => choice::one(page, field, choices),
        Control::Switch => choice::switch(page, field),
        Control::Set(_) => choice::set(page, field),
        Control::Table(_) => rows::view(page, field),
        Control::File(reader) => file::view(page, field, reader),
    };
    let key = &field.key;
    let id = format!("input-{key}");
    let (label, control) = if single {
        let control = control.attr("id", &id).attr("aria-describedby", &format!("about-{key}"));
        let control = control.attr_if(is_refused(page, key), "aria-invalid", "true");
        (text("label", "label", &field.label).attr("for", &id), control)
    } else {
        (text("span", "label", &field.label), control.label(&field.title()))
    };
    let has_caption = !field.caption.is_empty() && !matches!(field.control, Control::File(_));
    let caption = match field.control {
        _ if has_caption => text("span", "caption", &field.caption),
        Control::Number(range) | Control::List(range)
            if range.percent && !field.label.contains('%') =>
        {
            text("span", "caption", "%")
        }
        _ => nothing(),
    };

    let mut about =
        div("about").attr("id", &format!("about-{key}")).child(messages(page.scenario(), key));
    if let Some(notice) = page.notice.as_ref().filter(|notice| notice.key == *key) {
        about.push(notice.view());
    }
    if !field.help.is_empty() {
        about.push(text("p", "help", field.help));
    }
    let class = match field.control {
        Control::Switch => "field switch",
        Control::Level(_) => "field level",
        _ if wide || !field.presets.is_empty() => "field wide",
        _ => "field",
    };
    // A disabled fieldset disables all that is in it.
    let frame =
        if page.is_locked(key) { el("fieldset", class).flag("disabled", true) } else { div(class) };
    frame
        .child(div("name").child(label).child(caption))
        .child(control)
        .child(presets(page, field))
        .child(about)
}

pub fn is_refused(page: &Page, key: &str) -> bool {
    page.scenario().errors.iter().any(|error| error.input == key)
}

/// The errors and warnings about one key.
pub fn messages(report: &Report, key: &str) -> El {
    let mut list = div("messages");
    for (messages, class) in
        [(&report.errors, "message error"), (&report.warnings, "message warning")]
    {
        for message in messages.iter().filter(|message| message.input == key) {
            list.push(text("p", class, &message.message));
        }
    }
    list
}

fn presets(page: &Page, field: &Field) -> El {
    if field.presets.is_empty() {
        return nothing();
    }
    let mut chips = div("chips");
    for (label, query) in &field.presets {
        chips.push(
            button("chip", label).click(page.passes(Msg::Pick, Link::of(&format!("?{query}")))),
        );
    }
    chips
}
