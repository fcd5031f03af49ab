// Starts the app in index.html, as the whole page or as an embed.

import init, { mount } from "reckoner-wasm";
import { joinHost } from "./frame.js";

const app = /** @type {HTMLElement} */ (document.querySelector(".reckoner-app"));
const query = new URLSearchParams(location.search);
const place = query.has("embed") ? "frame" : "page";

/** @param {...(string | Node)} content */
function alertWith(...content) {
  const message = document.createElement("p");
  message.className = "boot-message";
  message.setAttribute("role", "alert");
  message.append(...content);
  app.replaceChildren(message);
}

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

async function loadWasm() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly switched off");
  const source = await fetch(FILES.wasm).catch(wasmFromScript);
  if (source instanceof Response && !source.ok) throw new Error(`the server answered ${source.status}`);
  await init({ module_or_path: source });
}

/** A panic leaves the wasm unusable: say so, rather than show a form that no longer answers. @param {unknown} error */
function reportPanic(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  const link = document.createElement("a");
  link.href = link.textContent = location.href;
  link.target = "_blank";
  alertWith("Reckoner stopped on a fault of its own. This link holds your inputs, to try again or to report it: ", link);
}

function start() {
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  app.replaceChildren();
  if (place === "frame") joinHost(app);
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

const theme = query.get("theme");
if (theme === "light" || theme === "dark") app.dataset.theme = theme;
app.dataset.place = place;

loadWasm().then(start, (error) =>
  alertWith(`Reckoner could not load its WebAssembly: ${error.message}. Reload the page to try again.`),
);
