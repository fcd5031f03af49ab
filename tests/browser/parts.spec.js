// The parts of the wasm that are downloaded on demand.

import { calculators, field, figure, open, press, settled } from "./support/calculators.js";
import { box, changeStrength, CORS, FIGHT, loader, visitHost } from "./support/host.js";
import { expect, test } from "./support/index.js";
import { asset, built, halfOf } from "./support/releases.js";

const wasms = (site) => site.requests.filter((name) => name.endsWith(".wasm")).map((name) => name.split(/[/-]/)[1]).sort();
const goTo = (page, game) => page.getByRole("navigation", { name: "Games" }).getByRole("link", { name: game }).click();

/** Keeps a part back until the returned function is called. */
function hold(site, part) {
  const asked = new Promise((resolve) => (site.options.files[asset(part)] = resolve));
  return async () => (await asked).writeHead(200).end(built(asset(part)));
}

// scripts/lib/size.js counts on this.
test("every calculator opens with the main wasm and one more file", async ({ page, site }) => {
  for (const name of await calculators(page)) {
    await page.goto("about:blank");
    site.requests.length = 0;
    await open(page, name);
    await expect(page.locator(".downloading")).toHaveCount(0);
    expect(wasms(site).filter((file) => file !== "reckoner"), name).toHaveLength(1);
  }
});

test("an inline embed loads only its own game", async ({ page, serve }) => {
  const cdn = await serve({ headers: CORS });
  await visitHost(page, serve, box(FIGHT) + loader(cdn, 'data-mode="inline"'));
  await changeStrength(page);
  expect(wasms(cdn)).toEqual(["erepublik", "reckoner"]);
});

test("while a calculator is on its way the page says so, keeps its address and takes edits", async ({ page, site }) => {
  await open(page, FIGHT);
  const release = hold(site, "cosmic");
  await page.goto("#/cosmic/corruption?planets=21");
  await expect(page.getByRole("progressbar", { name: "Downloading" })).toBeVisible();
  await changeStrength(page, "33");
  await expect(page).toHaveURL(/planets=21/);
  await release();
  await expect(field(page, "planets")).toHaveValue("21");
  await goTo(page, "eRepublik");
  await page.locator('.tabs a[href$="erepublik/fight"]').click();
  await expect(field(page, "strength")).toHaveValue("33");
});

test("a calculator that arrives late does not take the place of a later one", async ({ page, site }) => {
  await open(page, FIGHT);
  const release = hold(site, "cosmic");
  await goTo(page, "Cosmic Supremacy");
  await goTo(page, "Widelands");
  await expect(figure(page, "a.win")).toBeVisible();
  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  await press(page, "Share");
  await expect(page.locator("[data-share]")).toHaveValue(/widelands\/duel/);
});

test("a part that is missing or cut short is named, loses nothing, and can be tried again", async ({ page, site, allowError }) => {
  allowError(/404/);
  await open(page, FIGHT);
  await changeStrength(page, "33");
  site.options.files = { [asset("cosmic")]: (response) => response.writeHead(404).end(), [asset("sharing")]: halfOf(built(asset("sharing"))) };
  await goTo(page, "Cosmic Supremacy");
  await expect(page.locator(".notice")).toContainText("could not be downloaded");
  await settled(page);
  await expect(field(page, "strength")).toHaveValue("33");
  await press(page, "Share");
  await expect(page.locator(".tools")).toContainText("could not be downloaded");

  site.options.files = {};
  await press(page, "Try again");
  await expect(page.locator("[data-share]")).toHaveValue(/strength=33/);
  await goTo(page, "Cosmic Supremacy");
  await expect(page).toHaveURL(/#\/cosmic\//);
});
