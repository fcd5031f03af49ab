// Upgrades each <div class="reckoner" data-link="..."> of a page to a live calculator. ES5, which
// wikis require. Anyone may have written the div, so only the script tag decides what is loaded.

import { watchTheme } from "./host-theme.js";

/** @import { Theme } from "./host-theme.js" */
/** @typedef {{ box: HTMLElement, stop: () => void }} Embed */

var MIN_HEIGHT = 120;
var MAX_HEIGHT = 6000;

var script = document.currentScript;
// An element named "currentScript" can stand in for the real one.
if (!(script instanceof HTMLScriptElement)) throw new Error("Load Reckoner's embed.js with a plain script tag.");
var folder = new URL("./", script.src);
var settings = script.dataset;

/** @type {Embed[]} */
var embeds = [];

/** @type {Promise<import("./api.js").Reckoner> | undefined} */
var api;

/**
 * The link in a div, which may be pasted as a whole address: its host is ignored.
 * @param {HTMLElement} box
 */
function linkOf(box) {
  var link = (box.dataset.link || "").trim().replace(/^[^#]*#\//, "");
  return /^[a-z0-9-]+\/[a-z0-9-]+(\?|$)/.test(link) ? link : undefined;
}

/** @param {HTMLElement} box */
function chosenTheme(box) {
  var theme = box.dataset.theme;
  return theme === "light" || theme === "dark" ? theme : undefined;
}

/**
 * Loads a frame out of sight, and swaps it for the div's content when it first sends its height.
 * A blocked frame sends nothing.
 * @param {HTMLElement} box
 * @param {string} link
 */
function showFrame(box, link) {
  var frame = document.createElement("iframe");
  var fixedHeight = Number(box.dataset.height);
  var ready = false;
  /** @type {Theme | undefined} */
  var theme = chosenTheme(box);

  function sendTheme() {
    if (ready && frame.contentWindow) frame.contentWindow.postMessage({ reckoner: "theme", theme: theme }, folder.origin);
  }

  /** @param {MessageEvent} event */
  function onMessage(event) {
    if (event.source !== frame.contentWindow || event.origin !== folder.origin) return;
    if (!event.data || event.data.reckoner !== "height" || !isFinite(event.data.height)) return;
    frame.style.height = Math.max(MIN_HEIGHT, Math.min(MAX_HEIGHT, fixedHeight || event.data.height)) + "px";
    if (ready) return;
    ready = true;
    // Moving the frame would reload it, so the rest goes from around it.
    while (frame.previousSibling) box.removeChild(frame.previousSibling);
    frame.style.visibility = "";
    sendTheme();
  }

  var unwatch = theme ? undefined : watchTheme(box, function (found) {
    theme = found;
    sendTheme();
  });
  addEventListener("message", onMessage);
  frame.title = "Reckoner calculator: " + link.split("?")[0];
  frame.allow = "clipboard-write";
  frame.style.cssText = "display:block;width:100%;height:0;border:0;visibility:hidden";
  frame.src = folder.href + "index.html?embed&theme=" + theme + "#/" + link;
  box.appendChild(frame);
  return function () {
    removeEventListener("message", onMessage);
    if (unwatch) unwatch();
  };
}

function loadApi() {
  return new Promise(function (resolve) {
    document.addEventListener("reckoner-api", function (event) {
      resolve(/** @type {CustomEvent} */ (event).detail());
    });
    var bridge = document.createElement("script");
    bridge.type = "module";
    bridge.src = folder.href + "embed-inline.js";
    document.head.appendChild(bridge);
  });
}

/** @param {HTMLElement} box */
function upgrade(box) {
  var link = linkOf(box);
  var embed = { box: box, stop: function () {} };
  embeds.push(embed);
  if (!link) return;
  if (settings.mode !== "inline") {
    embed.stop = showFrame(box, link);
    return;
  }
  api = api || loadApi();
  api.then(function (reckoner) {
    embed.stop = reckoner.mount(box, /** @type {string} */ (link), { theme: chosenTheme(box), site: settings.site }).unmount;
    // Once it has rendered: for a calculator that this release does not have, the static table returns.
    setTimeout(function () {
      if (box.shadowRoot && box.shadowRoot.querySelector('[data-game=""]')) embed.stop();
    });
  });
}

var nearScreen = new IntersectionObserver(function (entries) {
  entries.forEach(function (entry) {
    if (!entry.isIntersecting) return;
    nearScreen.unobserve(entry.target);
    upgrade(/** @type {HTMLElement} */ (entry.target));
  });
}, { rootMargin: "600px" });

/** @param {ParentNode} root */
function scan(root) {
  // A wiki's live preview replaces the article each time.
  embeds = embeds.filter(function (embed) {
    if (!embed.box.isConnected) embed.stop();
    return embed.box.isConnected;
  });
  root.querySelectorAll("div.reckoner[data-link]").forEach(function (box) {
    // The mark is a property, which wikitext cannot set and a second copy of this script can see.
    var marked = /** @type {Element & { reckonerSeen?: boolean }} */ (box);
    if (!marked.reckonerSeen) nearScreen.observe(box);
    marked.reckonerSeen = true;
  });
}

if (typeof mw === "object" && typeof mw.hook === "function") {
  mw.hook("wikipage.content").add(function (content) {
    content.toArray().forEach(scan);
  });
} else if (document.readyState === "loading") {
  document.addEventListener("DOMContentLoaded", function () {
    scan(document);
  });
} else {
  scan(document);
}
