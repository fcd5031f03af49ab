//! The browser's storage. `gloo::storage` throws when it is denied.

use gloo::utils::window;

use crate::state::saved::Storage;

pub struct BrowserStorage(web_sys::Storage);

impl BrowserStorage {
    /// What outlasts the tab; `None` if it is denied.
    pub fn local() -> Option<Self> {
        window().local_storage().ok().flatten().map(Self)
    }

    /// What outlasts only a reload.
    pub fn of_tab() -> Option<Self> {
        window().session_storage().ok().flatten().map(Self)
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|at| self.0.key(at).ok().flatten()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }
}
