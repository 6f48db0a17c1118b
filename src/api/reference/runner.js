// Fills an example with carried values, runs the operations that give any that are missing, and keeps what comes back.

import { carried } from "./carried.js";
import { RECIPES, SOURCES } from "./examples.js";
import { exampleBody } from "./openapi.js";
import { callOf, inputsOf, send } from "./requests.js";
import { indented } from "./text.js";

/** @import { Name } from "./carried.js" */
/** @import { Contents } from "./contents.js" */
/** @import { Operation } from "./openapi.js" */
/** @import { Draft } from "./requests.js" */

/**
 * The carried value that each parameter takes.
 * @param {Operation} operation
 * @returns {Record<string, Name>}
 */
export function bindingsOf({ operationId, path, security = [] }) {
  const schemes = security.flatMap(Object.keys);
  return {
    ...(schemes.includes("create_key") && { "Orderly-Key": "createKey" }),
    ...(path.includes("/games/{id}") && { id: "game" }),
    ...(schemes.includes("token") && { Authorization: "token" }),
    ...(schemes.includes("inbox") && { "Orderly-Inbox": "inbox" }),
    ...RECIPES[operationId]?.takes,
  };
}

/**
 * The example, with whatever is carried so far.
 * @param {Contents} contents
 * @param {Operation} operation
 * @returns {Draft}
 */
export function draftOf({ api }, operation) {
  const { values: fixed, body: shape } = RECIPES[operation.operationId] ?? {};
  const bindings = bindingsOf(operation);
  const values = inputsOf(api, operation).map(({ name, example }) => {
    const value = name in bindings ? carried[bindings[name]] : (fixed?.[name] ?? example);
    return [name, String(value ?? "")];
  });
  const example = exampleBody(operation);
  const body = shape && carried[shape.from] ? shape.make(carried[shape.from], example) : example;
  return { values: Object.fromEntries(values), body: body === undefined ? "" : indented(body) };
}

/**
 * Gets those of these values that are not carried yet.
 * @param {Contents} contents
 * @param {Name[]} names
 * @param {(operation: Operation) => void} report Told of each operation that is run for them.
 */
export async function obtain(contents, names, report) {
  /** @type {import("./examples.js").Run} */
  async function run(id, changes) {
    const operation = /** @type {Operation} */ (contents.operations.get(id));
    if (!changes) await obtain(contents, Object.values(bindingsOf(operation)), report);
    const example = draftOf(contents, operation);
    const body = changes?.body ? indented(changes.body) : example.body;
    const draft = { values: { ...example.values, ...changes?.values }, body };
    report(operation);
    const response = await send(callOf(contents.api, operation, draft));
    const answer = await response.json();
    if (!response.ok) throw new Error(`“${operation.summary}” had to run first, and failed. ${answer.detail}`);
    if (!changes) keep(contents, operation, draft, answer);
    return answer;
  }
  for (const name of names) if (!carried[name]) await SOURCES[name]?.(run);
}

/**
 * Carries forward what a successful answer gives.
 * @param {Contents} contents
 * @param {Operation} operation
 * @param {Draft} sent
 * @param {unknown} answer
 */
export function keep({ operations }, operation, sent, answer) {
  const isUnchanged = sent.body === indented(exampleBody(operation));
  const exampleMove = exampleBody(/** @type {Operation} */ (operations.get("send_command")));
  RECIPES[operation.operationId]?.keep?.(answer, isUnchanged ? exampleMove : undefined);
}
