//! Where in a fight the player stands, and the clock that moves it on.

use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::script::{BEAT, Same, Script};

/// After a stall the fight goes on from where it was, and does not jump.
const LONGEST_FRAME: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// From the start, if it has ended.
    Play,
    Pause,
    /// Plays whichever fight comes next.
    Resume,
    Step,
    Skip,
    Seek(u32),
    Speed(u32),
    Advance(u32),
}

#[derive(Clone, PartialEq)]
pub struct Playback {
    script: Same<Script>,
    pub time: u32,
    paused: bool,
    chosen_speed: Option<u32>,
}

impl Playback {
    fn new(script: &Same<Script>) -> Self {
        let time = if prefers_reduced_motion() { script.end } else { 0 };
        Self { script: script.clone(), time, paused: false, chosen_speed: None }
    }

    /// Another fight starts afresh, but keeps the user's pause and speed.
    fn of(&self, script: &Same<Script>) -> Self {
        if self.script == *script {
            return self.clone();
        }
        Self { paused: self.paused, chosen_speed: self.chosen_speed, ..Self::new(script) }
    }

    pub fn ended(&self) -> bool {
        self.time >= self.script.end
    }

    pub fn playing(&self) -> bool {
        !self.paused && !self.ended()
    }

    pub fn speed(&self) -> u32 {
        self.chosen_speed.unwrap_or(self.script.speed)
    }
}

impl Reducible for Playback {
    type Action = (Same<Script>, Command);

    fn reduce(self: Rc<Self>, (script, command): Self::Action) -> Rc<Self> {
        let mut next = self.of(&script);
        let from = if next.ended() { 0 } else { next.time };
        match command {
            Command::Play => (next.time, next.paused) = (from, false),
            Command::Pause => next.paused = true,
            Command::Resume => next.paused = false,
            Command::Step => (next.time, next.paused) = (script.after(from), true),
            Command::Skip => next.time = script.end,
            Command::Seek(time) => (next.time, next.paused) = (time, true),
            Command::Speed(speed) => next.chosen_speed = Some(speed),
            Command::Advance(by) => {
                next.time = next.time.saturating_add(by * script.haste(next.time))
            }
        }
        next.time = next.time.min(script.end);
        next.into()
    }
}

/// Plays a script for as long as somebody can see it.
#[hook]
pub fn use_playback(script: &Same<Script>, in_view: bool) -> (Playback, Callback<Command>) {
    let state = use_reducer(|| Playback::new(script));
    let playback = state.of(script);
    let dispatcher = state.dispatcher();
    let send = use_callback(script.clone(), move |command, script| {
        dispatcher.dispatch((script.clone(), command));
    });
    let running = (in_view && playback.playing()).then(|| playback.clone());
    use_beats(running.clone().filter(|_| !script.continuous), send.clone());
    use_frames(running.filter(|_| script.continuous), send.clone());
    (playback, send)
}

#[hook]
fn use_beats(running: Option<Playback>, send: Callback<Command>) {
    use_effect_with(running, move |running| {
        let timer = running.as_ref().map(|playback| {
            Timeout::new(BEAT / playback.speed(), move || send.emit(Command::Advance(BEAT)))
        });
        move || drop(timer)
    });
}

#[hook]
fn use_frames(running: Option<Playback>, send: Callback<Command>) {
    let last_frame = use_mut_ref(|| None::<f64>);
    use_effect_with(running, move |running| {
        if running.is_none() {
            last_frame.take();
        }
        let frame = running.as_ref().map(Playback::speed).map(|speed| {
            request_animation_frame(move |now| {
                let passed = now - last_frame.replace(Some(now)).unwrap_or(now);
                // At least 1, since only a change asks for the next frame.
                send.emit(Command::Advance(
                    (passed.round() as u32).clamp(1, LONGEST_FRAME) * speed,
                ));
            })
        });
        move || drop(frame)
    });
}

fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
