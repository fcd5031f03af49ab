// Keeps a page's shortcuts off the keys typed into a mounted calculator. Outside a shadow root they
// seem to come from a plain element, so a skin that opens its search on "/" would take them.

/**
 * @param {ShadowRoot} root
 * @returns {() => void} Undoes it.
 */
export function keepKeys(root) {
  const typing = () => Boolean(root.activeElement?.matches("input, select, textarea"));
  const listening = new AbortController();
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => typing() && event.stopPropagation(), listening);
  }
  // Some skins (Citizen) hear a key before we can, but leave it to an element that says it takes text.
  Object.defineProperty(root.host, "isContentEditable", { configurable: true, get: typing });
  return () => {
    listening.abort();
    Reflect.deleteProperty(root.host, "isContentEditable");
  };
}
