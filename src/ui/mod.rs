//! The page. Views are functions of a report; [`app::App`] holds the state.

mod address;
mod app;
mod attributes;
mod browser;
mod calculator;
mod dom;
mod draft;
mod focus;
mod form;
mod host;
mod island;
mod memory;
mod page;
mod report;
mod runner;
mod site;
mod timing;
mod tools;
mod turns;

use std::rc::Rc;

use host::{Host, Place};

/// A running app.
pub struct Mounted(yew::AppHandle<app::App>);

impl Mounted {
    /// Takes the app off the page. Dropping leaves it running, since JavaScript's collector does that.
    pub fn unmount(self) {
        self.0.destroy();
    }
}

/// Starts the app in `element`. `place` is `page`, `frame` or `inline`; the first two take their
/// link from the address. `site` is the address that shared links start with.
pub fn mount(element: web_sys::Element, place: &str, link: &str, site: &str) -> Mounted {
    let place = match place {
        "page" => Place::Page,
        "frame" => Place::Frame,
        _ => Place::Inline,
    };
    let link = if place == Place::Inline { link.into() } else { browser::address() };
    let host = Rc::new(Host { place, site: site.into(), element: element.clone() });
    Mounted(yew::Renderer::with_root_and_props(element, app::Props { host, link }).render())
}
