//! Errors and warnings.

use yew::prelude::*;

use crate::calc::Message;

pub fn messages(errors: &[Message], warnings: &[Message]) -> Html {
    html! {
        <>
            for error in errors {
                <p class="message error">{ &error.message }</p>
            }
            for warning in warnings {
                <p class="message warning">{ &warning.message }</p>
            }
        </>
    }
}
