//! A button that asks for a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::FileBytes;
use crate::ui::browser::files;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub label: &'static str,
    pub onread: Callback<FileBytes>,
}

#[component]
pub fn FileButton(Props { name, label, onread }: &Props) -> Html {
    let onread = onread.clone();
    let onchange = move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        files::read_first(chooser.files(), onread.clone());
        // The same file can then be chosen again, after an edit.
        chooser.set_value("");
    };
    html! { <label class="button"><input type="file" {name} {onchange} />{ *label }</label> }
}
