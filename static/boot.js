// Starts the app in index.html, as the whole page or as an embed.

import init, { mount, prepare } from "reckoner-wasm";
import { alertIn, watchPanics } from "./alerts.js";
import { scriptOf } from "./assets.js";
import { followHost, reportHeight } from "./frame.js";
import { asTheme } from "./look.js";
import { Parts, useFile } from "./parts.js";

const app = /** @type {HTMLElement} */ (document.querySelector(".reckoner-app"));
const query = new URLSearchParams(location.search);
const place = query.has("embed") ? "frame" : "page";
const hasHost = place === "frame" && parent !== window;

/**
 * A sandboxed frame and a page opened from disk have no origin, so they may run a script of the
 * site but not fetch a file from it.
 * @param {string} path
 * @returns {Promise<Response>}
 */
function wasmFromScript(path) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = scriptOf(path);
    script.onload = () => {
      const bytes = Uint8Array.from(atob(script.dataset.wasm ?? ""), (c) => c.charCodeAt(0));
      resolve(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
      script.remove();
    };
    script.onerror = () => reject(new Error("the download failed"));
    document.head.append(script);
  });
}

/** @type {import("./parts.js").Read} */
function read(path, cache) {
  return fetch(path, { cache }).catch(() => wasmFromScript(path));
}

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** The service worker keeps all parts in one file. @param {string} part */
function packOf(part) {
  return FILES.packs[isKeptOffline() ? "everything" : part];
}

async function loadWasm() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly switched off");
  const parts = new Parts(read, packOf);
  // A guess, so that the calculator comes beside the main wasm and not after it.
  const [, game, calculator] = location.hash.split(/[/?]/);
  const likely = [calculator, game].find((name) => Object.hasOwn(FILES.packs, name));
  if (likely) parts.download(likely).catch(() => {});
  parts.serve(await useFile(read, FILES.wasm, (response) => init({ module_or_path: response })));
  await prepare(place, "");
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

loadWasm().then(start, (error) => alertIn(app, `Reckoner could not load its WebAssembly: ${error.message}. Reload the page to try again.`));
