//! The keyboard's focus.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// The parts of the page that can take the focus of something in them.
const PARTS: &str = ".field, .block, .tool, .tools, .answer, .main, .shell";

/// Focuses the first match within `root`.
pub fn focus_on(root: &Element, selector: &str) {
    if let Ok(Some(element)) = root.query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// A button that removes itself would drop the focus to the top of the page. With the returned
/// `onfocusin`, the nearest part around it that is left after a redraw takes the focus instead.
#[hook]
pub fn use_kept_focus() -> Callback<FocusEvent> {
    let around = use_mut_ref(Vec::<Element>::new);
    let noted = around.clone();
    use_effect(move || {
        let left = around.borrow().iter().position(|element| element.is_connected());
        let is_dropped =
            gloo::utils::document().active_element().is_none_or(|it| it.tag_name() == "BODY");
        if let (Some(left @ 1..), true) = (left, is_dropped) {
            let part: HtmlElement = around.take().swap_remove(left).unchecked_into();
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            part.set_tab_index(-1);
            _ = part.focus_with_options(&options);
        }
    });
    Callback::from(move |event: FocusEvent| {
        let outer = |element: &Element| element.parent_element()?.closest(PARTS).ok()?;
        noted.replace(std::iter::successors(event.target_dyn_into(), outer).collect());
    })
}
