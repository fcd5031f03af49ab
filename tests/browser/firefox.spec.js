// The main path in a stock Firefox, which Playwright drives through WebDriver BiDi.

import { spawnSync } from "node:child_process";
import { firefox } from "@playwright/test";
import { calculators, field, figure, press, settled } from "./support/calculators.js";
import { expect, test } from "./support/index.js";

const executablePath = spawnSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).stdout.trim();

test("Firefox opens every calculator, follows the typing and plays the log", async ({ site }) => {
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 800 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    for (const name of await calculators(page)) {
      await page.locator(`.game a[href$="${name}"]`).click();
      await settled(page);
      await expect(page.locator(".sentence").first()).not.toBeEmpty();
      await page.getByRole("link", { name: "Reckoner", exact: true }).click();
    }

    await page.getByRole("link", { name: /Duel/ }).click();
    await expect(figure(page, "a.win")).toHaveText("71.175%");
    await field(page, "rules").selectOption("wiki");
    await expect(figure(page, "a.win")).toHaveText("73.206%");
    await field(page, "a.hp").pressSequentially("100");
    await expect(figure(page, "a.win")).not.toHaveText("73.206%");
    await press(page, "Skip to end");
    await expect(page.getByRole("log")).toContainText("wins");
    await page.reload();
    await expect(field(page, "a.hp")).toHaveValue("100");
    await press(page, "Share");
    await expect(page.locator("[data-share]")).toHaveValue(/#\/widelands\/duel\?rules=wiki&.*a\.hp=100$/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
