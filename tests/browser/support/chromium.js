// Finds a Chromium. Run as a program, it succeeds if there is one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

/** RECKONER_CHROMIUM, else the first on PATH, in macOS's applications or among Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
  const places = [
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return process.env.RECKONER_CHROMIUM || places.find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = findChromium() ? 0 : 1;
