//! Files: dropped, chosen or pasted.

use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, FileList};
use yew::html::Scope;

use super::field::Drawn;
use crate::calc::FileReader;
use crate::calc::input::{Control, Field};
use crate::ui::app::{App, Msg};
use crate::ui::browser;
use crate::ui::dom::{El, On, button, control, div, el, nothing, text};
use crate::ui::page::{Page, change};

pub fn view(page: &Page, field: &Field, reader: &FileReader) -> Drawn {
    let status =
        if field.caption.is_empty() { nothing() } else { text("p", "status", &field.caption) };
    let undo = button("", reader.undo).click(page.passes(Msg::Pick, change(&field.key, "")));
    let control = takes_drops(page, &field.key, div("file").attr("role", "group"))
        .child(status)
        .child(inlet(page, field, reader.prompt))
        .child(if field.is_given() { undo } else { nothing() });
    Drawn { control, single: false, wide: true }
}

/// A place to paste, and a button to choose a file.
pub fn inlet(page: &Page, field: &Field, prompt: &str) -> El {
    let key = field.key.clone();
    let paste = el("textarea", "")
        .attr("rows", "2")
        .attr("placeholder", prompt)
        .attr("spellcheck", "false")
        .label(&format!("Paste into {}", field.title()))
        // Each paste is a whole file, and must not be read as the tail of the one before.
        .on(On::onpaste, |event| control(event).set_value(""))
        .on(
            On::oninput,
            page.sends(move |event| match control(event).value() {
                text if text.trim().is_empty() => Msg::Redraw,
                text => Msg::File(key.clone(), crate::calc::text::decode(text.as_bytes())),
            }),
        );
    let (key, scope) = (field.key.clone(), page.scope.clone());
    let chooser = el("input", "").attr("type", "file").attr("name", &field.key).on(
        On::onchange,
        move |event| {
            read_first(&scope, &key, control(event).files());
            // The same file can then be chosen again, after an edit.
            control(event).set_value("");
        },
    );
    div("inlet").child(paste).child(el("label", "button").child(chooser).child(text(
        "span",
        "",
        "Choose a file",
    )))
}

/// Files dropped on `area` go to the input `key` or, if that is empty, to whichever takes them.
pub fn takes_drops(page: &Page, key: &str, area: El) -> El {
    let takes_files = |field: &Field| matches!(field.control, Control::File(_) | Control::Table(_));
    if !page.scenario().fields.iter().any(takes_files) {
        return area;
    }
    let (key, scope) = (key.to_owned(), page.scope.clone());
    area.on(On::ondragover, Event::prevent_default).on(On::ondrop, move |event| {
        let files =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
        if read_first(&scope, &key, files) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}

fn read_first(scope: &Scope<App>, key: &str, files: Option<FileList>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    let (key, scope) = (key.to_owned(), scope.clone());
    browser::read_file(&file, Box::new(move |text| scope.send_message(Msg::File(key, text))));
    true
}
