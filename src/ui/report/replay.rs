//! The live fight log: plays a replay blow by blow while the health bars drain.

use gloo::timers::callback::Timeout;

use super::Held;
use crate::calc::count;
use crate::calc::report::{Block, Blow, Bout, Fighter, Replay};
use crate::ui::app::Msg;
use crate::ui::browser;
use crate::ui::dom::{El, On, button, control, css_percent, div, el, find, nothing, text};
use crate::ui::form::{Pick, select};
use crate::ui::island::Local;
use crate::ui::page::change;

/// Milliseconds a blow, and what that is called. The game strikes once a second.
const SPEEDS: [(&str, &str); 4] = [("1000", "1×"), ("500", "2×"), ("250", "4×"), ("60", "16×")];

#[derive(Default)]
pub struct Player {
    /// What is being played, to notice when the inputs bring another fight.
    replay: Option<Replay>,
    /// Blows shown so far, over all bouts.
    shown: usize,
    paused: bool,
    delay: Option<u32>,
    next_blow: Option<Timeout>,
}

pub fn view(held: &Held, player: &Local<Player>) -> Option<El> {
    let Block::Replay(replay) = held.block()? else { return None };
    let total: usize = replay.bouts.iter().map(|bout| bout.blows.len()).sum();
    let (shown, playing, delay) = player.with(|state| {
        if state.replay.as_ref() != Some(replay) {
            let shown = if browser::prefers_reduced_motion() { total } else { total.min(1) };
            *state = Player { replay: Some(replay.clone()), shown, next_blow: None, ..*state };
        }
        let (playing, delay) = (!state.paused && state.shown < total, state.delay.unwrap_or(500));
        if !playing {
            state.next_blow = None;
        } else if state.next_blow.is_none() {
            let player = player.clone();
            let strike = move || {
                player.with(|state| (state.shown, state.next_blow) = (state.shown + 1, None));
                player.redraw();
            };
            state.next_blow = Some(browser::after(delay, Box::new(strike)));
        }
        (state.shown.min(total), playing, delay)
    });
    // Scrolling lays the page out at once, so not for a new fight's one line.
    if shown > 1 {
        player.after_render(|root| {
            _ = find(root, "[role=log]").map(|log| log.set_scroll_top(1 << 30))
        });
    }

    let mut log = el("div", "log").attr("role", "log").label(replay.title).attr("tabindex", "0");
    let mut bars = div("health");
    let mut left = shown;
    for bout in &replay.bouts {
        let blows = &bout.blows[..left.min(bout.blows.len())];
        left -= blows.len();
        for (at, blow) in blows.iter().enumerate() {
            log.push(line(bout, at, blow));
        }
        if blows.len() == bout.blows.len() {
            log.push(text("p", "outcome", &bout.outcome));
        }
        if left == 0 {
            bars = bars.child(health(bout, 0, blows)).child(health(bout, 1, blows));
            break;
        }
    }
    // A log that spoke every blow would drown the answer. It is there to be read.
    let log = log.attr("aria-live", "off");
    Some(
        div("replay")
            .child(bars)
            .child(controls(held, player, playing, shown == total, delay))
            .child(log),
    )
}

fn controls(held: &Held, player: &Local<Player>, playing: bool, ended: bool, delay: u32) -> El {
    let label = if playing {
        "Pause"
    } else if ended {
        "Replay"
    } else {
        "Play"
    };
    let play = player.handler(move |state, _| {
        state.paused = playing;
        if ended {
            state.shown = 0;
        }
    });
    let step = player.handler(move |state, _| {
        state.paused = true;
        state.shown = if ended { 1 } else { state.shown + 1 };
    });
    let skip = player.handler(|state, _| state.shown = usize::MAX / 2);
    let speed =
        select("speed", &SPEEDS.map(|(delay, name)| Pick::new(delay, name)), &delay.to_string())
            .label("Speed")
            .on(
                On::onchange,
                player.handler(|state, event| {
                    (state.delay, state.next_blow) = (control(event).value().parse().ok(), None);
                }),
            );
    let page = &held.page;
    let seed = page.scenario().field("seed").filter(|_| !page.is_locked("seed"));
    let another = seed.map_or_else(nothing, |seed| {
        let next = (seed.value.unwrap_or_default().floor() + 1) % crate::calc::typed::LARGEST;
        let reseed = page.passes(Msg::Type, change("seed", &next.to_string()));
        button("", "New fight").click(player.handler(move |state, event| {
            state.paused = false;
            reseed(event);
        }))
    });
    div("buttons")
        .child(button("primary", label).click(play))
        .child(button("", "Step").click(step))
        .child(button("", "Skip to end").click(skip))
        .child(speed)
        .child(another)
}

fn health(bout: &Bout, side: usize, blows: &[Blow]) -> El {
    let Fighter { name, health, max_health, .. } = &bout.fighters[side];
    let now =
        blows.iter().rfind(|blow| blow.striker != side).map_or(*health, |blow| blow.health_left);
    let width = css_percent(f64::from(now) / f64::from(*max_health));
    let numbers = format!("{} / {}", count(now.into()), count((*max_health).into()));
    div("")
        .child(text("b", "", name))
        .child(div("track").child(div("").style(&format!("width:{width}"))))
        .child(text("span", "quiet", &numbers))
}

fn line(bout: &Bout, at: usize, blow: &Blow) -> El {
    let (striker, target) = (&bout.fighters[blow.striker], &bout.fighters[1 - blow.striker]);
    let words = match blow.hit {
        Some(hit) => format!(
            "{}. {} hits: roll {}, defense {}%, damage {}, health left {}.",
            at + 1,
            striker.name,
            count(hit.roll.into()),
            target.defense,
            count(hit.damage.into()),
            count(blow.health_left.into())
        ),
        None => format!("{}. {} strikes: evaded.", at + 1, striker.name),
    };
    let classes = [["a evaded", "a"], ["b evaded", "b"]];
    text("p", classes[blow.striker][usize::from(blow.hit.is_some())], &words)
}
