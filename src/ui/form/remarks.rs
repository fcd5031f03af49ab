//! How a file was read. This stays beside its input until it is put away.

use std::rc::Rc;

use yew::prelude::*;

use crate::state::{Action, Remarks};
use crate::ui::context::use_app;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The input's key.
    pub input: String,
    pub remarks: Rc<Remarks>,
}

#[component]
pub fn RemarksView(Props { input, remarks }: &Props) -> Html {
    let onclick = use_app().action(Action::DropRemarks(input.clone()));
    html! {
        if !remarks.notes.is_empty() {
            <div class="remarks">
                for note in &remarks.notes {
                    <p>{ note }</p>
                }
                <button type="button" class="remove" aria-label="Put these notes away" {onclick}>{ "×" }</button>
            </div>
        }
    }
}
