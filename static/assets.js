// How assets are named. The build writes these names, and the service worker checks files against them.

/** An asset's name ends in this many hexadecimal digits of its SHA-256. */
export const HASH_LENGTH = 12;

/**
 * The assets that a page of ours loads, as paths from the site's root. None for any other page.
 * @param {string} html
 */
export function assetsOf(html) {
  if (!html.includes("reckoner-app")) return [];
  return [...new Set(html.match(new RegExp(`assets/[a-z]+-[0-9a-f]{${HASH_LENGTH}}\\.[a-z]+`, "g")))];
}

/** The script that carries a wasm asset, for pages that may not fetch. @param {string} path */
export function scriptOf(path) {
  return path.replace(/^assets\/(.*)\.wasm$/, "assets/wasm-$1.js");
}
