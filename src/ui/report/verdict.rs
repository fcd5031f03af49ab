//! The answer in one line.

use yew::prelude::*;

use crate::calc::report::Verdict;

/// In a comparison, `name` is the scenario's and `prefix` that of its figures.
pub fn verdict(
    Verdict { before, figure, value, after }: &Verdict,
    name: &str,
    prefix: &str,
) -> Html {
    let gap = if after.starts_with([',', '.', ':', ';']) { "" } else { " " };
    html! {
        <p class="verdict">
            if !name.is_empty() {
                <span class="tag">{ name }</span>
            }
            { format!("{before} ") }
            <b class={classes!((value.chars().count() > 12).then_some("long"))} data-figure={figure.as_ref().map(|figure| format!("{prefix}{figure}"))}>{ value }</b>
            { format!("{gap}{after}") }
        </p>
    }
}
