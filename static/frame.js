// A frame's half of the conversation with embed.js: its height goes out, the look comes in.

import { asTheme, wear } from "./look.js";

/** @import { Look, Theme } from "./look.js" */

/**
 * Call before the frame has loaded, which is when the loader first speaks.
 * @param {HTMLElement} app
 * @param {Theme | undefined} theme From the address.
 */
export function followHost(app, theme) {
  const { style } = document.documentElement;
  /** @param {Look} look */
  function show(look) {
    wear(app, look);
    // A frame is transparent only in the colour scheme of its <iframe>. In any other the browser
    // paints a plain background behind it, which can be read too.
    style.colorScheme = look.theme;
    // A page can be dark without saying so. Then only a halo, faint on a light page, saves dark text.
    document.body.style.filter = look.theme === "light" && !look.text ? "drop-shadow(0 0 1px #fff) ".repeat(4) : "";
  }

  // A page that names no scheme is light, whatever the reader's system is.
  show({ theme: theme ?? "light" });
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.reckoner === "theme" && asTheme(data.theme)) show(data);
  });
}

/**
 * Call before mounting. The first height is sent when the calculator has rendered, and so tells
 * the host that the frame is ready.
 * @param {HTMLElement} app
 */
export function reportHeight(app) {
  const sendHeight = () => {
    const content = app.firstElementChild;
    // For a calculator that this release does not have, the host's static table is the better answer.
    if (!content || content.getAttribute("data-game") === "") return;
    const height = Math.ceil(content.getBoundingClientRect().height);
    // Any page may embed us, and a height is no secret.
    parent.postMessage({ reckoner: "height", height }, "*");
  };
  const sizes = new ResizeObserver(sendHeight);
  new MutationObserver(() => {
    sizes.disconnect();
    if (app.firstElementChild) sizes.observe(app.firstElementChild);
    // A frame that is still hidden is not painted, and gets no resize events.
    sendHeight();
  }).observe(app, { childList: true });
}
