//! Where the app runs, and what that means for its address.

use std::cell::Cell;

use web_sys::Element;

use super::browser;

/// Safari throws after 100 changes of the address in 30 seconds. A burst of this many, and one
/// more every `WRITE_INTERVAL` ms, stays below that.
const WRITE_BURST: f64 = 25.0;
pub const WRITE_INTERVAL: u32 = 420;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// The whole site, with history and storage.
    Page,
    /// One calculator in a frame: an address of its own, but its host's history.
    Frame,
    /// One calculator inside somebody else's page: nothing of its own.
    Inline,
}

pub struct Host {
    pub place: Place,
    /// The address that shared links start with.
    pub site: String,
    pub element: Element,
    /// When the writes so far will have been paid off.
    rested_at: Cell<f64>,
}

impl Host {
    pub fn new(place: Place, site: &str, element: Element) -> Self {
        Self { place, site: site.into(), element, rested_at: Cell::new(0.0) }
    }

    pub fn is_embed(&self) -> bool {
        self.place != Place::Page
    }

    pub fn url(&self, link: &str) -> String {
        format!("{}#/{link}", self.site)
    }

    pub fn may_write_now(&self) -> bool {
        self.rested_at.get() - browser::now() < WRITE_BURST * f64::from(WRITE_INTERVAL)
    }

    /// `step` asks for a history entry, which only the whole site makes.
    pub fn write(&self, link: &str, step: bool) {
        if self.place != Place::Inline {
            self.rested_at
                .set(self.rested_at.get().max(browser::now()) + f64::from(WRITE_INTERVAL));
            browser::write_address(link, step && self.place == Place::Page);
        }
    }
}
