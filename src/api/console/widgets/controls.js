// Buttons, forms and folds.

/** @import { Children } from "./dom.js" */
import { fill, h } from "./dom.js";
import { attempt, failure } from "./notices.js";

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} act If it fails, the reason is announced.
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, act, attributes = {}) {
  const key = typeof label === "string" && label;
  const onclick = (/** @type {MouseEvent} */ event) => attempt(() => act(event));
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/**
 * A button that may send a command. The second half of a double click is not a second decision.
 * @type {typeof button}
 */
export const decisiveButton = (label, act, attributes) =>
  button(label, (event) => event.detail < 2 && act(event), attributes);

/**
 * A form that shows its own failure, and is not submitted twice at once.
 * @param {() => Promise<unknown>} submit
 * @param {...Children} children
 */
export function form(submit, ...children) {
  const outcome = h("div", { role: "alert" });
  const element = h("form", {}, ...children, outcome);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    fill(outcome);
    await submit().catch((error) => fill(outcome, failure(error)));
    element.ariaBusy = null;
  });
  return element;
}

/**
 * A place for something that takes a while to fetch.
 * @param {string} meanwhile
 * @param {() => Promise<Children>} make
 */
export function awaited(meanwhile, make) {
  const element = h("div", { "aria-live": "polite" }, h("p", { class: "note working" }, meanwhile));
  make().then(
    (content) => fill(element, content),
    (error) => fill(element, failure(error)),
  );
  return element;
}

/**
 * @param {Children} name
 * @param {HTMLElement} control
 * @param {Children} [hint]
 */
export function labelled(name, control, hint) {
  const isTick = control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type);
  const parts = [h("span", {}, name), control, hint && h("small", {}, hint)];
  return h("label", { class: isTick ? "field tick" : "field" }, parts);
}

/**
 * @param {[value: string, text: string][]} choices
 * @param {string} [chosen]
 * @param {Record<string, unknown>} [attributes]
 */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", attributes, options);
}

/**
 * A section that folds. Given a `memory`, it stays as the reader left it when it is drawn again.
 * @param {{ title: Children, key?: string, open?: boolean, memory?: Map<string, boolean> }} heading
 * @param {() => Children} content Called when it first opens.
 */
export function fold({ title, key = "", open = false, memory }, content) {
  const summary = h("summary", { "data-key": key }, title);
  const details = h("details", { open: memory?.get(key) ?? open }, summary);
  const build = () => details.children.length === 1 && details.append(h("div", {}, content()));
  summary.addEventListener("click", () => {
    memory?.set(key, !details.open);
    build();
  });
  if (details.open) build();
  return details;
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function fileField(label, take) {
  const input = h("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => attempt(() => input.files?.[0] && take(input.files[0])));
  return labelled(label, input);
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
