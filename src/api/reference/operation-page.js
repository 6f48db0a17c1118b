// The page of one operation: what it takes, what it answers, and the form that runs it.

import { fold, h, section } from "./dom.js";
import { credentialsOf, referent } from "./openapi.js";
import { runForm } from "./run-form.js";
import { fieldRow, schemaView, typeLabel } from "./schema-view.js";
import { capitalised, inline, jsonBlock, methodBadge, prose } from "./text.js";

/** @import { Contents } from "./contents.js" */
/** @import { Content, Operation, Outcome, Parameter } from "./openapi.js" */

/**
 * @param {Contents} contents
 * @param {Operation} operation
 * @param {AbortSignal} left Fires when the reader leaves the page.
 */
export function operationPage(contents, operation, left) {
  const { operationId, tags, summary, description, method, path, parameters = [], requestBody } = operation;
  const outcomes = Object.entries(operation.responses);
  /** @param {[string, Outcome]} outcome */
  const draw = ([status, outcome]) => outcomeView(contents, status, outcome);
  return [
    h("p", { class: "eyebrow" }, `${capitalised(tags[0])} · `, h("code", {}, operationId)),
    h("h1", {}, summary),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "lead" },
        h("p", { class: "route" }, methodBadge(method), h("code", {}, path)),
        prose(description),
      ),
      h("div", { class: "beside" }, runForm(contents, operation, left)),
      h(
        "div",
        { class: "detail" },
        section("Body", requestBody && contentView(contents, requestBody.content)),
        section("Parameters", parameterList(contents, parameters)),
        section("Credentials", parameterList(contents, credentialsOf(contents.api, operation))),
        section("Answers", outcomes.filter(([status]) => Number(status) < 400).map(draw)),
        section("Errors", outcomes.filter(([status]) => Number(status) >= 400).map(draw)),
      ),
    ),
  ];
}

/**
 * @param {Contents} contents
 * @param {Parameter[]} parameters
 */
function parameterList(contents, parameters) {
  const rows = parameters.map(({ name, in: place, required, description, schema = { type: "string" } }) =>
    fieldRow(contents, name, { ...schema, description }, [...(required ? ["required"] : []), `in the ${place}`]),
  );
  return rows.length > 0 && h("ul", { class: "fields" }, rows);
}

/**
 * @param {Contents} contents
 * @param {Content} content
 */
function contentView(contents, content) {
  return Object.entries(content).flatMap(([mediaType, { schema = {} }]) => [
    h("p", { class: "signature" }, typeLabel(schema), h("span", { class: "limit" }, mediaType)),
    schemaView(contents, schema),
  ]);
}

/**
 * @param {Contents} contents
 * @param {string} status
 * @param {Outcome} outcome
 */
function outcomeView(contents, status, outcome) {
  const { description = "", content } = outcome.$ref
    ? contents.api.components.responses[referent(outcome.$ref)]
    : outcome;
  const label = [
    h("span", { class: `status ${Number(status) < 400 ? "good" : "bad"}` }, status),
    ...inline(description),
  ];
  if (!content) return h("p", { class: "bodiless" }, label);
  const examples = Object.values(content).flatMap(({ example }) => (example === undefined ? [] : [example]));
  return fold(label, () => [...contentView(contents, content), ...examples.map(jsonBlock)]);
}
