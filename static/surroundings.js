// The colours and font of the page around a calculator. ES5, because embed.js includes it.

import { BLACK, WHITE, contrast, css, opposite, over, readable } from "./colour.js";

/** @import { Colour } from "./colour.js" */
/** @import { Look, Theme } from "./look.js" */

/** Behind a calculator whose editor chose the theme that the page has not. */
var PAPER = { light: WHITE, dark: [0.078, 0.086, 0.102, 1] };

/** What the style sheets leave of a colour's strength: in quiet text in a well, and of the accent on its own tint. */
var QUIET = 0.77;
var ON_TINT = 0.92;

/** Links that no style sheet has touched, in the browsers' light and dark schemes. */
var PLAIN_LINKS = ["rgb(0, 0, 238)", "rgb(158, 158, 255)", "rgb(0, 202, 219)"];

/**
 * Has the browser turn any CSS colour into numbers.
 * @param {HTMLElement} probe An element in the page.
 * @param {string} value
 * @returns {Colour | undefined}
 */
function resolve(probe, value) {
  probe.style.outlineColor = "";
  probe.style.outlineColor = "color-mix(in srgb, " + value + ", " + value + ")";
  var parts = probe.style.outlineColor && /^color\(srgb (\S+) (\S+) ([^ )]+)(?: \/ (\S+))?\)$/.exec(getComputedStyle(probe).outlineColor);
  if (!parts) return undefined;
  return [parts[1], parts[2], parts[3], parts[4] || "1"].map(function (part) {
    return Math.max(0, Math.min(1, Number(part) || 0));
  });
}

/** The element and all around it, through shadow roots. @param {Element} element */
function lineage(element) {
  var all = [];
  for (var at = /** @type {Element | null} */ (element); at; at = at.parentElement || (at.parentNode instanceof ShadowRoot ? at.parentNode.host : null)) {
    all.push(at);
  }
  return all;
}

/**
 * What is painted behind an element. Where that cannot be read (a picture, or a layer that is no
 * ancestor), the page's text tells: every dark skin makes it bright.
 * @param {Element} element
 * @param {Colour} text
 * @param {HTMLElement} probe
 */
function backdropOf(element, text, probe) {
  var guess = opposite(text);
  /** @type {Colour[]} */
  var layers = [];
  lineage(element).some(function (ancestor) {
    var style = getComputedStyle(ancestor);
    var colour = resolve(probe, style.backgroundColor) || [0, 0, 0, 0];
    layers.push(colour);
    return colour[3] === 1 || style.backgroundImage !== "none";
  });
  var painted = layers.reduceRight(function (below, layer) {
    return over(layer, below);
  }, guess === BLACK ? PAPER.dark : WHITE);
  return contrast(text, painted) < 1.5 ? guess : painted;
}

/**
 * @param {Element} element
 * @param {HTMLElement} probe A link beside it.
 * @param {Theme | undefined} chosen
 * @returns {Look}
 */
function read(element, probe, chosen) {
  var style = getComputedStyle(element);
  /** @param {string} name */
  function given(name) {
    return resolve(probe, style.getPropertyValue("--reckoner-" + name));
  }
  /** @param {Colour} colour @returns {Theme} */
  function themeOn(colour) {
    return opposite(colour) === WHITE ? "dark" : "light";
  }

  var link = getComputedStyle(probe).color;
  // So that `currentcolor` and `light-dark()` mean what they do on the element.
  probe.style.color = style.color;
  probe.style.colorScheme = style.colorScheme;
  var pageText = resolve(probe, style.color) || BLACK;
  var page = backdropOf(element, pageText, probe);

  var background = given("background");
  if (background && background[3] === 0) background = undefined;
  if (!background && chosen && chosen !== themeOn(page)) background = PAPER[chosen];
  var backdrop = background ? over(background, page) : page;
  // The page's own colours were made for its own side of grey.
  var fits = themeOn(backdrop) === themeOn(page);

  var text = readable(given("text") || (fits ? pageText : over(opposite(backdrop), backdrop, 0.9)), backdrop, QUIET);
  var accent = given("accent") || (fits && PLAIN_LINKS.indexOf(link) < 0 ? resolve(probe, link) : undefined);
  // The games' accents can be read only on what is nearly white or black.
  if (!accent && contrast(opposite(backdrop), backdrop) < 16) accent = text;
  if (accent) accent = readable(accent, backdrop, ON_TINT);
  return {
    theme: themeOn(backdrop),
    text: css(text),
    accent: accent && css(accent),
    onAccent: accent && css(opposite(accent)),
    background: background && css(backdrop),
    font: style.getPropertyValue("--reckoner-font").trim() || style.fontFamily,
  };
}

/**
 * @param {Element} element
 * @param {Theme | undefined} chosen
 * @returns {Look}
 */
function lookAround(element, chosen) {
  if (!element.isConnected) return { theme: chosen || "light" };
  var probe = document.createElement("a");
  probe.href = "#";
  probe.style.setProperty("display", "none", "important");
  // Not inside: the children of a shadow root's host have no style.
  element.after(probe);
  var look = read(element, probe, chosen);
  probe.remove();
  return look;
}

/**
 * Reports how a calculator in an element should look, now and whenever that changes.
 * @param {Element} element
 * @param {Theme | undefined} chosen The editor's choice, if any.
 * @param {(look: Look) => void} report
 * @returns {() => void} Stops watching.
 */
export function watchSurroundings(element, chosen, report) {
  var last = "";
  var due = 0;
  var skin = new MutationObserver(checkSoon);
  function check() {
    due = 0;
    lineage(element).forEach(function (ancestor) {
      skin.observe(ancestor, { attributes: true });
    });
    var look = lookAround(element, chosen);
    if (JSON.stringify(look) !== last) report(look);
    last = JSON.stringify(look);
  }
  function checkSoon() {
    due = due || requestAnimationFrame(check);
  }

  // Fires when the element enters the page, if it was not there.
  var size = new ResizeObserver(checkSoon);
  size.observe(element);
  var watching = new AbortController();
  var options = { capture: true, signal: watching.signal };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", checkSoon, options);
  // A skin may fade to its new colours, or add or fetch a style sheet for them.
  document.addEventListener("transitionend", checkSoon, options);
  document.addEventListener("load", checkSoon, options);
  check();
  return function () {
    skin.disconnect();
    size.disconnect();
    watching.abort();
    cancelAnimationFrame(due);
  };
}
