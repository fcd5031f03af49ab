//! The editor of a table input.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use super::field::Drawn;
use super::{Pick, file, select, text_box};
use crate::calc::input::{Control, Field, Kind};
use crate::calc::{Choice, Column, count, link};
use crate::ui::app::Msg;
use crate::ui::dom::{El, On, button, control, div, el, nothing, text};
use crate::ui::island::{Local, island};
use crate::ui::page::{Page, change};
use crate::ui::report::{Paging, pager};

const PAGE: usize = 10;

pub fn view(page: &Rc<Page>, field: &Field) -> Drawn {
    let (shared, key) = (page.clone(), field.key.clone());
    let editor = island(move |paging| match shared.scenario().field(&key) {
        Some(field @ Field { control: Control::Table(columns), .. }) => {
            editor(&shared, field, columns, paging)
        }
        _ => nothing(),
    });
    let (key, scope) = (field.key.clone(), page.scope.clone());
    let control = file::takes_drops(page, &field.key, editor).attr("role", "group").on(
        On::onpaste,
        move |event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
            // One cell is pasted where the cursor is; more are a table.
            if text.trim().contains(['\t', '\n', '\r']) {
                event.prevent_default();
                scope.send_message(Msg::File(key.clone(), Ok(text)));
            }
        },
    );
    Drawn { control, single: false, wide: true }
}

/// From a row's raw text to its new one, or to none to remove it.
type RowEdit = Box<dyn Fn(&str, &Event) -> Option<String>>;

fn edit_row(page: &Rc<Page>, key: &str, at: usize, row: RowEdit) -> impl Fn(&Event) + use<> {
    let (page, key) = (page.clone(), key.to_owned());
    move |event| {
        let raw = page.scenario().field(&key).map_or("", |field| &field.raw);
        let row = row(raw.split(';').nth(at).unwrap_or_default(), event);
        let table = if raw.is_empty() {
            row.unwrap_or_default()
        } else {
            link::replace(raw, ';', at, row.as_deref())
        };
        page.send(Msg::Type(change(&key, &table)));
    }
}

fn editor(page: &Rc<Page>, field: &Field, columns: &[Column], paging: &Local<Paging>) -> El {
    let rows = if field.raw.is_empty() { 0 } else { field.raw.split(';').count() };
    let shown = paging.with(|paging| paging.range(rows, PAGE));
    let mut head = el("tr", "").child(text("th", "", "#").attr("scope", "col"));
    for column in columns {
        head.push(text("th", "", column.label).attr("scope", "col"));
    }
    let mut body = el("tbody", "");
    for (at, raw) in field.raw.split(';').enumerate().take(shown.end).skip(shown.start) {
        body.push(row(page, field, columns, at, raw));
    }
    let table = el("table", if columns.len() > 3 { "many" } else { "" })
        .child(el("thead", "").child(head.child(el("td", ""))))
        .child(body);

    let blank: Vec<String> = columns.iter().map(Column::starting_value).collect();
    let append =
        edit_row(page, &field.key, rows, Box::new(move |_, _| Some(link::join_list(&blank))));
    let add = paging.handler(move |paging, event| {
        paging.first = rows;
        append(event);
    });
    let mut buttons = div("buttons").child(button("", "Add a row").click(add));
    if rows > 1 {
        let mut emptied = page.scenario().sheet.link.clone();
        emptied.set(&field.key, "");
        buttons.push(button("", "Clear").click(page.passes(Msg::Show, emptied)));
    }
    let refused = page.scenario().errors.iter().filter(|error| error.input == field.key);
    if let Some((at, _)) =
        refused.filter_map(|error| error.cell).next().filter(|(at, _)| !shown.contains(at))
    {
        let label = format!("Go to row {}", count(at as i64 + 1));
        buttons.push(button("", &label).click(paging.handler(move |paging, _| paging.first = at)));
    }
    div("rows")
        .child(if rows > 0 { div("scroll").child(table) } else { nothing() })
        .child(pager(paging, shown, rows, PAGE))
        .child(buttons)
        .child(file::inlet(page, field, "Paste cells from a spreadsheet, or drop a CSV file"))
}

fn row(page: &Rc<Page>, field: &Field, columns: &[Column], at: usize, raw: &str) -> El {
    let number = count(at as i64 + 1).to_string();
    let cells = link::split_list(raw);
    let mut row = el("tr", "").child(text("th", "", &number).attr("scope", "row"));
    for (position, column) in columns.iter().enumerate() {
        let typed = cells.get(position).map_or("", String::as_str);
        let default = column.default.unwrap_or_default();
        let (cell, event) = match &column.kind {
            Kind::Choice(choices) => {
                let picks: Vec<Pick> =
                    choices.iter().map(|choice| Pick::new(&choice.key, &choice.label)).collect();
                let typed = if typed.trim().is_empty() { default } else { typed };
                let chosen = Choice::find(choices, typed).map_or(typed, |at| &choices[at].key);
                (select(&field.key, &picks, chosen), On::onchange)
            }
            Kind::Number(range) => (text_box(&field.key, typed, Some(*range)), On::oninput),
            _ => (text_box(&field.key, typed, None), On::oninput),
        };
        let width = columns.len();
        let set_cell = Box::new(move |raw: &str, event: &Event| {
            let mut cells = link::split_list(raw);
            cells.resize(width, String::new());
            cells[position] = control(event).value();
            Some(link::join_list(&cells))
        });
        let cell = cell
            .label(&format!("Row {number}, {}", column.label))
            .attr_if(matches!(event, On::oninput), "placeholder", default)
            .attr_if(
                page.scenario().is_refused_at(&field.key, at, position),
                "aria-invalid",
                "true",
            )
            .on(event, edit_row(page, &field.key, at, set_cell));
        let class = match column.kind {
            Kind::Name => "words",
            Kind::Number(range) if range.most() > 100_000.into() => "long",
            _ => "",
        };
        row.push(el("td", class).attr("data-label", column.label).child(cell));
    }
    let remove = button("remove", "×").label(&format!("Remove row {number}"));
    row.child(el("td", "").child(remove.click(edit_row(
        page,
        &field.key,
        at,
        Box::new(|_, _| None),
    ))))
}
