// The ways a release reaches people: the archive, a clone, `cargo install` and the site branch.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { changeStrength, FIGHT } from "./support/host.js";
import { test as base, expect } from "./support/index.js";
import { ROOT } from "./support/server.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Cargo keeps the dependencies between runs, but apart from this checkout, whose crate it would mistake for the clone's. */
function run(cwd, program, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target/clone"), CARGO_INCREMENTAL: "0" };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
}

test("the archive runs wherever it is unpacked, even from disk", async ({ page, serve, scratch, allowError }) => {
  run(scratch, "tar", "-xzf", run(ROOT, "scripts/package", "--no-build"));
  const site = await serve({ folder: scratch });
  await page.goto(`${site.url}reckoner/index.html#/${FIGHT}`);
  await changeStrength(page);

  allowError(/file:/);
  await page.goto(`${pathToFileURL(scratch)}/reckoner/index.html#/${FIGHT}`);
  await changeStrength(page);
});

test.describe("the last commit", () => {
  test.skip(!existsSync(join(ROOT, ".git")), "This is not a git checkout.");
  test.describe.configure({ timeout: 900_000 });

  test("builds a working site from a clone", async ({ page, serve, scratch }) => {
    run(scratch, "git", "clone", pathToFileURL(ROOT).href, ".");
    run(scratch, "scripts/build", "--dev");
    const site = await serve({ folder: join(scratch, "dist") });
    await page.goto(`${site.url}#/${FIGHT}`);
    await changeStrength(page);
  });

  test("gives the command line to cargo install --git", ({ scratch }) => {
    const commit = run(ROOT, "git", "rev-parse", "HEAD");
    run(scratch, "cargo", "install", "--git", pathToFileURL(ROOT).href, "--rev", commit, "--locked", "--debug", "--root", ".");
    expect(JSON.parse(run(scratch, "bin/reckoner", FIGHT, "--format", "json")).figures.damage).toBeGreaterThan(0);
  });
});

test("the site branch holds the newest release, and the assets of the last ten", ({ scratch }) => {
  const git = (...args) => run(scratch, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  cpSync(join(ROOT, "scripts"), join(scratch, "scripts"), { recursive: true });
  git("init");
  git("init", "--bare", "remote.git");
  git("remote", "add", "origin", "./remote.git");
  git("commit", "--allow-empty", "--no-gpg-sign", "-m", "Start");

  const releases = [..."abcdefghijk"];
  for (const release of releases) {
    rmSync(join(scratch, "dist"), { recursive: true, force: true });
    mkdirSync(join(scratch, "dist/assets"), { recursive: true });
    for (const name of ["index.html", `assets/${release}.wasm`]) writeFileSync(join(scratch, "dist", name), release);
    run(scratch, "scripts/publish-branch");
  }
  const published = (...args) => git("--git-dir=remote.git", ...args);
  expect(published("show", "site:index.html")).toBe("k");
  expect(published("ls-tree", "--name-only", "site:assets").split("\n")).toEqual(releases.slice(1).map((name) => `${name}.wasm`));
});
