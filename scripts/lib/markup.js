// HTML for the pages that the build writes.

/** Text that is HTML already. */
export class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }

  toString() {
    return this.source;
  }
}

/** @typedef {string | Markup | false | undefined | Part[]} Part */

/** @param {Part} part @returns {string} */
function written(part) {
  if (Array.isArray(part)) return part.map(written).join("");
  if (part instanceof Markup) return part.source;
  return (part || "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * A template whose parts are escaped, unless they are `Markup`.
 * @param {TemplateStringsArray} raw
 * @param {...Part} parts
 */
export function html(raw, ...parts) {
  return new Markup(String.raw({ raw }, ...parts.map(written)));
}

/**
 * The site's public address, ending in a slash, if the build was told it.
 * @param {string | undefined} given
 */
export function siteAddress(given) {
  if (!given) return undefined;
  if (!/^https?:\/\/[^?#]+$/.test(given) || !URL.canParse(given)) {
    throw new Error(`RECKONER_SITE is "${given}", but must be an address such as https://example.org/reckoner/.`);
  }
  return new URL(given.replace(/\/(index\.html)?$/, "") + "/").href;
}

/**
 * What search engines and chats say of a page. Most chats show the picture only from a whole address.
 * @param {{ title: string, description: string, path?: string }} page
 * @param {string} root The site's root: its address if known, or else the way there from the page.
 */
export function aboutTags({ title, description, path }, root) {
  // The app's own page has none, or a chat would take every link for the home page.
  const address = path !== undefined && URL.canParse(root) && root + path;
  return html`<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Reckoner">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${root}preview.png">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta property="og:image:alt" content="Two soldiers duel under a bar that shows their odds">
<meta name="twitter:card" content="summary_large_image">${address && html`
<meta property="og:url" content="${address}">
<link rel="canonical" href="${address}">`}`;
}
