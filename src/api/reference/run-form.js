// The form that runs an operation. What the reader types is sent as it is, and the rest follows the example.

import { operationAddress } from "./addresses.js";
import { answerView, isJson } from "./answer-view.js";
import { carried, carry, restore } from "./carried.js";
import { fill, fold, h } from "./dom.js";
import { RECIPES } from "./examples.js";
import { requestFields } from "./request-fields.js";
import { asCurl, callOf, send } from "./requests.js";
import { keep, obtain } from "./runner.js";
import { inline, textBlock } from "./text.js";

/** @import { Contents } from "./contents.js" */
/** @import { Operation } from "./openapi.js" */

/**
 * @param {Contents} contents
 * @param {Operation} operation
 * @param {AbortSignal} left Fires when the reader leaves the page.
 */
export function runForm(contents, operation, left) {
  const { note, needs, body: shape } = RECIPES[operation.operationId] ?? {};
  const fields = requestFields(contents, operation);
  const [progress, answer] = [h("p", { class: "progress" }), h("div", { class: "answer" })];
  const status = h("p", { role: "status" });
  let running = new AbortController();
  left.addEventListener("abort", () => running.abort());

  async function run() {
    const wanted = fields.untypedValues();
    if (shape && !fields.isBodyTyped()) wanted.push(shape.from);
    await obtain(contents, wanted, (earlier) => {
      const link = h("a", { href: operationAddress(earlier.operationId) }, earlier.summary);
      progress.append(progress.hasChildNodes() ? ", " : "First ran: ", link);
    });
    fields.refresh();
    const draft = fields.draft();
    const call = callOf(contents.api, operation, draft);
    // A write is never cut off, or the token in its answer would be lost.
    const response = await send(call, operation.method === "GET" ? running.signal : undefined);
    if (response.ok) keep(contents, operation, draft, isJson(response) ? await response.clone().json() : null);
    const view = await answerView(response, () => running.abort());
    const verdict = response.status < 400 ? "good" : "bad";
    fill(status, h("span", { class: `status ${verdict}` }, String(response.status)), response.statusText);
    fill(
      answer,
      view,
      fold("This request in curl", () => textBlock(asCurl(call))),
    );
    return response.status < 400;
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    running.abort();
    running = new AbortController();
    for (const output of [progress, status, answer]) fill(output);
    const [before, typed] = [carried, fields.typedValues()];
    carry(typed);
    const succeeded = await run().catch((error) =>
      fill(status, h("span", { class: "failure" }, inline(error.message))),
    );
    // A mistyped id or token must not spoil the other examples.
    if (succeeded) fields.followCarried();
    else if (Object.keys(typed).length) restore(before);
    form.ariaBusy = null;
  }

  /** @param {KeyboardEvent} event */
  const submitFromBody = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit();
  const form = h(
    "form",
    { class: "run", "aria-label": "Example", onsubmit: submit, onkeydown: submitFromBody },
    h("div", { class: "buttons" }, h("button", { class: "primary" }, "Run"), status, nextLink(contents, operation)),
    needs && h("p", { class: "needs" }, h("strong", {}, "It needs "), inline(needs)),
    note && h("p", { class: "note" }, inline(note)),
    fields.elements,
    progress,
    answer,
  );
  return form;
}

/**
 * @param {Contents} contents
 * @param {Operation} operation
 */
function nextLink({ operations }, operation) {
  const inOrder = [...operations.values()];
  const next = inOrder[inOrder.indexOf(operation) + 1];
  return next && h("a", { rel: "next", href: operationAddress(next.operationId) }, `Next: ${next.summary}`);
}
