// Builds elements. Strings only ever become text nodes, so nobody's words are read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function under `on…` is a listener. False and null are left out.
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * Replaces an element's children. The keyboard's focus returns to the child with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const successor = parent.querySelector(`[data-key="${CSS.escape(focused?.getAttribute("data-key") ?? "")}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  if (parent.contains(document.activeElement)) return;
  parent.tabIndex = -1;
  parent.focus({ preventScroll: true });
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act If it fails, the reason is announced.
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, act, attributes = {}) {
  const key = typeof label === "string" && label;
  return h("button", { type: "button", "data-key": key, onclick: () => attempt(act), ...attributes }, label);
}

/** @param {() => unknown} act */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    const notice = h("p", {}, reasonOf(error));
    document.getElementById("notices")?.replaceChildren(notice);
    setTimeout(() => notice.remove(), 8000);
  }
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A form that shows its own failure, and is not submitted twice at once.
 * @param {(submitter: HTMLElement | null) => Promise<string | void>} submit May return a message to show.
 * @param {...(Child | Child[])} children
 */
export function form(submit, ...children) {
  const outcome = h("p", { role: "status" });
  const element = h("form", {}, ...children, outcome);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      fill(outcome, h("span", { class: "good" }, (await submit(event.submitter)) ?? ""));
    } catch (error) {
      fill(outcome, h("span", { class: "bad" }, reasonOf(error)));
    }
    element.ariaBusy = null;
  });
  return element;
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(name, control, hint) {
  return h("label", { class: "field" }, h("span", {}, name), control, hint && h("small", {}, hint));
}

/**
 * @param {[value: string, text: string][]} choices
 * @param {string} [chosen]
 */
export function select(choices, chosen) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", {}, options);
}

/**
 * A section that folds, and stays as the reader left it when it is drawn again.
 * @param {Map<string, boolean>} memory
 * @param {{ key: string, title: string, count?: number, open: boolean }} heading
 * @param {() => Child | Child[]} content Called when it first opens.
 */
export function fold(memory, { key, title, count, open }, content) {
  const summary = h("summary", { "data-key": key }, title, count !== undefined && h("small", {}, String(count)));
  const details = h("details", { open: memory.get(key) ?? open }, summary);
  const build = () => details.children.length === 1 && details.append(h("div", {}, content()));
  summary.addEventListener("click", () => {
    memory.set(key, !details.open);
    build();
  });
  if (details.open) build();
  return details;
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const close = button("×", () => dialog.close(), { "aria-label": "Close", class: "quiet" });
  const heading = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, heading, ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * `some_game.end_turn` becomes "End turn".
 * @param {string} name
 */
export function words(name) {
  const text = name.slice(name.lastIndexOf(".") + 1).replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}
