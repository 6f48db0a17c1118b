// Builds elements. Strings only ever become text nodes, so nobody's words are read as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function under `on…` is a listener. False and null are left out.
 * @param {...Children} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Children} children
 */
export function shape(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Record<string, unknown>} attributes
 * @param {Children[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
    else if (value === false || value == null) continue;
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Children[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat(2).filter(Boolean));

/**
 * Replaces an element's children. One that stays is not disturbed, and if the focused one goes, the focus passes to the
 * new one with the same `data-key`.
 * @param {HTMLElement | SVGElement} parent
 * @param {...Children} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  const wanted = present(children).map((child) => (typeof child === "string" ? new Text(child) : child));
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach(
    (child, index) =>
      parent.childNodes[index] === child || parent.insertBefore(child, parent.childNodes[index] ?? null),
  );
  if (!hadFocus || document.activeElement === focused) return;
  const successor = parent.querySelector(`[data-key="${CSS.escape(focused?.getAttribute("data-key") ?? "")}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  if (parent.contains(document.activeElement)) return;
  if (!parent.hasAttribute("tabindex")) parent.tabIndex = -1;
  parent.focus({ preventScroll: true });
}

/** @param {string} text */
export const withoutOverrides = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");

/**
 * A player's own words, set so that they cannot reorder those around them.
 * @param {string} text
 */
export const said = (text) => h("bdi", {}, withoutOverrides(text));

/** @param {...Children} children */
export const note = (...children) => h("p", { class: "note" }, ...children);

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
