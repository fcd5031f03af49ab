//! Scenarios kept in the browser, as links. Each has a storage key of its own, so two tabs never
//! write the same one, and a damaged one harms no other.

use std::rc::Rc;

use crate::CATALOGUE;
use crate::calc::evaluation::find;
use crate::calc::text::quoted;
use crate::calc::{Link, order};
use crate::ui::app::Msg;
use crate::ui::browser::Store;
use crate::ui::dom::{El, On, button, control, div, el, nothing, text};
use crate::ui::form::text_box;
use crate::ui::island::{Local, island};
use crate::ui::page::Page;

/// Followed by the scenario's name. The value is its link.
const KEY: &str = "reckoner.saved.v1.";
const DENIED: &str = "This browser does not let Reckoner store anything. Keep the link instead.";

#[derive(Default)]
struct Saving {
    name: String,
    /// A class and a message.
    outcome: Option<(&'static str, String)>,
}

pub fn view(page: &Rc<Page>) -> El {
    let page = page.clone();
    island(move |state: &Local<Saving>| {
        let panel = super::panel("Saved scenarios");
        let Some(store) = Store::open() else {
            return panel.child(text("p", "message error", DENIED));
        };
        let (name, outcome) = state.with(|state| (state.name.clone(), state.outcome.clone()));
        let name = text_box("scenario-name", &name, None)
            .attr("maxlength", "80")
            .on(On::oninput, state.handler(|state, event| state.name = control(event).value()));
        let link = page.form.link.clone();
        let submit = state.handler(move |state, event| {
            event.prevent_default();
            state.outcome = Some(match save(state.name.trim(), &link) {
                Ok(()) => (
                    "message notice",
                    format!("Saved {}.", quoted(&std::mem::take(&mut state.name))),
                ),
                Err(why) => ("message error", why),
            });
        });
        let form = el("form", "buttons save")
            .on(On::onsubmit, submit)
            .child(super::labelled("Name", name))
            .child(text("button", "primary", "Save scenario"));
        let outcome = outcome
            .map_or_else(nothing, |(class, words)| text("p", class, &words).attr("role", "alert"));
        panel.child(form).child(outcome).child(list(&page, &store).unwrap_or_else(nothing))
    })
}

/// The list alone, if there is anything in it.
pub fn on_home(page: &Page) -> El {
    let list = Store::open().and_then(|store| list(page, &store));
    list.map_or_else(nothing, |list| super::panel("Saved scenarios").child(list))
}

fn save(name: &str, link: &str) -> Result<(), String> {
    let (store, key) = (Store::open().ok_or(DENIED)?, format!("{KEY}{name}"));
    if name.is_empty() {
        Err("Give the scenario a name.".into())
    } else if store.get(&key).is_some_and(|old| old != link) {
        Err(format!("{} is taken. Choose another name, or delete that one first.", quoted(name)))
    } else if store.set(&key, link) {
        Ok(())
    } else {
        Err("Not saved: this browser's storage is full or closed. Delete a scenario, or keep the link.".into())
    }
}

fn list(page: &Page, store: &Store) -> Option<El> {
    let keys = store.keys();
    let mut list = None;
    for at in order::by(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
        let key = keys[at].clone();
        let Some(name) = key.strip_prefix(KEY) else { continue };
        let link = Link::of(&store.get(&key).unwrap_or_default());
        let (entry, about) = match find(CATALOGUE, &link.calculator) {
            Some((game, calculator)) => {
                let address = link.to_string();
                let open = Box::new(move || Msg::Open(link.clone()));
                (page.anchor("", &address, open), format!("{}: {}", game.name, calculator.title))
            }
            None => (el("span", ""), "Damaged: this is not a link that Reckoner can open.".into()),
        };
        let row =
            el("li", "").child(div("").child(entry.text(name)).child(text("p", "help", &about)));
        let delete =
            button("", "Delete").label(&format!("Delete {name}")).click(page.sends(move |_| {
                Store::open().inspect(|store| store.remove(&key));
                Msg::Redraw
            }));
        list.get_or_insert_with(|| el("ul", "saved")).push(row.child(delete));
    }
    list
}
