// A frame's half of the conversation with embed.js: its height goes out, the theme comes in.

/**
 * Call before mounting. The first height is sent when the calculator has rendered, and so tells
 * the host that the frame is ready.
 * @param {HTMLElement} app
 */
export function joinHost(app) {
  if (parent === window) return;

  const sendHeight = () => {
    const content = app.firstElementChild;
    // For a calculator that this release does not have, the host's static table is the better answer.
    if (!content || content.getAttribute("data-game") === "") return;
    // Any page may embed us, and a height is no secret.
    parent.postMessage({ reckoner: "height", height: Math.ceil(content.getBoundingClientRect().height) }, "*");
  };
  const sizes = new ResizeObserver(sendHeight);
  new MutationObserver(() => {
    sizes.disconnect();
    if (app.firstElementChild) sizes.observe(app.firstElementChild);
    // A frame that is still hidden is not painted, and gets no resize events.
    sendHeight();
  }).observe(app, { childList: true });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.reckoner !== "theme") return;
    if (data.theme === "light" || data.theme === "dark") app.dataset.theme = data.theme;
  });
}
