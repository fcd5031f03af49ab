// The ways a release reaches people: the archive, a clone, `cargo install` and the site branch.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** Cargo reuses the dependencies that this checkout has compiled. */
function run(cwd, program, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target") };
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
    test.skip(Boolean(process.env.CI), "CI's own site was built from a fresh clone, and a second build takes minutes.");
    run(scratch, "git", "clone", pathToFileURL(ROOT).href, ".");
    // Any setting of its own keeps Cargo from mistaking the clone's crate for this checkout's.
    mkdirSync(join(scratch, ".cargo"), { recursive: true });
    appendFileSync(join(scratch, ".cargo/config.toml"), "\n[profile.dev.package.reckoner]\ncodegen-units = 17\n");
    run(scratch, "scripts/build", "--dev");
    const site = await serve({ folder: join(scratch, "dist") });
    await page.goto(`${site.url}#/${FIGHT}`);
    await changeStrength(page);
  });

  test("gives the command line to cargo install --git", ({ scratch }) => {
    const commit = run(ROOT, "git", "rev-parse", "HEAD");
    const quickly = ["--profile", "test", "--config", "profile.test.package.reckoner.opt-level=0"];
    run(scratch, "cargo", "install", "--git", pathToFileURL(ROOT).href, "--rev", commit, "--locked", "--root", ".", ...quickly);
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

test("the workflows use no action that runs on the retired Node 20", () => {
  const firstOnNode24 = { checkout: 5, cache: 5, "configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5 };
  const workflows = ["pages", "test"].map((name) => readFileSync(join(ROOT, `.github/workflows/${name}.yml`), "utf8"));
  const used = [...workflows.join("").matchAll(/uses: actions\/(\S+)@v(\d+)/g)];
  expect(used).not.toEqual([]);
  for (const [, action, major] of used) expect(Number(major), action).toBeGreaterThanOrEqual(firstOnNode24[action]);
});
