// Pages of another site that embed ours.

import { expect } from "./index.js";

export const DUEL = "widelands/duel?rules=1.3&a.tribe=empire&a.attack=2&b.tribe=frisians";
export const FIGHT = "erepublik/fight?strength=10&weapon=3";

/** Names that are markup in one export or another. */
export const HOSTILE_NAMES = [
  "[[Main Page|a]] {{PAGENAME}}",
  "a || b !! c |} }} {{{1}}}",
  "''a'' ~~~~ __NOTOC__ -{a}-",
  "<img src=x> </nowiki> &amp;",
  "http://example.org mailto:a@example.org",
  "www.example.org //example.org",
  "ISBN 0123456789 RFC 1",
  "*a* _b_ `c` ~~d~~ [e](f) \\",
  "== a ==",
  "=1+1",
  "1. a",
];
const soldiers = HOSTILE_NAMES.map((name) => `${encodeURIComponent(name)},8,900,100,1`);
export const ROSTER = `erepublik/roster?soldiers=${soldiers.join(";")}`;

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:";
export const CORS = { "access-control-allow-origin": "*" };

/** The markup that an editor writes. */
export function box(link, attributes = "") {
  const escaped = link.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<div class="reckoner" data-link="${escaped}" ${attributes}><table><tr><td>Static table</table></div>`;
}

/** The script tag that an administrator adds. */
export const loader = (site, attributes = "") => `<script src="${site.url}embed.js" ${attributes}></script>`;

/** Serves `body` as a page on another site, and opens it. */
export async function visitHost(page, serve, body, headers = {}) {
  const html = `<!doctype html><html lang="en"><title>A wiki</title><body>${body}`;
  const host = await serve({ host: "localhost", files: { "index.html": html }, headers });
  await page.goto(host.url);
  return host;
}

/** A figure of the calculator in a page, a frame or an element. */
export function figure(scope, name) {
  return scope.locator(`[data-figure="${name}"]`).first();
}

/** Types a new strength into FIGHT, and waits for the damage to follow. */
export async function changeStrength(scope, strength = "20") {
  const before = await figure(scope, "damage").textContent();
  await scope.locator('input[name="strength"]:not([type="range"])').fill(strength);
  await expect(figure(scope, "damage")).not.toHaveText(before);
}

/** The hosts of Share's embed builder. */
const HOSTS = { template: "Template", script: "Script", frame: "Frame" };

/** What the Share panel of an open calculator gives in a format, or for a kind of host. */
export async function shared(page, format) {
  const choice = (name, value) => page.locator(`input[name="${name}"][value="${value}"]`);
  await page.locator('.answer[aria-busy="false"]').waitFor();
  if (!(await choice("share-format", "link").count())) await page.getByRole("button", { name: "Share", exact: true }).click();
  const text = page.locator("textarea[data-share]");
  // Yew may draw the new text a task or two after the click.
  async function pick(radio) {
    if (await radio.isChecked()) return;
    const before = await text.inputValue();
    await radio.check({ force: true });
    await expect(text).not.toHaveValue(before);
  }
  await pick(choice("share-format", format in HOSTS ? "embed" : format));
  if (format in HOSTS) await pick(choice("embed-host", HOSTS[format]));
  return text.inputValue();
}
