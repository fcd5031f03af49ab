// Keeps one whole release for offline use. Online, the page always comes from the server.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const PAGE = `${scope}index.html`;
const KEPT = [FILES.boot, FILES.styles, FILES.wasm, "icon.svg", "manifest.json"].map((path) => scope + path);

// Caches belong to the origin, which may hold other sites and other copies of this one.
const PREFIX = `reckoner ${scope} `;
const CACHE = PREFIX + RELEASE;

async function keepRelease() {
  const html = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (![FILES.boot, FILES.styles].every((path) => html.includes(path))) throw new Error("The site is mid-update.");
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT);
  // A new response, because some hosts redirect index.html and a navigation refuses such a one.
  await cache.put(PAGE, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE });
}

/** @param {Request} request */
async function newestPage(request) {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await kept(PAGE)) ?? response ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (url === scope || url === PAGE) event.respondWith(newestPage(request));
  else if (KEPT.includes(url)) event.respondWith(kept(url).then((response) => response ?? fetch(request)));
});
