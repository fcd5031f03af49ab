//! A button that removes itself would drop the keyboard's focus to the top of the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::find;

/// What had the focus before a redraw, and the part of the page around it.
pub struct Focus(HtmlElement, HtmlElement);

impl Focus {
    pub fn within(app: &Element) -> Option<Self> {
        let button = find(app, "button:focus")?;
        let part = button.closest(".field, .block, .tools, .main").ok()??;
        Some(Self(button, part.unchecked_into()))
    }

    /// If the button is gone, the part takes the focus.
    pub fn keep(self) {
        if !self.0.is_connected() {
            _ = self.1.set_attribute("tabindex", "-1");
            _ = self.1.focus();
        }
    }
}
