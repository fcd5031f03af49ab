//! Whether an element is on the screen.

use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};
use yew::prelude::*;

/// `None` until the browser has looked.
#[hook]
pub fn use_visibility(node: &NodeRef) -> Option<bool> {
    let visible = use_state_eq(|| None);
    let setter = visible.setter();
    use_effect_with(node.clone(), move |node| {
        let seen = Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(
            move |entries: Vec<IntersectionObserverEntry>| {
                setter.set(entries.last().map(IntersectionObserverEntry::is_intersecting));
            },
        );
        let observer = IntersectionObserver::new(seen.as_ref().unchecked_ref()).ok();
        if let Some((observer, element)) = observer.as_ref().zip(node.cast()) {
            observer.observe(&element);
        }
        move || {
            observer.inspect(IntersectionObserver::disconnect);
            drop(seen);
        }
    });
    *visible
}
