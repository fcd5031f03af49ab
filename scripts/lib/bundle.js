// Trunk's post-build hook: bundles the scripts and style sheets around the wasm, and has it
// work out the plain pages.
//
// Everything that changes with the wasm goes into assets/ under a name made from its content, so
// no cache can pair the parts of two releases. Only the entry points keep their names.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { HASH_LENGTH, scriptOf } from "../../static/assets.js";
import { Parts } from "../../static/parts.js";
import { aboutTags, siteAddress } from "./markup.js";
import { referenceFiles } from "./reference.js";
import { split } from "./split.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this file: use scripts/build.");
const inSite = (/** @type {string} */ path) => join(site, path);
const address = siteAddress(process.env.RECKONER_SITE);
const GLUE = inSite("reckoner.js");
const WASM = inSite("reckoner_bg.wasm");

// With the feature `parts`, Trunk's wasm still has the marks of where to split it.
const isMarked = readFileSync(GLUE, "utf8").includes("__wasm_split_placeholder__");
/** @type {{ glue: string, wasm: Buffer<ArrayBuffer>, packs: Record<string, Buffer> }} */
const code = isMarked ? split() : { glue: GLUE, wasm: readFileSync(WASM), packs: {} };

/** @param {string | Buffer} content */
function hash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, HASH_LENGTH);
}

/**
 * @param {string} file
 * @param {string | Buffer} content
 * @returns {string} The asset's path in the site.
 */
function addAsset(file, content) {
  const { name, ext } = parse(file);
  const path = `assets/${name}-${hash(content)}${ext}`;
  writeFileSync(inSite(path), content);
  return path;
}

/** Adds it as a script too, for pages that may not fetch. @param {string} name @param {Buffer} content */
function addWasm(name, content) {
  const path = addAsset(`${name}.wasm`, content);
  writeFileSync(inSite(scriptOf(path)), `document.currentScript.dataset.wasm="${content.toString("base64")}"`);
  return path;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [`static/${entry}`],
    bundle: true,
    minify: true,
    target: "es2021",
    alias: { "reckoner-wasm": code.glue },
    // The glue falls back on import.meta.url for the wasm's address, but we always give it one. It
    // also names the parts' loaders once for each part.
    logOverride: { "empty-import-meta": "silent", "duplicate-object-key": "silent" },
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {Record<string, string>} files Each one's content, by its path in the site. */
function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(inSite(path)), { recursive: true });
    writeFileSync(inSite(path), content);
  }
}

/** Every sheet in static/, by name, so app.css comes first. */
function styles() {
  const sheets = readdirSync("static").filter((name) => name.endsWith(".css")).sort();
  return sheets
    .map((name) => transformSync(readFileSync(`static/${name}`), { loader: "css", minify: true, sourcefile: name }).code)
    .join("");
}

mkdirSync(inSite("assets"), { recursive: true });
const packs = Object.fromEntries(Object.entries(code.packs).map(([name, pack]) => [name, addWasm(name, pack)]));
/** @type {Record<string, string>} */
const files = { wasm: addWasm("reckoner", code.wasm), styles: addAsset("styles.css", styles()) };
const define = { FILES: JSON.stringify({ ...files, packs }) };
// A classic script, since a sandboxed frame cannot load a module without CORS headers.
files.boot = addAsset("boot.js", bundle("boot.js", { format: "iife", define }));
files.icon = addAsset("icon.svg", readFileSync(inSite("icon.svg")));

const description = "Exact calculators for Widelands, Alpha Centauri, eRepublik and Cosmic Supremacy that show their working.";
/** @type {Record<string, string>} */
const blanks = { ...files, everything: packs.everything ?? "", about: aboutTags({ title: "Reckoner", description }, address ?? "./").source };
// Lower case only: `trunk serve` has placeholders of its own in the page.
const page = readFileSync(inSite("index.html"), "utf8").replace(/\{\{([a-z]+)\}\}/g, (_, name) => blanks[name]);

const entryPoints = {
  "index.html": page,
  "api.js": bundle("api.js", { format: "esm", define }),
  "embed.js": bundle("embed.js", { format: "iife", target: "es5" }),
  "embed-inline.js": bundle("embed-inline.js", { format: "esm", external: ["./api.js"] }),
  "sw.js": bundle("sw.js", { format: "iife" }),
  // Tells Node that api.js is a module.
  "package.json": '{ "type": "module" }\n',
};
write(entryPoints);

const glue = await import(pathToFileURL(code.glue).href);
new Parts(async (path) => new Response(readFileSync(inSite(path))), () => packs.everything).serve(glue.initSync({ module: code.wasm }));
await glue.prepareApi();
write({ ...referenceFiles(glue.reference(), address), "reference/style.css": readFileSync("scripts/lib/reference.css", "utf8") });

rmSync(GLUE);
rmSync(WASM);
