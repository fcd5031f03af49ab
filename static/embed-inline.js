// Hands api.js to embed.js, which is ES5 and cannot import a module itself.

import * as api from "./api.js";

// A cache may pair this with an api.js from before `loadFor`, or with an embed.js that names no link.
const detail = (/** @type {string} */ link) => (link && api.loadFor ? api.loadFor(link) : api.load());
document.dispatchEvent(new CustomEvent("reckoner-api", { detail }));
