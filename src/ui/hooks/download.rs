//! Downloads the code that an action waits for.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::calc::lazy::load_all;
use crate::state::{Action, State};

#[hook]
pub fn use_download(state: &UseReducerHandle<State>) {
    let (waiting, dispatcher) = (state.waiting.clone(), state.dispatcher());
    use_effect_with(waiting.as_ref().map(Rc::as_ptr), move |_| {
        if let Some(action) = waiting {
            spawn_local(async move {
                let outcome = load_all(action.missing_code()).await;
                dispatcher.dispatch(Action::Resume(action, outcome));
            });
        }
    });
}
