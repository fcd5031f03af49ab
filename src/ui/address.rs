//! Keeps the address up with the link, no faster than browsers allow.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;

use super::browser;
use super::host::Place;
use crate::calc::link::LONGEST_TO_SHARE;

/// Safari throws after 100 changes of the address in 30 seconds. A burst of this many, and one
/// more every `INTERVAL` ms, stays below that.
const BURST: f64 = 25.0;
const INTERVAL: u32 = 420;

pub struct Address {
    place: Place,
    /// As it was last written or arrived at.
    known: RefCell<String>,
    /// When the writes so far will have been paid off.
    rested_at: Cell<f64>,
    /// The link that is yet to be written.
    due: Cell<Option<(String, Timeout)>>,
    key_is_down: Cell<bool>,
}

impl Address {
    pub fn new(place: Place) -> Rc<Self> {
        let (known, rested_at, due, key_is_down) = Default::default();
        Rc::new(Self { place, known, rested_at, due, key_is_down })
    }

    /// A write can take a few milliseconds, so a keystroke's waits until the key is let go.
    pub fn watch_keys(self: &Rc<Self>) -> [EventListener; 2] {
        let (pressed, released) = (self.clone(), self.clone());
        let release = move || {
            released.key_is_down.set(false);
            if let Some((link, timer)) = released.due.take() {
                released.write_soon(link, Some(timer));
            }
        };
        [
            browser::on_window("keydown", Box::new(move || pressed.key_is_down.set(true))),
            browser::on_window("keyup", Box::new(release)),
        ]
    }

    /// The user went here, so an edit that was not written yet no longer belongs.
    pub fn arrive(&self, link: &str) {
        self.due.take();
        self.known.replace(link.into());
    }

    /// As a new entry in history, which only the whole site makes.
    pub fn step(&self, link: &str) {
        self.catch_up();
        if self.place == Place::Page && browser::note_scroll() {
            self.pay();
        }
        self.write(link, self.place == Place::Page);
    }

    pub fn replace(&self, link: &str) {
        self.write(link, false);
    }

    /// After an edit.
    pub fn follow(self: &Rc<Self>, link: &str) {
        if self.place != Place::Inline {
            self.write_soon(link.into(), self.due.take().map(|(_, timer)| timer));
        }
    }

    /// In a flood of edits or for a long link, the write waits for a timer, which may be running.
    fn write_soon(self: &Rc<Self>, link: String, timer: Option<Timeout>) {
        let rested = self.rested_at.get() - browser::now() < BURST * f64::from(INTERVAL);
        if rested && link.len() <= LONGEST_TO_SHARE && !self.key_is_down.get() {
            return self.write_edit(&link);
        }
        let timer = timer.unwrap_or_else(|| {
            let address = Rc::downgrade(self);
            let catch_up = move || _ = address.upgrade().inspect(|address| address.catch_up());
            browser::after(INTERVAL, Box::new(catch_up))
        });
        self.due.set(Some((link, timer)));
    }

    fn catch_up(&self) {
        if let Some((link, _)) = self.due.take() {
            self.write_edit(&link);
        }
    }

    fn write_edit(&self, link: &str) {
        // Back changes the address some time before the page is told.
        if *self.known.borrow() == browser::address() {
            self.replace(link);
        }
    }

    fn write(&self, link: &str, push: bool) {
        if self.place != Place::Inline {
            self.pay();
            browser::write_address(link, push);
            self.known.replace(browser::address());
        }
    }

    fn pay(&self) {
        self.rested_at.update(|rested| rested.max(browser::now()) + f64::from(INTERVAL));
    }
}
