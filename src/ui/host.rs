//! Where the app runs.

use web_sys::Element;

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
}

impl Host {
    pub fn is_embed(&self) -> bool {
        self.place != Place::Page
    }

    pub fn url(&self, link: &str) -> String {
        format!("{}#/{link}", self.site)
    }
}
