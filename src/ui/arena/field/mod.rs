//! Two armies on their field, from above.

mod army;
mod ground;
mod lens;
mod pawn;
mod scene;

use std::fmt::Write;
use std::sync::Arc;

use yew::prelude::*;

use super::SIDES;
use super::player::{Player, Show};
use super::script::{Entry, Same, Script};
use crate::calc::report::skirmish::{Deed, Skirmish};
use scene::Scene;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub skirmish: Arc<Skirmish>,
    #[prop_or_default]
    pub on_new_fight: Option<Callback<()>>,
    #[prop_or_default]
    pub compact: bool,
}

#[component]
pub fn FieldView(Props { skirmish, on_new_fight, compact }: &Props) -> Html {
    let show = use_memo(skirmish.clone(), |skirmish| {
        let scene = Scene::new(skirmish.clone());
        Show {
            script: Same(script(skirmish).into()),
            scene: Box::new(move |time| scene.at(time)),
            course: html! { <>{ survivors(skirmish, 1) }{ survivors(skirmish, 0) }</> },
            legend: "left standing",
        }
    });
    html! {
        <Player show={Same(show)} class="field-view" compact={*compact} on_new_fight={on_new_fight.clone()} />
    }
}

fn script(skirmish: &Skirmish) -> Script {
    let end = skirmish.duration;
    let opening =
        Entry { class: "arena-miss", text: "The fight begins.".into(), ..Entry::default() };
    let lines = skirmish.lines.iter().map(|(at, text)| Entry {
        at: end.min(*at),
        text: text.clone().into(),
        aside: clock(*at).into(),
        ..Entry::default()
    });
    Script {
        end,
        entries: [opening]
            .into_iter()
            .chain(lines)
            .chain([Entry::outcome(end, &skirmish.outcome)])
            .collect(),
        continuous: true,
        speed: if end <= 120_000 { 4 } else { 8 },
        moment: clock,
    }
}

/// `2:05`.
fn clock(time: u32) -> String {
    let seconds = time / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A line that steps down with each death on one side, to the scale of the larger army.
fn survivors(skirmish: &Skirmish, side: usize) -> Html {
    let size = |side| skirmish.combatants.iter().filter(|one| one.side == side).count();
    let (mut alive, most) = (size(side), size(0).max(size(1)).max(1));
    let height = |alive| 100 - 100 * alive / most;
    let mut line = format!("M0 {}", height(alive));
    for event in &skirmish.events {
        if let Deed::Strikes { target, health_left: 0, .. } = event.deed
            && skirmish.combatants[target].side == side
        {
            alive = alive.saturating_sub(1);
            let x = 1000 * u64::from(event.at) / u64::from(skirmish.duration.max(1));
            _ = write!(line, "H{x}V{}", height(alive));
        }
    }
    html! { <path class={classes!("arena-line", SIDES[side])} d={line + "H1000"} /> }
}
