//! Redraws a heavy view in a task of its own, so that the answer does not wait for it.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// The first drawing is not put off: the page must have its height when it opens.
#[component]
pub fn Deferred(Props { children }: &Props) -> Html {
    let shown = use_state_eq(|| children.clone());
    let setter = shown.setter();
    use_effect_with(children.clone(), move |children| {
        let children = children.clone();
        let timer = Timeout::new(0, move || setter.set(children));
        move || drop(timer)
    });
    (*shown).clone()
}
