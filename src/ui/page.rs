//! What every view is given: the state as it stands, and a way to ask for changes.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};
use yew::html::Scope;

use super::app::{App, Msg};
use super::dom::{El, control, el, text};
use super::draft::Draft;
use super::host::Host;
use super::island::timed;
use super::timing::{Edition, Timing};
use super::tools::Tool;
use super::turns::Turns;
use crate::calc::what_if::compare;
use crate::calc::{Link, Report};

pub struct Page {
    pub host: Rc<Host>,
    pub scope: Scope<App>,
    pub draft: Draft,
    /// The form and messages of the present inputs.
    pub form: Rc<Report>,
    /// The last report that had an answer.
    pub answer: Option<Rc<Report>>,
    /// Whether `answer` is for other inputs than the present ones.
    pub stale: bool,
    pub progress: Option<f64>,
    pub notice: Option<Rc<Notice>>,
    pub tool: Option<Tool>,
    /// Changes when a link is opened, as against edited.
    pub openings: u32,
    /// `None` if the page is to be drawn whole.
    pub turns: Option<Rc<Turns>>,
    /// How many parts have asked for a turn.
    pub places: Cell<u32>,
}

/// What the form says about the last thing done to an input.
pub struct Notice {
    /// Empty if it is about the link as a whole.
    pub key: String,
    pub lines: Vec<String>,
    pub refused: bool,
}

impl Notice {
    pub fn of(key: &str, mut lines: Vec<String>, fitted: &[String]) -> Option<Rc<Self>> {
        if !fitted.is_empty() {
            lines.push(format!("To fit, {}.", fitted.join("; ")));
        }
        (!lines.is_empty()).then(|| Rc::new(Self { key: key.into(), lines, refused: false }))
    }

    pub fn refusal(key: &str, why: String) -> Option<Rc<Self>> {
        let lines = vec![why, "Nothing was changed.".into()];
        Some(Rc::new(Self { key: key.into(), lines, refused: true }))
    }

    pub fn view(&self) -> El {
        let class = if self.refused { "message error" } else { "message notice" };
        text("p", class, &self.lines.join(" ")).attr("role", "alert")
    }
}

/// One input's new raw value.
pub fn change(key: &str, raw: &str) -> Link {
    let mut changes = Link::default();
    changes.set_raw(key, raw);
    changes
}

impl Page {
    pub fn send(&self, message: Msg) {
        self.scope.send_message(message);
    }

    /// An event handler that sends a message. It holds no report, so an old page is freed at once.
    pub fn sends<F: Fn(&Event) -> Msg>(&self, message: F) -> impl Fn(&Event) + use<F> {
        let scope = self.scope.clone();
        move |event| scope.send_message(message(event))
    }

    /// Sets an input to its control's value, by `Msg::Type` or `Msg::Pick`.
    pub fn sets(&self, key: &str, how: fn(Link) -> Msg) -> impl Fn(&Event) + use<> {
        let key = key.to_owned();
        self.sends(move |event| {
            how(change(&key, &crate::calc::link::encode(&control(event).value())))
        })
    }

    /// Sends a message that holds a link.
    pub fn passes(&self, how: fn(Link) -> Msg, link: Link) -> impl Fn(&Event) + use<> {
        self.sends(move |_| how(link.clone()))
    }

    /// A part that appears after the answer and the parts above it. With an edition, it waits for its
    /// turn at every change too; without, it then follows the page at once.
    pub fn in_turn(&self, edition: Option<Edition>, view: Box<dyn Fn() -> El>) -> El {
        self.places.update(|places| places + 1);
        let turn = self.turns.clone().map(|turns| (turns, self.places.get()));
        timed(Timing { turn, edition }, view)
    }

    /// The scenario that the form shows.
    pub fn scenario(&self) -> &Report {
        self.draft.part(&self.form)
    }

    pub fn is_comparing(&self) -> bool {
        compare::second(&self.draft.link).is_some()
    }

    pub fn is_locked(&self, key: &str) -> bool {
        self.draft.is_fixed(key)
    }

    pub fn is_hidden(&self, key: &str) -> bool {
        self.draft.lists("hide", key)
    }

    /// The message that follows a link of a report here, or `None` if it needs the full site: an
    /// embed stays on its calculator, and keeps its locked inputs.
    pub fn way_to(&self, link: &Link) -> Option<fn(Link) -> Msg> {
        if link.calculator != self.draft.link.calculator {
            return (!self.host.is_embed()).then_some(Msg::Open);
        }
        let keeps = |field: &crate::calc::input::Field| {
            !self.is_locked(&field.key) || link.raw(&field.key) == field.raw
        };
        self.scenario().fields.iter().all(keeps).then_some(Msg::Show)
    }

    /// An anchor for a link of a report.
    pub fn link(&self, class: &'static str, link: &Link) -> El {
        let text = link.to_string();
        let link = link.clone();
        match self.way_to(&link) {
            Some(how) => self.anchor(class, &text, Box::new(move || how(link.clone()))),
            None => self.full_site(class, &text),
        }
    }

    pub fn full_site(&self, class: &'static str, link: &str) -> El {
        el("a", class)
            .attr("href", &self.host.url(link))
            .attr("target", "_blank")
            .attr("rel", "noopener")
    }

    /// An anchor that the app follows itself, unless the user asks for a new tab or window.
    pub fn anchor(&self, class: &'static str, link: &str, message: Box<dyn Fn() -> Msg>) -> El {
        let scope = self.scope.clone();
        el("a", class).attr("href", &self.host.url(link)).click(move |event| {
            let click: &MouseEvent = event.unchecked_ref();
            if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
                event.prevent_default();
                scope.send_message(message());
            }
        })
    }
}
