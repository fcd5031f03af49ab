// Splits the site's wasm where `lazy!` marks it, and packs the pieces for static/parts.js.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** What a part's calculators draw as they open. It comes in the same file, to spare a round trip. */
const DRAWN_WITH = /** @type {Record<string, string[]>} */ ({
  widelands: ["arena"],
  matchups: ["heat", "lists"],
  smac: ["heat", "lists"],
  combat: ["arena", "lists"],
  cosmic: ["lists"],
});

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const LINKED = join(TARGET, "wasm32-unknown-unknown/site/examples/reckoner_web.wasm");
const FOLDER = join(TARGET, "parts");
const inFolder = (/** @type {string} */ file) => join(FOLDER, file);

/** The file that the glue imports its loaders from. */
const LOADERS = inFolder("__wasm_split.js");

/** @param {string} program @param {...string} args */
function run(program, ...args) {
  execFileSync(program, args, { cwd: FOLDER, stdio: "pipe" });
}

/** A module, with the flags that Trunk has for a wasm in one piece. @param {string} name */
function optimised(name) {
  const flags = /data-wasm-opt-params="([^"]*)"/.exec(readFileSync("index.html", "utf8"))?.[1].split(" ") ?? [];
  run("wasm-opt", "-Oz", "--enable-mutable-globals", ...flags, `${name}.wasm`, "-o", `${name}.wasm`);
  return readFileSync(inFolder(`${name}.wasm`));
}

/**
 * Each part's modules: its own, and a chunk for each set of parts that it shares code with. The
 * splitter tells which only in the loaders that it writes.
 * @returns {Record<string, string[]>}
 */
function modulesByPart() {
  const loaders = readFileSync(LOADERS, "utf8").split("export const __wasm_split_load_").slice(1);
  return Object.fromEntries(loaders.map((loader) => {
    const [part] = loader.split(" ", 1);
    const modules = [`split_${part}`, ...(loader.match(/chunk_\d+/g) ?? [])];
    return [part, modules.filter((name) => existsSync(inFolder(`${name}.wasm`)))];
  }));
}

/** @param {number} number @returns {number[]} */
function leb128(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...leb128(number >> 7)];
}

/**
 * A wasm of nothing but custom sections, which hosts compress as they do any wasm.
 * @param {[string, Buffer][]} sections
 */
function container(sections) {
  const section = (/** @type {[string, Buffer]} */ [name, content]) => {
    const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
    return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
  };
  return Buffer.concat([Buffer.from("\0asm\x01\0\0\0"), ...sections.map(section)]);
}

/** The path of the glue, the main wasm, a pack for each part, and the pack `everything`. */
export function split() {
  rmSync(FOLDER, { recursive: true, force: true });
  execFileSync("wasm-split-cli", [LINKED, FOLDER]);
  run("wasm-bindgen", "--target", "web", "--no-typescript", "--keep-lld-exports", "--out-dir", ".", "main.wasm");
  const byPart = modulesByPart();
  const parts = Object.keys(byPart).sort();
  const modules = [...new Set(parts.flatMap((part) => byPart[part]))].map((name) => /** @type {[string, Buffer]} */ ([name, optimised(name)]));

  /** @param {string[]} held */
  function pack(held) {
    const index = Object.fromEntries(held.map((part) => [part, byPart[part]]));
    const needed = modules.filter(([name]) => held.some((part) => byPart[part].includes(name)));
    // Last, so that a download that is cut short has none.
    return container([...needed, ["index", Buffer.from(JSON.stringify(index))]]);
  }
  const packs = Object.fromEntries(parts.map((part) => [part, pack([part, ...(DRAWN_WITH[part] ?? [])])]));

  const loaders = parts.map((part) => `export const __wasm_split_load_${part} = loaderOf("${part}");`);
  writeFileSync(LOADERS, [`import { loaderOf } from ${JSON.stringify(resolve("static/parts.js"))};`, ...loaders].join("\n"));
  writeFileSync(inFolder("package.json"), '{ "type": "module" }');
  return { glue: inFolder("main.js"), wasm: optimised("main_bg"), packs: { ...packs, everything: pack(parts) } };
}
