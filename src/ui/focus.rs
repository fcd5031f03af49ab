//! A button or link that removes itself would drop the keyboard's focus to the top of the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::dom::find;

/// What had the focus before a redraw, then ever larger parts of the page around it.
pub struct Focus([Element; 3]);

impl Focus {
    pub fn within(app: &Element) -> Option<Self> {
        let focused = find(app, ":is(a, button):focus")?;
        let around = |parts| focused.closest(parts).ok().flatten();
        let (near, far) = (around(".field, .block, .tools, .main")?, around(".results, .main")?);
        Some(Self([focused.into(), near, far]))
    }

    /// If it is gone, the nearest part that is left takes the focus.
    pub fn keep(self) {
        if let Some(left @ 1..) = self.0.iter().position(|element| element.is_connected()) {
            let (part, options) =
                (self.0[left].unchecked_ref::<HtmlElement>(), FocusOptions::new());
            options.set_prevent_scroll(true);
            _ = part.set_attribute("tabindex", "-1");
            _ = part.focus_with_options(&options);
        }
    }
}
