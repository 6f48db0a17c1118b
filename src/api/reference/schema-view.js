// Draws one level of a schema. The levels below wait in folds, so a union of hundreds costs nothing until it is opened.

import { schemaAddress } from "./addresses.js";
import { fold, h } from "./dom.js";
import { choicesOf, referent, tagOf, valuesOf } from "./openapi.js";
import { inline, prose } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Contents } from "./contents.js" */
/** @import { Schema } from "./openapi.js" */

/** A longer union is divided by game, and a longer list of values is folded. */
const LONGEST_LIST = 24;

/**
 * A schema's fields, choices or values.
 * @param {Contents} contents
 * @param {Schema} outer
 * @returns {Child}
 */
export function schemaView(contents, outer) {
  const schema = coreOf(contents, outer);
  if (schema.enum) return h("p", { class: "values" }, schema.enum.map(literal));
  if (choicesOf(schema).length) return unionView(contents, choicesOf(schema));
  const required = schema.required ?? [];
  /** @param {[string, Schema]} field */
  const rank = ([name, field]) => (field.enum?.length === 1 ? 0 : required.includes(name) ? 1 : field.readOnly ? 3 : 2);
  const fields = Object.entries(schema.properties ?? {}).sort((one, other) => rank(one) - rank(other));
  const rows = fields.map(([name, field]) =>
    fieldRow(contents, name, field, required.includes(name) ? ["required"] : []),
  );
  return rows.length > 0 && h("ul", { class: "fields" }, rows);
}

/**
 * @param {Contents} contents
 * @param {string} name
 * @param {Schema} schema
 * @param {string[]} marks
 */
export function fieldRow(contents, name, schema, marks) {
  const heading = h(
    "div",
    { class: "signature" },
    h("code", { class: "name" }, name),
    typeLabel(schema),
    marks.map((mark) => h("span", { class: mark === "required" ? "required" : "limit" }, mark)),
    limitsOf(schema).map((limit) => h("span", { class: "limit" }, limit)),
  );
  const core = coreOf(contents, schema);
  return h(
    "li",
    { "data-field": name },
    heading,
    prose(schema.description ?? core.description),
    inside(contents, core),
  );
}

/**
 * @param {Contents} contents
 * @param {Schema} core
 */
function inside(contents, core) {
  const draw = () => schemaView(contents, core);
  if (core.enum)
    return core.enum.length > LONGEST_LIST ? fold(`${core.enum.length} values`, draw) : core.enum.length > 1 && draw();
  const [choices, fields] = [choicesOf(core).length, Object.keys(core.properties ?? {}).length];
  if (choices) return fold(`One of ${choices}`, draw);
  return fields > 0 && fold(fields === 1 ? "1 field" : `${fields} fields`, draw);
}

/**
 * What is left once references, lists, maps and "or null" are looked through.
 * @param {Contents} contents
 * @param {Schema} schema
 * @returns {Schema}
 */
function coreOf(contents, schema) {
  if (schema.$ref) return coreOf(contents, contents.api.components.schemas[referent(schema.$ref)]);
  const choices = choicesOf(schema);
  const inner = schema.items ?? schema.contentSchema ?? valuesOf(schema) ?? (choices.length === 1 && choices[0]);
  return inner && !schema.properties ? coreOf(contents, inner) : schema;
}

/**
 * @param {Contents} contents
 * @param {Schema[]} choices
 */
function unionView(contents, choices) {
  /** @param {Schema} choice */
  const typeOf = (choice) => contents.types.get(referent(choice.$ref ?? ""));
  /** @param {Schema} choice */
  function choiceView(choice) {
    const [type, core] = [typeOf(choice), coreOf(contents, choice)];
    const name = h("code", { class: "name" }, tagOf(core) ?? type?.name ?? wordsFor(choice));
    const label = [name, " ", h("small", {}, inline(type?.schema.description ?? choice.description ?? ""))];
    return fold(label, () => [h("p", {}, typeLabel(choice)), schemaView(contents, choice)]);
  }
  const groups = contents.families
    .map(({ id, title }) => ({ title, members: choices.filter((choice) => typeOf(choice)?.family === id) }))
    .filter(({ members }) => members.length);
  const isDivided = choices.length > LONGEST_LIST && groups.length > 1 && choices.every(typeOf);
  const folds = isDivided
    ? groups.map(({ title, members }) => fold(`${title} (${members.length})`, () => members.map(choiceView)))
    : choices.map(choiceView);
  return h("div", { class: "choices" }, folds);
}

/**
 * Such as "list of game.Id", with a link to each schema that it names.
 * @param {Schema} schema
 */
export const typeLabel = (schema) => h("span", { class: "type" }, wordsFor(schema));

/**
 * @param {Schema} schema
 * @returns {Child[]}
 */
function wordsFor(schema) {
  if (schema.$ref) return [h("a", { href: schemaAddress(referent(schema.$ref)) }, referent(schema.$ref))];
  if (schema.enum?.length === 1) return [literal(schema.enum[0])];
  const union = schema.oneOf ?? schema.anyOf;
  if (union && union.length > 3) return [`one of ${union.length}`];
  if (union) return union.flatMap((choice, place) => [place > 0 && " or ", ...wordsFor(choice)]);
  const types = [schema.type ?? "anything"].flat();
  const [values, orNull] = [valuesOf(schema), types.includes("null") && " or null"];
  if (schema.items) return ["list of ", ...wordsFor(schema.items), orNull];
  if (schema.contentSchema) return ["JSON of ", ...wordsFor(schema.contentSchema)];
  return values ? ["map of ", ...wordsFor(values), orNull] : [types.join(" or ")];
}

/** @param {unknown} value */
const literal = (value) => h("code", {}, JSON.stringify(value));

/** @param {Schema} schema */
export function limitsOf(schema) {
  return [
    range(schema.minimum, schema.maximum, ""),
    range(schema.minLength, schema.maxLength, "length "),
    range(schema.minItems, schema.maxItems, "length "),
    schema.pattern && `matches ${schema.pattern}`,
    schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
    schema.readOnly && "only in answers",
  ].filter(Boolean);
}

/**
 * @param {number | undefined} least
 * @param {number | undefined} most
 * @param {string} measure
 */
function range(least, most, measure) {
  if (most === undefined) return least !== undefined && `${measure}${least} or more`;
  if (least === undefined) return `${measure}up to ${most}`;
  return least === most ? `${measure}${most}` : `${measure}${least} to ${most}`;
}
