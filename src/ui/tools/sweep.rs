//! Chart: a figure over the range of an input.

use yew::prelude::*;

use super::question::{Controls, Props, found_block};
use crate::calc::input::Control;
use crate::calc::report::Block;
use crate::calc::what_if::SWEEP;
use crate::state::Question;
use crate::ui::context::use_app;

const ENDS: [&str; 2] = ["sweep.from", "sweep.to"];

#[component]
pub fn SweepPanel(props: &Props) -> Html {
    let controls = Controls { app: &use_app(), props, question: Question::Sweep };
    let keys = props.draft.asked(Question::Sweep);
    let swept = props.draft.pinned_outline().field(&keys.text(SWEEP));
    let has_ends = ENDS.iter().any(|end| keys.get(end).is_some())
        || swept.is_some_and(|field| matches!(field.control, Control::Number(_)));
    let chart = props.results.settled.as_ref().and_then(|report| report.sweep.clone());
    html! {
        <section class="card tool" aria-label="Chart">
            <div class="fields">
                { controls.figure("Show", "sweep.figure") }
                { controls.input("For each", SWEEP, &ENDS) }
                if has_ends {
                    { controls.number("From", ENDS[0], "automatic") }
                    { controls.number("To", ENDS[1], "automatic") }
                }
            </div>
            { controls.messages() }
            { found_block(&props.results, chart.map(Block::Chart)) }
        </section>
    }
}
