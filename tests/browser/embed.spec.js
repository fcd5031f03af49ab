// How much of an article an embed takes, for the whole catalogue.

import { calculators } from "./support/calculators.js";
import { box, DUEL, FIGHT, loader, visitHost } from "./support/host.js";
import { expect, test } from "./support/index.js";

const ARTICLE = 760;
const INFOBOX = 300;

/** Opens a column of an article, and gives a function that mounts a link in it and measures the finished embed. */
async function column(page, width) {
  await page.setViewportSize({ width, height: 800 });
  await page.route("**/article.html", (route) => route.fulfill({ contentType: "text/html", body: '<!doctype html><body style="margin:0;font-family:sans-serif"><main></main>' }));
  await page.goto("article.html");
  return async (link) => {
    await page.evaluate(async (text) => void (await (await import("./api.js")).load()).mount(document.querySelector("main"), text), link);
    await expect(page.locator(".answer, .block").first(), link).toBeVisible();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 60_000 });
    return page.locator("html").evaluate((html) => ({ height: html.offsetHeight, overflow: html.scrollWidth - html.clientWidth }));
  };
}

async function measureAll(page, width, query = "") {
  const names = await calculators(page);
  const measure = await column(page, width);
  const sizes = [];
  for (const name of names) {
    // A bare name opens on the first example, but with any query the inputs take their defaults.
    const link = query && (await page.evaluate(async (text) => (await (await import("./api.js")).load()).evaluate(text).link, name));
    sizes.push({ name, ...(await measure(query ? link + (link.includes("?") ? "&" : "?") + query : name)) });
  }
  test.info().annotations.push({ type: "heights", description: sizes.map(({ name, height }) => `${name} ${height}`).join(", ") });
  return sizes;
}

test("in an article the median embed is at most 420 px tall, and none over 700", async ({ page }) => {
  const sizes = await measureAll(page, ARTICLE);
  expect.soft(sizes.filter(({ height, overflow }) => height > 700 || overflow > 0)).toEqual([]);
  const heights = sizes.map(({ height }) => height).sort((one, other) => one - other);
  expect(heights[Math.floor(heights.length / 2)]).toBeLessThanOrEqual(420);
});

test("the answer alone is within 220 px", async ({ page }) => {
  const sizes = await measureAll(page, ARTICLE, "show=answer");
  expect(sizes.filter(({ height }) => height > 220)).toEqual([]);
});

test("nothing is wider than an infobox", async ({ page }) => {
  const sizes = await measureAll(page, INFOBOX);
  expect(sizes.filter(({ overflow }) => overflow > 0)).toEqual([]);
});

test("a frame is as tall as the same embed mounted", async ({ page, serve, site }) => {
  for (const link of [DUEL, `${FIGHT}&show=answer`]) {
    const { height } = await (await column(page, ARTICLE))(link);
    await visitHost(page, serve, `<style>body{margin:0;font-family:sans-serif}</style>${box(link)}${loader(site)}`);
    await expect.poll(async () => Math.abs((await page.locator("iframe").boundingBox())?.height - height)).toBeLessThanOrEqual(1);
  }
});
