// Builds elements. Strings only ever become text nodes, so nobody's words are read as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function under `on…` is a listener. False and null are left out.
 * @param {...Children} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} parent
 * @param {...Children} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * A section that is not drawn until it is unfolded.
 * @param {Children} label
 * @param {() => Children} draw
 * @param {boolean} [open]
 */
export function fold(label, draw, open = false) {
  const drawOnce = () => details.children.length === 1 && details.append(h("div", {}, draw()));
  // A click comes before the section opens, so it never shows empty. Finding text in the page only toggles it.
  const details = h("details", { open, ontoggle: drawOnce }, h("summary", { onclick: drawOnce }, label));
  if (open) drawOnce();
  return details;
}

/**
 * A heading and its content, or nothing if there is none.
 * @param {string} title
 * @param {...Children} content
 */
export function section(title, ...content) {
  return content.flat().some(Boolean) && h("section", {}, h("h2", {}, title), ...content);
}

/** @param {string} selector Of something that index.html holds. */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
