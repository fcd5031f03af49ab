// Contrast, as WCAG 2 reckons it. ES5, because embed.js includes it.

/** @typedef {number[]} Colour Red, green, blue and opacity, each from 0 to 1. */

export var BLACK = [0, 0, 0, 1];
export var WHITE = [1, 1, 1, 1];

/** The least contrast of ordinary text. */
var READABLE = 4.5;

/** @param {Colour} colour */
function luminance(colour) {
  var light = colour.map(function (part) {
    return part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
  });
  return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
}

/** From 1 to 21. @param {Colour} one @param {Colour} other */
export function contrast(one, other) {
  var ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * What shows when a colour is painted on an opaque one, in the steps that a screen has.
 * @param {Colour} colour
 * @param {Colour} backdrop
 * @param {number} [opacity] Instead of the colour's own.
 * @returns {Colour}
 */
export function over(colour, backdrop, opacity) {
  var share = opacity === undefined ? colour[3] : opacity;
  return [0, 1, 2].map(function (at) {
    return Math.round(255 * (colour[at] * share + backdrop[at] * (1 - share))) / 255;
  }).concat(1);
}

/** Black or white, whichever stands out more. One of them always reaches 4.5. @param {Colour} backdrop */
export function opposite(backdrop) {
  return contrast(BLACK, backdrop) >= contrast(WHITE, backdrop) ? BLACK : WHITE;
}

/**
 * The colour itself if it can be read on the backdrop, and otherwise its nearest shade that can.
 * @param {Colour} colour
 * @param {Colour} backdrop
 * @param {number} opacity The faintest that it will be painted.
 */
export function readable(colour, backdrop, opacity) {
  var given = over(colour, backdrop);
  var shade = given;
  for (var step = 1; step <= 40 && contrast(over(shade, backdrop, opacity), backdrop) < READABLE; step++) {
    shade = over(opposite(backdrop), given, step / 40);
  }
  return shade;
}

/** @param {Colour} colour An opaque one. */
export function css(colour) {
  return "rgb(" + colour.slice(0, 3).map(function (part) {
    return Math.round(255 * part);
  }).join(", ") + ")";
}
