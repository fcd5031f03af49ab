//! Text to take away: one table of a report in a wiki's markup, and the parts that Share uses too.

use std::rc::{Rc, Weak};

use super::Held;
use crate::calc::Report;
use crate::calc::text::slug;
use crate::export::{self, Format};
use crate::ui::browser;
use crate::ui::dom::{El, On, button, control, div, el, find, text};
use crate::ui::form::{Pick, segmented};
use crate::ui::island::{Local, island};

pub const TABLE_FORMATS: [(&str, &str, Format); 4] = [
    ("wikitext", "MediaWiki", Format::Wikitext),
    ("markdown", "Markdown", Format::Markdown),
    ("dokuwiki", "DokuWiki", Format::DokuWiki),
    ("csv", "CSV", Format::Csv),
];

/// The form chosen, and its text: written once for each report, since it may be long.
#[derive(Default)]
pub struct Copied {
    pub form: Option<usize>,
    written_for: (Weak<Report>, usize),
    text: Rc<str>,
}

impl Copied {
    pub fn text(&mut self, report: &Rc<Report>, write: &dyn Fn() -> String) -> Rc<str> {
        let wanted = (Rc::downgrade(report), self.form.unwrap_or(0));
        if !self.written_for.0.ptr_eq(&wanted.0) || self.written_for.1 != wanted.1 {
            (self.written_for, self.text) = (wanted, write().into());
        }
        self.text.clone()
    }
}

pub fn view(held: &Held, state: &Local<Copied>) -> Option<El> {
    let form = state.with(|state| state.form);
    let toggle = button("plain export", "Export")
        .state("aria-expanded", form.is_some())
        .click(state.handler(|state, _| state.form = state.form.xor(Some(0))));
    let view = div("").child(toggle);
    let Some((key, _, format)) = form.and_then(|form| TABLE_FORMATS.get(form).copied()) else {
        return Some(view);
    };
    let write = || {
        let table = held.block().and_then(|block| block.table()).unwrap_or_default();
        export::table(format, &table, &held.page.host.url(&held.report.link))
    };
    let content = state.with(|state| state.text(&held.report, &write));
    // Radio buttons of one name are one group, across the page.
    let name = format!("format-{}", slug(held.block()?.title()));
    let formats =
        segmented(&name, &TABLE_FORMATS.map(|(key, label, _)| Pick::new(key, label)), key)
            .label("Format")
            .on(
                On::onchange,
                state.handler(|state, event| {
                    state.form =
                        TABLE_FORMATS.iter().position(|(key, ..)| *key == control(event).value());
                }),
            );
    let file =
        format!("{}.{}", slug(held.block()?.title()), if key == "csv" { "csv" } else { "txt" });
    Some(view.child(div("panel").child(formats).child(copyable("data-export", content, file))))
}

/// Text that can be selected, since a frame may be denied the clipboard, copied or saved.
pub fn copyable(hook: &'static str, content: Rc<str>, file: String) -> El {
    let preview =
        el("textarea", "preview").flag("readonly", true).flag(hook, true).attr("rows", "5");
    let saved = content.clone();
    let buttons = div("buttons")
        .child(copy_button("primary", "Copy", content.clone()))
        .child(button("", "Download").click(move |_| browser::download(&file, &saved)));
    div("copyable").child(preview.label("Text to copy").value(&content)).child(buttons)
}

/// What was last copied, and whether that worked.
type Outcome = Option<(Rc<str>, bool)>;

pub fn copy_button(class: &'static str, label: &'static str, content: Rc<str>) -> El {
    island(move |outcome: &Local<Outcome>| {
        let (local, copied) = (outcome.clone(), content.clone());
        let copy = button(class, label).click(move |_| {
            let (local, text) = (local.clone(), copied.clone());
            let done = move |worked| {
                local.with(|outcome| *outcome = Some((text, worked)));
                local.redraw();
            };
            browser::copy(&copied, Box::new(done));
        });
        let view = el("span", "copy").child(copy);
        match outcome.with(|outcome| outcome.clone()).filter(|(text, _)| *text == content) {
            None => view.child(text("span", "", "").attr("role", "status")),
            Some((_, true)) => view.child(text("span", "quiet", "Copied").attr("role", "status")),
            Some((_, false)) => {
                outcome.after_render(|root| _ = find(root, "textarea").map(|area| area.focus()));
                let why = "The browser refused. Copy it from here:";
                view.child(text("span", "quiet", why).attr("role", "status")).child(
                    el("textarea", "preview")
                        .label(label)
                        .flag("readonly", true)
                        .value(&content)
                        .on(On::onfocus, |event| control(event).select()),
                )
            }
        }
    })
}
