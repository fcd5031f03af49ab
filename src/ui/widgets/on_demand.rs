//! Components whose code is downloaded when they are first drawn.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::calc::lazy::{Code, DownloadFailed};

/// `on_demand!(pub Arena = duel::Arena, in arena)` makes a component with the other's props.
macro_rules! on_demand {
    ($visibility:vis $name:ident = $component:ty, in $part:ident) => {
        #[yew::component]
        $visibility fn $name(props: &<$component as yew::BaseComponent>::Properties) -> yew::Html {
            type Inner = $component;
            type View = fn(&<Inner as yew::BaseComponent>::Properties) -> yew::Html;
            static VIEW: $crate::calc::Lazy<View> =
                $crate::lazy!($part, View, |props| yew::html! { <Inner ..props.clone() /> });
            let stand_in = $crate::ui::widgets::use_code(&VIEW);
            stand_in.unwrap_or_else(|| VIEW.get()(props))
        }
    };
}
pub(crate) use on_demand;

/// Loads the code. Until it is there, gives what to draw in its place.
#[hook]
pub fn use_code(code: &'static dyn Code) -> Option<Html> {
    let (outcome, tries) = (use_state(|| None), use_state(|| 0_u32));
    let setter = outcome.setter();
    use_effect_with(*tries, move |_| {
        if !code.is_loaded() {
            spawn_local(async move { setter.set(Some(code.load().await)) });
        }
    });
    let stand_in = || {
        let onclick = move |_| tries.set(*tries + 1);
        html! {
            if *outcome == Some(Err(DownloadFailed)) {
                <p class="message error" role="alert">
                    { DownloadFailed::WHY }
                    <button type="button" class="quiet" {onclick}>{ "Try again" }</button>
                </p>
            } else {
                <progress class="downloading" aria-label="Downloading" />
            }
        }
    };
    (!code.is_loaded()).then(stand_in)
}
