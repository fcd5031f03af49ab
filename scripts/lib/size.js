// Prints what a visit to dist/ downloads before its first answer, with Brotli. With --check, fails
// above the limit.

import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** The most that a first visit may download, whichever calculator it is to. */
const LIMIT_KB = 350;

/** What only other pages, chats, Node and sandboxed frames ask for. Any other file counts. */
const NOT_ON_A_VISIT = /^(api\.|embed|assets\/wasm-|wiki\/|reference\/|sitemap|preview|package\.json|LICENSE)/;
/** A visit needs the main wasm, and one of these. */
const PACK = /^assets\/(?!reckoner-).*\.wasm$/;
const FOR_OFFLINE = /^assets\/everything-/;

const kb = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);

const files = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => `${entry.parentPath}/${entry.name}`.slice("dist/".length))
  .filter((path) => !NOT_ON_A_VISIT.test(path))
  .sort();

/** Prints a file's line, and gives its compressed size. @param {string} path */
function measure(path) {
  const content = readFileSync(`dist/${path}`);
  const size = brotliCompressSync(content).length;
  console.log(`${path.padEnd(36)}${kb(content.length)}${kb(size)}`);
  return size;
}

console.log(`${"Every visit:".padEnd(36)}${"plain".padStart(10)}${"Brotli".padStart(10)}`);
const shared = files.filter((path) => !PACK.test(path)).reduce((sum, path) => sum + measure(path), 0);
console.log("\nOn demand:");
const total = shared + Math.max(0, ...files.filter((path) => PACK.test(path) && !FOR_OFFLINE.test(path)).map(measure));
console.log(`${"A first visit, with the largest of those".padEnd(46)}${kb(total)}  (limit ${LIMIT_KB} KB)`);
console.log("\nFor offline use, and for other pages:");
[...files.filter((path) => FOR_OFFLINE.test(path)), "embed.js", "api.js"].forEach(measure);

if (process.argv.includes("--check") && total > LIMIT_KB * 1000) {
  console.error(`A first visit is over the limit of ${LIMIT_KB} KB, which scripts/lib/size.js sets.`);
  process.exitCode = 1;
}
