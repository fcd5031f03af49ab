// embed.js on an ordinary page.

import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import { box, changeStrength, CORS, DUEL, FIGHT, figure, visitHost } from "./support/host.js";
import { expect, test } from "./support/index.js";
import { DIST } from "./support/server.js";

const loader = (site, attributes = "") => `<script src="${site.url}embed.js" ${attributes}></script>`;
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** Resolves after the page has handled every message posted so far. */
const messagesHandled = (page) =>
  page.evaluate(() => new Promise((resolve) => {
    addEventListener("message", (event) => event.data === "last" && resolve());
    postMessage("last", "*");
  }));

test("the loader is ES5", () => {
  const options = { languageOptions: { ecmaVersion: 5, sourceType: "script" } };
  expect(new Linter().verify(readFileSync(`${DIST}/embed.js`, "utf8"), options)).toEqual([]);
});

test("the static table stays until the frame is ready", async ({ page, serve, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const visit = visitHost(page, serve, loader(site) + box(FIGHT));
  await expect(page.frameLocator("iframe").locator("#loading")).toBeAttached();
  await expect(page.getByText("Static table")).toBeVisible();
  await expect(page.locator("iframe")).toBeHidden();

  release();
  await visit;
  await expect(page.getByText("Static table")).toHaveCount(0);
  await changeStrength(page.frameLocator("iframe"));
});

test("the static table stays for good if the frame is blocked", async ({ page, serve, site, allowError }) => {
  allowError(/frame-src/);
  const blocked = page.waitForEvent("console", (message) => message.text().includes("frame-src"));
  await visitHost(page, serve, box(FIGHT) + loader(site), { "content-security-policy": "frame-src 'none'" });
  await blocked;
  await expect(page.getByText("Static table")).toBeVisible();
  expect(await heightOf(page.locator(".reckoner"))).toBe(await heightOf(page.locator("table")));
});

test("a frame fits its content as that changes, unless its height is fixed", async ({ page, serve, site }) => {
  await visitHost(page, serve, box(FIGHT) + box(FIGHT, 'data-height="333"') + loader(site));
  const [fitted, fixed] = [0, 1].map((at) => page.locator(".reckoner").nth(at).locator("iframe"));
  for (const width of [320, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    const content = fitted.contentFrame().locator(".embed");
    await expect.poll(async () => Math.abs((await heightOf(fitted)) - (await heightOf(content)))).toBeLessThan(1);
  }
  await page.locator(".reckoner").nth(1).scrollIntoViewIfNeeded();
  await expect(fixed).toHaveCSS("height", "333px");
});

test("several on a page work apart, and load as they near the screen", async ({ page, serve, site }) => {
  const fixed = 'data-height="400"';
  await visitHost(page, serve, `${box(FIGHT, fixed)}${box(FIGHT, fixed)}<p style="height:9000px"></p>${box(DUEL)}${loader(site)}${loader(site)}`);
  const frame = (at) => page.locator(".reckoner").nth(at).frameLocator("iframe");
  const before = await figure(frame(1), "damage").textContent();
  await changeStrength(frame(0));
  await expect(figure(frame(1), "damage")).toHaveText(before);
  await expect(page.locator("iframe")).toHaveCount(2);

  await page.locator(".reckoner").last().scrollIntoViewIfNeeded();
  await expect(figure(frame(2), "a.win")).toBeVisible();
});

for (const mode of ["frame", "inline"]) {
  test(`${mode}: the theme follows the host's text, or the editor's choice`, async ({ page, serve }) => {
    const site = await serve({ headers: CORS });
    const skin = "<style>.night{color:#eee;background:#111} .dusk{color:oklch(0.9 0.02 250)}</style>";
    await visitHost(page, serve, skin + box(FIGHT, 'data-height="200"') + box(FIGHT, 'data-theme="light"') + loader(site, `data-mode="${mode}"`));
    const app = (at) => {
      const element = page.locator(".reckoner").nth(at);
      return (mode === "frame" ? element.frameLocator("iframe") : element).locator(".reckoner-app");
    };
    for (const [name, theme] of [["", "light"], ["night", "dark"], ["", "light"], ["dusk", "dark"]]) {
      await page.locator("html").evaluate((html, value) => (html.className = value), name);
      await expect(app(0)).toHaveAttribute("data-theme", theme);
    }
    await expect(app(1)).toHaveAttribute("data-theme", "light");
  });
}

for (const mode of ["frame", "inline"]) {
  test(`${mode}: a calculator that this release lacks keeps its static table`, async ({ page, serve }) => {
    const site = await serve({ headers: CORS });
    await visitHost(page, serve, box("chess/elo?a=1") + loader(site, `data-mode="${mode}"`));
    await expect(mode === "frame" ? page.frameLocator("iframe").locator(".embed") : page.locator("slot")).toBeAttached();
    await messagesHandled(page);
    await expect(page.getByText("Static table")).toBeVisible();
  });
}

test("inline mode needs no frame, and can link to another copy of the site", async ({ page, serve, site }) => {
  const cdn = await serve({ headers: CORS });
  const body = box(FIGHT) + loader(cdn, `data-mode="inline" data-site="${site.url}"`);
  await visitHost(page, serve, body, { "content-security-policy": "frame-src 'none'" });
  await changeStrength(page);
  await expect(page.getByText("Static table")).toBeHidden();
  expect(await page.getByRole("link", { name: "Open in full" }).getAttribute("href")).toContain(`${site.url}#/erepublik/fight?`);
});

test("a hostile data-link chooses nothing that is loaded or run", async ({ page, serve, site }) => {
  const other = await serve();
  const refused = ["javascript:window.hacked=1", `${other.url}embed.js`, "../../x/y", '"><img src=x onerror="window.hacked=1">', ""];
  const taken = [`${other.url}#/${FIGHT}`, `${FIGHT}&<img src=x onerror="window.hacked=1">="><script>window.hacked=1</script>`];
  const attributes = `data-height="1e9;position:fixed" data-theme="x#/" data-site="${other.url}" data-mode="inline"`;
  await visitHost(page, serve, [...refused, ...taken].map((link) => box(link, attributes)).join("") + loader(site));

  await expect(page.getByText("Static table")).toHaveCount(refused.length);
  await expect(page.locator("iframe")).toHaveCount(taken.length);
  for (const frame of page.frames().slice(1)) expect(frame.url()).toContain(`${site.url}index.html?embed&theme=light#/erepublik/fight?`);
  for (const frame of page.frames()) {
    expect(await frame.evaluate(() => [window.hacked, document.querySelector("img")])).toEqual([undefined, null]);
  }
  expect(other.requests).toEqual([]);
});

test("only the frame itself sets its height, and only within limits", async ({ page, serve, site }) => {
  // A stand-in for the app, so that no true height crosses the test's own.
  site.options.files["index.html"] = "<!doctype html><title>Silent</title>";
  await visitHost(page, serve, box(FIGHT) + loader(site));
  const send = (height) => parent.postMessage({ reckoner: "height", height }, "*");
  await expect(page.frameLocator("iframe").locator("title")).toBeAttached();

  await page.evaluate(send, 500);
  await messagesHandled(page);
  await expect(page.getByText("Static table")).toBeVisible();

  for (const [sent, used] of [[1e9, "6000px"], [-5, "120px"]]) {
    await page.frames()[1].evaluate(send, sent);
    await expect(page.locator("iframe")).toHaveCSS("height", used);
  }
});
