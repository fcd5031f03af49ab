//! Events that the whole app hears.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

use crate::ui::context::{Host, Place};

/// Listens on the whole window, unless that is somebody else's.
pub fn listen(host: &Host, event: &'static str, on: impl Fn(&Event) + 'static) -> EventListener {
    let target: EventTarget =
        if host.place == Place::Inline { host.element.clone().into() } else { window().into() };
    EventListener::new_with_options(
        &target,
        event,
        EventListenerOptions::enable_prevent_default(),
        on,
    )
}

/// The nearest element at or above an event's target that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
