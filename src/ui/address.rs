//! Keeps the address up with the link, no faster than browsers allow.

use std::cell::Cell;
use std::rc::Rc;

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
    /// When the writes so far will have been paid off.
    rested_at: Cell<f64>,
    /// The link that is yet to be written.
    due: Cell<Option<(String, Timeout)>>,
}

impl Address {
    pub fn new(place: Place) -> Rc<Self> {
        Rc::new(Self { place, rested_at: Cell::new(0.0), due: Cell::new(None) })
    }

    /// As a new entry in history, which only the whole site makes.
    pub fn step(&self, link: &str) {
        self.catch_up();
        self.write(link, self.place == Place::Page);
    }

    pub fn replace(&self, link: &str) {
        self.write(link, false);
    }

    /// After the answer is painted or, in a flood of edits or for a long link, once they stop.
    pub fn follow(self: &Rc<Self>, link: &str) {
        let rested = self.rested_at.get() - browser::now() < BURST * f64::from(INTERVAL);
        let delay = if rested && link.len() <= LONGEST_TO_SHARE { 0 } else { INTERVAL };
        let address = Rc::downgrade(self);
        let catch_up = move || _ = address.upgrade().inspect(|address| address.catch_up());
        self.due.set(Some((link.into(), browser::after(delay, Box::new(catch_up)))));
    }

    /// The user went elsewhere, so an edit that was not written yet no longer belongs there.
    pub fn forget(&self) {
        self.due.take();
    }

    fn catch_up(&self) {
        if let Some((link, _)) = self.due.take() {
            self.replace(&link);
        }
    }

    fn write(&self, link: &str, push: bool) {
        if self.place != Place::Inline {
            self.rested_at.update(|rested| rested.max(browser::now()) + f64::from(INTERVAL));
            browser::write_address(link, push);
        }
    }
}
