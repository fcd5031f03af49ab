//! Something put away until it is wanted.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub summary: Html,
    /// It opens whenever this becomes true, and never shuts under the user's hands.
    #[prop_or_default]
    pub open: bool,
    /// Its content is not drawn while it is shut.
    #[prop_or_default]
    pub lazy: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Fold(Props { summary, open, lazy, class, children }: &Props) -> Html {
    let is_open = use_state_eq(|| *open);
    let (setter, opener) = (is_open.setter(), is_open.setter());
    use_effect_with(*open, move |&open| _ = open.then(|| opener.set(true)));
    let ontoggle = move |event: Event| {
        setter.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
        // Yew would pass it on to the folds around this one.
        event.stop_propagation();
    };
    html! {
        <details class={class.clone()} open={*is_open} {ontoggle}>
            <summary>{ summary.clone() }</summary>
            if *is_open || !lazy {
                { children.clone() }
            }
        </details>
    }
}
