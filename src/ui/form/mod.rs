//! The form, drawn from the inputs that the calculator declared.

mod choice;
mod field;
mod file;
mod rows;
mod typing;

use std::rc::Rc;

pub use choice::{Pick, segmented, select};
pub use field::messages;
pub use file::takes_drops;
pub use typing::text_box;

use super::app::Msg;
use super::dom::{El, On, control, div, el, nothing, text};
use super::island::{Local, island};
use super::page::Page;
use crate::calc::Layout;
use crate::calc::input::{Control, Field, Group};
use crate::calc::what_if::compare;

pub fn view(page: &Rc<Page>) -> El {
    let mut form = el("section", "card form").label("Inputs");
    form.push(if page.is_comparing() { scenario_switch(page) } else { nothing() });
    let mut start = 0;
    for fields in page.scenario().fields.chunk_by(|a, b| a.group == b.group) {
        let range = start..start + fields.len();
        start = range.end;
        if !fields.iter().any(|field| is_shown(page, field)) {
            continue;
        }
        let Group { title, layout } = fields[0].group;
        let group = if layout == Layout::Folded {
            let page = page.clone();
            island(move |open| folded(&page, &page.scenario().fields[range.clone()], open))
        } else {
            let class = if layout == Layout::Card { "group side" } else { "group" };
            let heading = if title.is_empty() { nothing() } else { text("h2", "", title) };
            div(class).child(heading).child(controls(page, fields))
        };
        form.push(group.key(&fields[0].key));
    }
    form
}

fn is_shown(page: &Page, field: &Field) -> bool {
    field.active && !page.is_hidden(&field.key)
}

fn controls(page: &Rc<Page>, fields: &[Field]) -> El {
    let mut controls = div("fields");
    for field in fields.iter().filter(|field| is_shown(page, field)) {
        controls.push(field::view(page, field).key(&field.key));
    }
    controls
}

/// Whether a folded group was opened for the user, and for which opening of a link.
#[derive(Default)]
struct Unfolded(bool, u32);

/// Opens when a link sets something in it or it has something to say, and never shuts under the
/// user's hands.
fn folded(page: &Rc<Page>, fields: &[Field], state: &Local<Unfolded>) -> El {
    let is_set = |field: &&Field| {
        field.active && field.is_given() && field.text() != field.default && field.key != "seed"
    };
    let items = |field: &Field| match field.control {
        Control::Set(_) => field.raw.split(',').count(),
        _ => 1,
    };
    let set: usize = fields.iter().filter(is_set).map(items).sum();
    let said = || page.scenario().errors.iter().chain(&page.scenario().warnings);
    let speaks = fields.iter().filter(|field| field.active).any(|field| {
        said().any(|message| message.input == field.key)
            || page.notice.as_ref().is_some_and(|notice| notice.key == field.key)
    });
    let open = state.with(|Unfolded(open, opening)| {
        if std::mem::replace(opening, page.openings) != page.openings {
            *open = set > 0;
        }
        *open |= speaks;
        *open
    });
    let mut summary = text("summary", "", fields[0].group.title);
    if set > 0 {
        summary.push(text("span", "tag", &format!("{set} set")));
    }
    el("details", "group").flag("open", open).child(summary).child(controls(page, fields))
}

fn scenario_switch(page: &Page) -> El {
    let picks = compare::NAMES.map(|name| Pick::new(name, name));
    let chosen = compare::NAMES[usize::from(!page.draft.on_pinned)];
    let switch = segmented("scenario", &picks, chosen).label("Scenario to edit").on(
        On::onchange,
        page.sends(|event| Msg::EditPinned(control(event).value() == compare::NAMES[0])),
    );
    div("scenario").child(text("span", "label", "Editing")).child(switch)
}
