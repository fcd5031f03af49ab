//! Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::events::{closest, listen};
use crate::state::Action;
use crate::ui::context::AppContext;

#[hook]
pub fn use_undo_keys(app: &AppContext) {
    let app = app.clone();
    use_effect_with((), move |()| {
        let listener = listen(&app.host.clone(), "keydown", move |event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
            // A box that holds no input, such as a search, keeps the browser's own undo.
            if !(key.ctrl_key() || key.meta_key())
                || key.alt_key()
                || closest(key, ".scratch :is([type=text], [type=search], textarea)").is_some()
            {
                return;
            }
            let action = match &*key.key().to_ascii_lowercase() {
                "z" if key.shift_key() => Action::Redo,
                "z" => Action::Undo,
                "y" if key.ctrl_key() => Action::Redo,
                _ => return,
            };
            event.prevent_default();
            app.dispatcher.dispatch(action);
        });
        move || drop(listener)
    });
}
