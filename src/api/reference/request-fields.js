// A control for each of a request's parameters, and one for its body. Each follows the example until it is typed in.

import { fold, h } from "./dom.js";
import { SOURCES } from "./examples.js";
import { inputsOf } from "./requests.js";
import { bindingsOf, draftOf } from "./runner.js";

/** @import { Contents } from "./contents.js" */
/** @import { Operation } from "./openapi.js" */

const MOST_ROWS = 12;
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * @param {Contents} contents
 * @param {Operation} operation
 */
export function requestFields(contents, operation) {
  const bindings = bindingsOf(operation);
  /** @type {Set<EventTarget | null>} */
  const typedIn = new Set();
  /** @param {Event} event */
  const oninput = ({ target }) => typedIn.add(target);
  const body = h("textarea", { ...AS_TYPED, oninput });
  const inputs = inputsOf(contents.api, operation).map(({ name, in: place, required }) => {
    const bound = name in bindings ? bindings[name] : undefined;
    const isMade = Boolean(bound && (bound in SOURCES || name === "Authorization"));
    const placeholder = isMade && "Filled in when you run it";
    const control = h("input", { ...AS_TYPED, oninput, placeholder, required: place === "path" && !isMade });
    const label = h("label", {}, h("span", {}, name === "Authorization" ? "Bearer token" : name), control);
    return { name, bound, control, label, isPlain: required || isMade };
  });
  const boundInputs = inputs.flatMap(({ bound, control }) => (bound ? [{ bound, control }] : []));
  /** @param {HTMLInputElement | HTMLTextAreaElement} control */
  const isTyped = (control) => typedIn.has(control) && control.value.trim() !== "";

  function refresh() {
    const draft = draftOf(contents, operation);
    // A token that the reader has cleared stays out, so that he can look as a spectator.
    for (const { name, bound, control } of inputs) {
      if (!typedIn.has(control) || (bound && bound in SOURCES && !isTyped(control))) control.value = draft.values[name];
    }
    if (!isTyped(body)) body.value = draft.body;
    body.rows = Math.min(MOST_ROWS, Math.max(3, body.value.split("\n").length));
  }

  refresh();
  const others = inputs.filter(({ isPlain }) => !isPlain);
  return {
    elements: [
      ...inputs.filter(({ isPlain }) => isPlain).map(({ label }) => label),
      operation.requestBody && h("label", { class: "body" }, h("span", {}, "Body"), body),
      others.length > 0 &&
        fold(`Optional: ${others.map(({ name }) => name).join(", ")}`, () => others.map(({ label }) => label)),
    ],
    refresh,
    isBodyTyped: () => isTyped(body),
    untypedValues: () => boundInputs.filter(({ control }) => !isTyped(control)).map(({ bound }) => bound),
    typedValues: () =>
      Object.fromEntries(
        boundInputs
          .filter(({ control }) => isTyped(control))
          .map(({ bound, control }) => [bound, control.value.trim()]),
      ),
    followCarried: () => boundInputs.forEach(({ control }) => isTyped(control) && typedIn.delete(control)),
    draft: () => ({
      values: Object.fromEntries(inputs.map(({ name, control }) => [name, control.value.trim()])),
      body: body.value.trim(),
    }),
  };
}
