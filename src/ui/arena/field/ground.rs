//! What stands still: the grass, the stronghold with its flag, and the attackers' camps.

use std::fmt::Write;

use yew::prelude::*;

use super::lens::{Lens, Spot, at};
use crate::calc::Drawing;
use crate::calc::paint::{INK, SHINE};
use crate::calc::report::skirmish::{Hex, Stronghold};
use crate::ui::arena::{SIDES, picture};

/// How many steps from the middle the hexagons are marked.
const MARKED: i32 = 6;

/// A tuft on each hexagon, and a tent on each camp.
pub fn ground(stronghold: Option<&Stronghold>, lens: &Lens) -> Html {
    let mut tufts = String::new();
    for q in -MARKED..=MARKED {
        for r in (-MARKED..=MARKED).filter(|r| (q + r).abs() <= MARKED) {
            let [x, y] = lens.spot(Hex { q, r }.point());
            _ = write!(tufts, "M{x} {y}h1");
        }
    }
    let tent = Drawing::icon()
        .shape("currentColor", "M3 41L24 8l21 33z")
        .patch(SHINE, "M5 40L24 10v30z")
        .patch(INK, "M17 41l7-17 7 17z");
    html! {
        <>
            { layer(html! { <path class="field-view-tufts" d={tufts} /> }) }
            for camp in stronghold.iter().flat_map(|stronghold| &stronghold.camps) {
                <div class="field-view-camp arena-left" ~style={at(lens.spot(camp.point()))}>
                    { picture(&tent) }
                </div>
            }
        </>
    }
}

/// Paths whose points are spots, over the whole field.
pub fn layer(paths: Html) -> Html {
    html! {
        <svg class="field-view-layer" viewBox="-5000 -5000 10000 10000" preserveAspectRatio="none">
            { paths }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stronghold: Stronghold,
    /// Of the building and of its flag.
    pub spots: [Spot; 2],
    /// The side that holds it.
    pub holder: usize,
    /// How many defenders are in it.
    pub inside: usize,
}

#[component]
pub fn Site(Props { stronghold, spots, holder, inside }: &Props) -> Html {
    html! {
        <>
            <div class={classes!("field-view-stronghold", SIDES[*holder])} ~style={at(spots[0])}>
                { picture(&stronghold.drawing) }
                if *inside > 0 {
                    <b>{ format!("{inside} inside") }</b>
                }
            </div>
            <div class={classes!("field-view-gate", SIDES[*holder])} ~style={at(spots[1])}>
                { picture(&stronghold.gate_drawing) }
            </div>
        </>
    }
}
