// What the style sheets are told of the page around an embed.

/** @typedef {"light" | "dark"} Theme */

/**
 * Colours that can be read together. What is left out is the theme's or the game's own.
 * @typedef {{ theme: Theme, text?: string, accent?: string, onAccent?: string, background?: string, font?: string }} Look
 */

/** @param {unknown} value @returns {Theme | undefined} */
export function asTheme(value) {
  return value === "light" || value === "dark" ? value : undefined;
}

/** @param {HTMLElement} app @param {Look} look */
export function wear(app, look) {
  app.dataset.theme = look.theme;
  app.style.setProperty("--host-text", look.text || "");
  app.style.setProperty("--host-accent", look.accent || "");
  app.style.setProperty("--host-on-accent", look.onAccent || "");
  app.style.setProperty("--host-background", look.background || "");
  // A page's web fonts do not reach into a frame.
  app.style.setProperty("--host-font", look.font ? look.font + ", system-ui, sans-serif" : "");
}
