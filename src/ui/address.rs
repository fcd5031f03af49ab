//! Keeps the address up with the link, no faster than browsers allow.

use std::cell::{Cell, RefCell};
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
    /// As it was last written or arrived at.
    known: RefCell<String>,
    /// When the writes so far will have been paid off.
    rested_at: Cell<f64>,
    /// The link that is yet to be written.
    due: Cell<Option<(String, Timeout)>>,
}

impl Address {
    pub fn new(place: Place) -> Rc<Self> {
        let (known, rested_at, due) = Default::default();
        Rc::new(Self { place, known, rested_at, due })
    }

    /// The user went here, so an edit that was not written yet no longer belongs.
    pub fn arrive(&self, link: &str) {
        self.due.take();
        self.known.replace(link.into());
    }

    /// As a new entry in history, which only the whole site makes.
    pub fn step(&self, link: &str) {
        self.catch_up();
        if self.place == Place::Page {
            self.pay();
            browser::note_scroll();
        }
        self.write(link, self.place == Place::Page);
    }

    pub fn replace(&self, link: &str) {
        self.write(link, false);
    }

    /// At once or, in a flood of edits or for a long link, now and then.
    pub fn follow(self: &Rc<Self>, link: &str) {
        let timer = self.due.take().map(|(_, timer)| timer);
        let rested = self.rested_at.get() - browser::now() < BURST * f64::from(INTERVAL);
        if rested && link.len() <= LONGEST_TO_SHARE {
            return self.replace(link);
        }
        let timer = timer.unwrap_or_else(|| {
            let address = Rc::downgrade(self);
            let catch_up = move || _ = address.upgrade().inspect(|address| address.catch_up());
            browser::after(INTERVAL, Box::new(catch_up))
        });
        self.due.set(Some((link.into(), timer)));
    }

    fn catch_up(&self) {
        // Back changes the address some time before the page is told.
        if let Some((link, _)) = self.due.take()
            && *self.known.borrow() == browser::address()
        {
            self.replace(&link);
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
