// Starts the app in index.html, as the whole page or as an embed.

import init, { mount } from "reckoner-wasm";
import { alertIn, watchPanics } from "./alerts.js";
import { followHost, reportHeight } from "./frame.js";
import { asTheme } from "./look.js";

const app = /** @type {HTMLElement} */ (document.querySelector(".reckoner-app"));
const query = new URLSearchParams(location.search);
const place = query.has("embed") ? "frame" : "page";
const hasHost = place === "frame" && parent !== window;

/**
 * A sandboxed frame and a page opened from disk have no origin, so they may run a script of the
 * site but not fetch a file from it.
 * @returns {Promise<BufferSource>}
 */
function wasmFromScript() {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = FILES.wasmScript;
    script.onload = () => resolve(Uint8Array.from(atob(script.dataset.wasm ?? ""), (c) => c.charCodeAt(0)));
    script.onerror = () => reject(new Error("the download failed"));
    document.head.append(script);
  });
}

/** @param {RequestCache} cache */
async function loadWasm(cache) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly switched off");
  const source = await fetch(FILES.wasm, { cache }).catch(wasmFromScript);
  if (source instanceof Response && !source.ok) throw new Error(`the server answered ${source.status}`);
  await init({ module_or_path: source });
}

function start() {
  watchPanics(app, () => location.href);
  app.replaceChildren();
  if (hasHost) reportHeight(app);
  mount(app, place, "", location.href.replace(/[?#].*/, ""));
  if (place === "page") keepOffline();
}

async function keepOffline() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP, private windows and denied storage have no service worker; the site works without.
  }
}

const theme = asTheme(query.get("theme"));
if (theme) app.dataset.theme = theme;
app.dataset.place = place;
if (hasHost) followHost(app, theme);

loadWasm("default")
  // The browser's cache would hand out a damaged download for as long as the host told it to.
  .catch(() => loadWasm("reload"))
  .then(start, (error) => alertIn(app, `Reckoner could not load its WebAssembly: ${error.message}. Reload the page to try again.`));
