// What a figure takes from the page around it, and what it keeps to itself.

/**
 * The nearest `lang`, looking out of shadow roots too.
 * @param {Element | undefined} element
 * @returns {string}
 */
export function languageAround(element) {
  if (!element) return "";
  const root = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  return (
    element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? languageAround(root.host)
  );
}

/**
 * Many dark sites set no `color-scheme`, but all have light text.
 * @param {Element} probe an element that inherits the host's colour, in sRGB
 */
export function hasLightText(probe) {
  const { color } = getComputedStyle(probe);
  const [red, green, blue] = (color.match(/[\d.]+(e-\d+)?/g) ?? []).map(Number);
  return 0.3 * red + 0.6 * green + 0.1 * blue > (color.startsWith("rgb") ? 140 : 0.55);
}

/**
 * Reports changes of language, and whether the element is on screen.
 * @param {Element} element
 * @param {() => void} onLanguage
 * @param {(isVisible: boolean) => void} onVisibility
 * @returns {() => void} stops watching
 */
export function watchHost(element, onLanguage, onVisibility) {
  const language = new MutationObserver(onLanguage);
  for (const root of [document, element.getRootNode()]) {
    language.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }
  const screen = new IntersectionObserver((entries) =>
    onVisibility(entries[entries.length - 1].isIntersecting),
  );
  screen.observe(element);
  return () => {
    language.disconnect();
    screen.disconnect();
  };
}

/**
 * Hosts turn pages on the arrows and open search on a letter, whether or not the default
 * was prevented. So the keys that our controls use go no further than the shadow root.
 * @param {ShadowRoot} root
 */
export function keepOwnKeys(root) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const { key, target, altKey, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
      if (altKey || ctrlKey || metaKey || /^(Tab|Escape)$/.test(key)) return;
      const isTyping = /** @type {Element} */ (target).matches("select,textarea,[type=number]");
      if (isTyping || /^(Arrow|Page|Home|End|Enter| )/.test(key)) event.stopPropagation();
    });
  }
}
