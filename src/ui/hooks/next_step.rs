//! Takes the next step of an action that has several, in a task of its own.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::state::{Action, State};

#[hook]
pub fn use_next_step(state: &UseReducerHandle<State>) {
    let (next, dispatcher) = (state.next.clone(), state.dispatcher());
    use_effect_with(next.as_ref().map(Rc::as_ptr), move |_| {
        let step = |next: Rc<Action>| move || dispatcher.dispatch(Action::clone(&next));
        let timer = next.map(|next| Timeout::new(0, step(next)));
        move || drop(timer)
    });
}
