// Whether the page around a calculator is light or dark. ES5, because embed.js includes it.

/** @typedef {"light" | "dark"} Theme */

/**
 * Every skin names its dark mode differently, but all of them make the text bright.
 * @param {Element} element
 * @returns {Theme}
 */
function themeAround(element) {
  var colour = getComputedStyle(element).color;
  var parts = (colour.match(/[( ][\d.]+/g) || []).map(function (part) {
    return Number(part.slice(1));
  });
  var luma = 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2];
  var brightness = /^rgb/.test(colour) ? luma / 255
    : /^color/.test(colour) ? luma
    : /^ok/.test(colour) ? parts[0]
    : parts[0] / 100;
  return brightness > 0.5 ? "dark" : "light";
}

/**
 * Reports the theme around an element now, and whenever it changes.
 * @param {Element} element
 * @param {(theme: Theme) => void} report
 * @returns {() => void} Stops watching.
 */
export function watchTheme(element, report) {
  var last = "";
  function check() {
    var theme = themeAround(element);
    if (theme !== last) report((last = theme));
  }
  var system = matchMedia("(prefers-color-scheme: dark)");
  var skin = new MutationObserver(check);
  skin.observe(document.documentElement, { attributes: true });
  skin.observe(document.body, { attributes: true });
  system.addEventListener("change", check);
  // A skin may fade to its new colours, or fetch a style sheet for them.
  document.addEventListener("transitionend", check);
  document.addEventListener("load", check, true);
  check();
  return function () {
    skin.disconnect();
    system.removeEventListener("change", check);
    document.removeEventListener("transitionend", check);
    document.removeEventListener("load", check, true);
  };
}
