// The site on hosts that are strict, misconfigured, updated or out of reach.

import { readdirSync, readFileSync } from "node:fs";
import { changeStrength, DUEL, FIGHT, figure, STRICT_POLICY } from "./support/host.js";
import { expect, test } from "./support/index.js";
import { DIST } from "./support/server.js";

const read = (name) => readFileSync(`${DIST}/${name}`, "utf8");
const assets = () => readdirSync(`${DIST}/assets`).map((name) => `assets/${name}`);
const CACHED_FOR_A_DAY = { "cache-control": "max-age=86400" };

/** The files of a later release, in which every asset has a new name and the page says "next". */
function nextRelease() {
  const rename = (text) => text.replaceAll("assets/", "assets/next-");
  const files = { "index.html": rename(read("index.html")).replace("<body", '<body data-release="next"') };
  files["sw.js"] = rename(read("sw.js")).replace(/"[0-9a-f]{12}"/, '"next"');
  files["api.js"] = rename(read("api.js"));
  for (const name of assets()) files[rename(name)] = name.endsWith(".wasm") ? readFileSync(`${DIST}/${name}`) : rename(read(name));
  for (const name of ["icon.svg", "manifest.json"]) files[name] = read(name);
  return { files, folder: `${DIST}/nothing-else` };
}

const keptOffline = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

async function reopen(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

test("it runs under a strict content policy", async ({ page, serve }) => {
  const site = await serve({ headers: { "content-security-policy": STRICT_POLICY } });
  await page.goto(`${site.url}#/${FIGHT}`);
  await changeStrength(page);
  await page.goto(`${site.url}?embed#/${DUEL}`);
  await expect(figure(page, "a.win")).toBeVisible();
});

test("it runs with the wrong type for wasm", async ({ page, serve }) => {
  const site = await serve({ types: { ".wasm": "text/plain" } });
  await page.goto(`${site.url}#/${FIGHT}`);
  await changeStrength(page);
  const damage = await page.evaluate(async (link) => (await (await import("./api.js")).load()).evaluate(link).figures.damage, FIGHT);
  expect(damage).toBeGreaterThan(0);
});

test("a page that cannot load its wasm says so", async ({ page, allowError }) => {
  allowError(/404/);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not load its WebAssembly: the server answered 404");
});

test("after a panic the page says so and offers the link", async ({ page, allowError }) => {
  allowError(/unreachable/);
  await page.goto(`#/${FIGHT}`);
  await figure(page, "damage").waitFor();
  await page.addScriptTag({ content: 'setTimeout(() => { throw new WebAssembly.RuntimeError("unreachable"); })' });
  await expect(page.getByRole("alert").getByRole("link")).toHaveAttribute("href", /#\/erepublik\/fight\?.*strength=10/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#loading")).toBeHidden();
  });
});

test("it has an icon, a manifest, and a title for each calculator", async ({ page }) => {
  for (const [link, title] of [[DUEL, /Duel/], ["cosmic/crew", /Crew/]]) {
    await page.goto(`#/${link}`);
    await expect(page).toHaveTitle(title);
  }
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icon = await page.locator('link[rel="icon"]').getAttribute("href");
  expect(JSON.parse(data).icons).toMatchObject([{ src: icon }]);
  expect((await page.request.get(icon)).headers()["content-type"]).toBe("image/svg+xml");
});

test("after one visit every calculator works offline", async ({ page, site }) => {
  await page.goto("./");
  await keptOffline(page);
  site.stop();
  await reopen(page, `index.html#/${FIGHT}`);
  await changeStrength(page);
  await reopen(page, `./#/${DUEL}`);
  await expect(figure(page, "a.win")).toBeVisible();
});

test("a visitor who is online gets a new release at once, and then keeps that one", async ({ page, serve }) => {
  const site = await serve({ headers: CACHED_FOR_A_DAY });
  const url = `${site.url}#/${FIGHT}`;
  await page.goto(url);
  await keptOffline(page);

  Object.assign(site.options, nextRelease());
  await reopen(page, url);
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await changeStrength(page);

  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`reckoner ${site.url} next`]);
  site.stop();
  await reopen(page, url);
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await changeStrength(page);
});

test("each script with glue in it names its own wasm, by content", () => {
  const [wasm] = assets().filter((name) => /^assets\/reckoner-[0-9a-f]{12}\.wasm$/.test(name));
  const [boot] = assets().filter((name) => /^assets\/boot-[0-9a-f]{12}\.js$/.test(name));
  expect(read("index.html")).toContain(boot);
  for (const name of [boot, "api.js"]) expect(read(name)).toContain(wasm);
});

test("a cached api.js whose wasm is gone loads the new release", async ({ page, serve, allowError }) => {
  allowError(/404/);
  const site = await serve({ headers: CACHED_FOR_A_DAY, files: { "blank.html": "<!doctype html>" } });
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(() => import("./api.js").then(() => {}));

  Object.assign(site.options, nextRelease());
  const damage = await page.evaluate(async (link) => (await (await import("./api.js")).load()).evaluate(link).figures.damage, FIGHT);
  expect(damage).toBeGreaterThan(0);
  expect(site.requests.filter((name) => name.startsWith("assets/next-"))).toHaveLength(2);
});
