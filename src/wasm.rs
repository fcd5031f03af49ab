//! What the site's wasm exports. It has no start function: `boot.js` and `api.js` call these.
#![cfg(target_arch = "wasm32")]

use reckoner::calc::lazy::{DownloadFailed, Lazy, load_all};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What only programs ask for.
struct Api {
    evaluate: fn(&str) -> Result<JsValue, JsValue>,
    describe: fn(&str) -> Result<JsValue, JsValue>,
    reference: fn() -> Result<JsValue, JsValue>,
}

static API: Lazy<&Api> = reckoner::lazy!(
    api,
    &'static Api,
    &Api {
        evaluate: |link| plain(&reckoner::evaluate(link)),
        describe: |link| plain(&reckoner::describe(link)),
        reference: || plain(&reckoner::export::reference::pages()),
    }
);

fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn failure(_: DownloadFailed) -> JsError {
    JsError::new("the download of a part failed")
}

/// Downloads the code that [`evaluate`], [`describe`] and [`reference`] need.
///
/// # Errors
/// If a download fails.
#[wasm_bindgen(js_name = prepareApi)]
pub async fn prepare_api() -> Result<(), JsError> {
    load_all([reckoner::code(), vec![&API]].concat()).await.map_err(failure)
}

/// The report of a link, as a plain object.
///
/// # Errors
/// None for any link: what is wrong with one is in the report.
#[wasm_bindgen]
pub fn evaluate(link: &str) -> Result<JsValue, JsValue> {
    (API.get().evaluate)(link)
}

/// The inputs and figures of a link's calculator, as a plain object.
///
/// # Errors
/// None for any link.
#[wasm_bindgen]
pub fn describe(link: &str) -> Result<JsValue, JsValue> {
    (API.get().describe)(link)
}

/// What the plain pages say. Only the build asks.
///
/// # Errors
/// None.
#[wasm_bindgen]
pub fn reference() -> Result<JsValue, JsValue> {
    (API.get().reference)()
}

/// Downloads the code that [`mount`] needs for these arguments.
///
/// # Errors
/// If a download fails.
#[wasm_bindgen]
pub async fn prepare(place: &str, link: &str) -> Result<(), JsError> {
    reckoner::ui::prepare(place, link).await.map_err(failure)
}

/// A running app.
#[wasm_bindgen]
pub struct Mounted(reckoner::ui::Mounted);

#[wasm_bindgen]
impl Mounted {
    /// Takes the app off the page.
    pub fn unmount(self) {
        self.0.unmount();
    }
}

/// Starts the app in an empty element: as the `page`, in a `frame`, or `inline` with `link`.
#[wasm_bindgen]
pub fn mount(element: web_sys::Element, place: &str, link: &str, site: &str) -> Mounted {
    Mounted(reckoner::ui::mount(element, place, link, site))
}
