// Small helpers for the document. Text only ever becomes a text node.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== null));
  return made;
}

/**
 * It takes no second press while the first is under way.
 * @param {string} label
 * @param {string} style
 * @param {() => Promise<void> | void} onPress
 * @returns {HTMLButtonElement}
 */
export function button(label, style, onPress) {
  const made = element("button", { type: "button", class: style }, label);
  made.addEventListener("click", async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    try {
      await onPress();
    } finally {
      made.ariaBusy = null;
    }
  });
  return made;
}

/** @type {(label: string, value: HTMLElement) => HTMLElement} */
export const figure = (label, value) =>
  element("div", { class: "figure" }, element("small", {}, label), value);

/** @type {(value: number) => string} */
export const number = (value) => value.toLocaleString(document.documentElement.lang);

/** @type {(seconds: number) => string} */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * The banner is for everyone, and the status for a screen reader.
 * @param {"banner" | "status"} where
 * @param {string} text
 */
export function say(where, text) {
  document.getElementById(where)?.replaceChildren(text);
}

/**
 * What a tab or a browser remembers. Where that is forbidden, it remembers nothing.
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} key
 * @param {string} [value] What to remember from now on.
 * @returns {string | null}
 */
export function remembered(storage, key, value) {
  try {
    if (value !== undefined) window[storage].setItem(key, value);
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}
