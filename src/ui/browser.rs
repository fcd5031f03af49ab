//! All that touches the address, history, storage, clipboard and files. Any of them may be
//! denied, in a sandboxed frame above all, so nothing here throws.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, Storage, Url};

use crate::calc::text;

/// The link in the address.
pub fn address() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches(['#', '/']).into()
}

/// Puts a link in the address, as a new history entry if `push` is set.
pub fn write_address(link: &str, push: bool) {
    let Ok(history) = window().history() else { return };
    let url = format!("#/{link}");
    // Browsers refuse these when they come too fast; the next one then catches up.
    _ = if push && address() != link {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    };
}

/// Notes in the present history entry how far the page is scrolled. True if that took a write.
pub fn note_scroll() -> bool {
    let (Ok(history), Ok(down)) = (window().history(), window().scroll_y()) else { return false };
    down != noted_scroll().unwrap_or(0.0) && history.replace_state(&down.into(), "").is_ok()
}

pub fn noted_scroll() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

pub fn on_window(event: &'static str, handler: Box<dyn Fn()>) -> EventListener {
    EventListener::new(&window(), event, move |_| handler())
}

/// Dropping the timeout cancels it.
pub fn after(milliseconds: u32, action: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(milliseconds, action)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn open_tab(url: &str) {
    _ = window().open_with_url_and_target_and_features(url, "_blank", "noopener");
}

pub fn scroll_to(down: f64) {
    window().scroll_to_with_x_and_y(0.0, down);
}

/// In milliseconds.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Tells `done` whether the text reached the clipboard.
pub fn copy(text: &str, done: Box<dyn FnOnce(bool)>) {
    let clipboard = window().navigator().clipboard();
    // Pages on plain HTTP have none.
    if clipboard.is_undefined() {
        return done(false);
    }
    settle(clipboard.write_text(text), Box::new(|result| done(result.is_some())));
}

pub fn read_file(file: &File, done: Box<dyn FnOnce(Result<String, String>)>) {
    // One byte past the limit is enough to know that a file is too large.
    let Ok(start) = file.slice_with_i32_and_i32(0, text::LARGEST_FILE as i32 + 1) else { return };
    let decode = |buffer: Option<JsValue>| match buffer {
        Some(buffer) => text::decode(&Uint8Array::new(&buffer).to_vec()),
        None => Err("The browser could not read this file.".into()),
    };
    settle(start.array_buffer(), Box::new(move |buffer| done(decode(buffer))));
}

fn settle(promise: js_sys::Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move { done(JsFuture::from(promise).await.ok()) });
}

pub fn download(name: &str, content: &str) {
    let save = || {
        let blob = Blob::new_with_str_sequence(&Array::of1(&content.into()))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &url)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        Url::revoke_object_url(&url)
    };
    _ = save();
}

/// The browser's local storage.
pub struct Store(Storage);

impl Store {
    /// `None` if it is denied.
    pub fn open() -> Option<Self> {
        window().local_storage().ok().flatten().map(Self)
    }

    pub fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|at| self.0.key(at).ok().flatten()).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    /// False if there is no room.
    pub fn set(&self, key: &str, value: &str) -> bool {
        self.0.set_item(key, value).is_ok()
    }

    pub fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }
}
