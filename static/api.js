// Reckoner for other pages and for Node. api.d.ts describes it.

import init, * as wasm from "reckoner-wasm";
import { watchPanics } from "./alerts.js";
import { keepKeys } from "./keys.js";
import { asTheme, wear } from "./look.js";
import { watchSurroundings } from "./surroundings.js";

/** @import { Mounted, MountOptions, Reckoner } from "./api.js" */

/** A shadow root keeps the host's rules out, but not what the app would inherit. */
const RESET = ":where(.reckoner-app){all:initial;display:block}";

/** @type {Promise<Reckoner> | undefined} */
let loading;

/** @type {WeakMap<Element, Mounted>} */
const mounted = new WeakMap();

export function load() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @returns {Promise<Reckoner>} */
async function start() {
  const [code, css] = await Promise.all([read(FILES.wasm), "document" in globalThis ? read(FILES.styles) : undefined]);
  const failed = [code, css].find((response) => response && !response.ok);
  if (failed) {
    // A cached api.js can outlive the release whose files it names.
    if (!import.meta.url.includes("?fresh")) return (await import(address(`api.js?fresh=${Date.now()}`))).load();
    throw new Error(`Reckoner could not load ${failed.url}: the server answered ${failed.status}.`);
  }
  // The browser's cache would hand out a damaged download for as long as the host told it to.
  await init({ module_or_path: code }).catch(async () => init({ module_or_path: await read(FILES.wasm, "reload") }));
  const styles = css && new CSSStyleSheet();
  styles?.replaceSync(RESET + (await css?.text()));
  return {
    evaluate: (link) => wasm.evaluate(text(link)),
    describe: (link) => wasm.describe(text(link)),
    mount(element, link, options = {}) {
      if (!styles) throw new Error("Reckoner's mount needs a browser; evaluate works anywhere.");
      return mount(element, text(link), styles, options);
    },
  };
}

/** @param {string} path */
function address(path) {
  return new URL(path, import.meta.url).href;
}

/** @param {string} path @param {RequestCache} cache */
async function read(path, cache = "default") {
  const url = address(path);
  if (!url.startsWith("file:")) return fetch(url, { cache });
  // Node's fetch does not read files. The variable hides the import from browser bundlers.
  const files = "node:fs/promises";
  const bytes = await (await import(files)).readFile(new URL(url));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

/** The glue would read any other value as memory. @param {unknown} link */
function text(link) {
  if (typeof link !== "string") throw new TypeError('A Reckoner link is a string, such as "widelands/duel".');
  return link;
}

/**
 * @param {Element} element
 * @param {string} link
 * @param {CSSStyleSheet} styles
 * @param {MountOptions} options
 * @returns {Mounted}
 */
function mount(element, link, styles, { theme, site = address("./") }) {
  mounted.get(element)?.unmount();
  const app = document.createElement("div");
  app.className = "reckoner-app";
  app.dataset.place = "inline";
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styles];
  root.replaceChildren(app);

  const unwatch = watchSurroundings(element, asTheme(theme), (look) => wear(app, look));
  const releaseKeys = keepKeys(root);
  const fullSite = () => app.querySelector("a.open-in-full")?.getAttribute("href") ?? `${site}#/${link}`;
  const unwatchPanics = watchPanics(app, fullSite, address("./"));
  const instance = wasm.mount(app, "inline", link, String(site));
  const handle = {
    unmount() {
      if (mounted.get(element) !== handle) return;
      mounted.delete(element);
      unwatch();
      releaseKeys();
      unwatchPanics();
      instance.unmount();
      // A shadow root cannot be taken off, but a slot shows the element's children through it.
      root.replaceChildren(document.createElement("slot"));
    },
  };
  mounted.set(element, handle);
  return handle;
}
