//! The address, storage, clipboard and files. Any of them may be denied, in a sandboxed frame above
//! all, so nothing here throws.

pub mod address;
pub mod files;
pub mod storage;

use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

/// In milliseconds.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn open_tab(url: &str) {
    _ = window().open_with_url_and_target_and_features(url, "_blank", "noopener");
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // Pages on plain HTTP have none.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
