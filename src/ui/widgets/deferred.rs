//! Redraws a heavy view in a task of its own, so that the answer does not wait for it.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Holds its place at first. Without this the first drawing is not put off, so that the page has
    /// its height when it opens.
    #[prop_or_default]
    pub fallback: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Deferred(Props { fallback, children }: &Props) -> Html {
    let shown = use_state_eq(|| fallback.as_ref().unwrap_or(children).clone());
    let setter = shown.setter();
    use_effect_with(children.clone(), move |children| {
        let children = children.clone();
        let timer = Timeout::new(0, move || setter.set(children));
        move || drop(timer)
    });
    (*shown).clone()
}
