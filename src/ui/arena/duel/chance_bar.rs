//! Each fighter's chance to win from here, as his share of one bar.

use yew::prelude::*;

use crate::calc::chance;
use crate::calc::print::bare;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The left one's, where it is known.
    pub win: Option<f64>,
    pub begun: bool,
}

#[component]
pub fn ChanceBar(&Props { win, begun }: &Props) -> Html {
    let shown = |win: Option<f64>| win.map_or("?".into(), |win| chance(win).to_string());
    html! {
        <div class="arena-chance">
            <b class="arena-left">{ shown(win) }</b>
            <span>{ if begun { "chance from here" } else { "chance to win" } }</span>
            <b class="arena-right">{ shown(win.map(|win| 1.0 - win)) }</b>
            <div class="arena-odds">
                <div ~style={format!("--share:{}", bare(win.unwrap_or(0.5), 3))} />
            </div>
        </div>
    }
}
