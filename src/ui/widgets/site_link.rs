//! A link that the app follows itself, unless the user asks for a new tab or window.

use yew::prelude::*;

use crate::ui::context::use_app;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The part of its address after `#/`.
    pub link: AttrValue,
    /// Without this it opens the full site, in a new tab.
    #[prop_or_default]
    pub onfollow: Option<Callback<()>>,
    #[prop_or_default]
    pub class: Classes,
    /// Its `aria-current`.
    #[prop_or_default]
    pub current: Option<&'static str>,
    pub children: Html,
}

#[component]
pub fn SiteLink(Props { link, onfollow, class, current, children }: &Props) -> Html {
    let href = use_app().host.url(link);
    let target = onfollow.is_none().then_some("_blank");
    let onclick = onfollow.clone().map(|onfollow| {
        Callback::from(move |click: MouseEvent| {
            if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
                click.prevent_default();
                onfollow.emit(());
            }
        })
    });
    html! {
        <a {href} class={class.clone()} {target} rel="noopener" aria-current={*current} {onclick}>
            { children.clone() }
        </a>
    }
}
