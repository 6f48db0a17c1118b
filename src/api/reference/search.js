// Finds operations, schemas and fields by their names and descriptions.

import { operationAddress, schemaAddress } from "./addresses.js";
import { credentialsOf } from "./openapi.js";

/** @import { Contents, Type } from "./contents.js" */
/** @import { OpenApi, Operation } from "./openapi.js" */

/**
 * @typedef {object} Finding
 * @property {keyof typeof WEIGHTS} kind
 * @property {string} title
 * @property {string} description
 * @property {string} address
 * @property {string[]} names What it is called, as `spaced` gives it.
 * @property {string} text All else that it can be found by.
 */

/** Among equal matches, what can be sent comes before what it is made of. */
const WEIGHTS = { operation: 4, command: 4, event: 2, schema: 1.5, parameter: 1, field: 0.9 };

/**
 * `pontiac.BattleSheet` becomes " pontiac battle sheet ", so that a space marks each edge of a word.
 * @param {string} text
 */
function spaced(text) {
  const words =
    text
      .replace(/([a-z\d])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return ` ${words.join(" ")} `;
}

/**
 * @param {Finding["kind"]} kind
 * @param {{ title: string, description?: string, address: string }} shown
 * @param {string[]} names
 * @param {unknown[]} context
 * @returns {Finding}
 */
function finding(kind, { title, description = "", address }, names, context) {
  const text = [...names, description, ...context].join(" ");
  // With its capitals flattened too, `BattleSheet` is found by "battlesheet".
  return { kind, title, description, address, names: names.map(spaced), text: spaced(`${text} ${text.toLowerCase()}`) };
}

/**
 * @param {OpenApi} api
 * @param {Operation} operation
 */
function findingsOfOperation(api, operation) {
  const { operationId, summary, method, path, description, parameters = [] } = operation;
  const address = operationAddress(operationId);
  const shown = { title: summary, description: `\`${method} ${path}\` ${description ?? ""}`, address };
  const answers = Object.values(operation.responses).map((answer) => answer.description);
  return [
    finding("operation", shown, [summary, operationId, path, path.slice(path.lastIndexOf("/"))], answers),
    ...[...parameters, ...credentialsOf(api, operation)].map(({ name, description }) =>
      finding("parameter", { title: `${summary} › ${name}`, description, address }, [name], [summary]),
    ),
  ];
}

/** @param {Type} type */
function findingsOfType({ name, title, kind, schema }) {
  const shown = { title, description: schema.description, address: schemaAddress(name) };
  const fields = Object.entries(schema.properties ?? {}).filter(([, field]) => field.enum?.length !== 1);
  return [
    finding(kind, shown, [name.slice(name.lastIndexOf(".") + 1), title, name], schema.enum ?? []),
    ...fields.map(([field, { description }]) =>
      finding(
        "field",
        { title: `${title} › ${field}`, description, address: schemaAddress(name, field) },
        [field],
        [name],
      ),
    ),
  ];
}

/** @param {Contents} contents */
export function indexOf({ api, operations, types }) {
  return [
    ...[...operations.values()].flatMap((operation) => findingsOfOperation(api, operation)),
    ...[...types.values()].flatMap(findingsOfType),
  ];
}

/**
 * Everything in which each word of the query starts a word, best first.
 * @param {Finding[]} index
 * @param {string} query
 */
export function search(index, query) {
  const phrase = spaced(query);
  const words = phrase.split(" ").filter(Boolean);
  if (words.length === 0) return [];
  /** @param {Finding} candidate */
  function score({ kind, names }) {
    const allNames = names.join("");
    /** @param {string} word */
    const closeness = (word) => (allNames.includes(` ${word} `) ? 6 : allNames.includes(` ${word}`) ? 4 : 1);
    const mean = words.reduce((sum, word) => sum + closeness(word), 0) / words.length;
    return WEIGHTS[kind] * (names.includes(phrase) ? 20 : mean);
  }
  return index
    .filter(({ text }) => words.every((word) => text.includes(` ${word}`)))
    .map((candidate) => ({ candidate, points: score(candidate) }))
    .sort((one, other) => other.points - one.points || one.candidate.title.length - other.candidate.title.length)
    .map(({ candidate }) => candidate);
}
