// Arranges the document for reading: operations by tag, and schemas by game.

import { RUNNING_ORDER } from "./examples.js";
import { referent, tagOf } from "./openapi.js";

/** @import { OpenApi, Operation, Schema } from "./openapi.js" */

/** @typedef {"command" | "event" | "schema"} Kind */
/** @typedef {{ name: string, title: string, kind: Kind, family: string, schema: Schema }} Type */
/** @typedef {{ id: string, title: string, types: Type[] }} Family A game's types, or those that all games share. */
/** @typedef {ReturnType<typeof arrange>} Contents */

const SHARED = "shared";

/**
 * @param {OpenApi} api
 * @param {{ id: string, name: string }[]} rulesets
 */
export function arrange(api, rulesets) {
  const declared = operationsOf(api);
  const tags = api.tags.map((tag) => ({ ...tag, operations: declared.filter(({ tags }) => tags[0] === tag.name) }));
  const types = typesOf(api);
  const familyIds = new Set([...rulesets.map(({ id }) => id), ...types.map(({ family }) => family)]);
  familyIds.delete(SHARED);
  /** @type {Family[]} */
  const families = [...familyIds, SHARED].map((id) => ({
    id,
    title: id === SHARED ? "Shared by every game" : (rulesets.find((ruleset) => ruleset.id === id)?.name ?? id),
    types: types.filter(({ family }) => family === id),
  }));
  return {
    api,
    tags,
    families,
    operations: new Map(tags.flatMap((tag) => tag.operations).map((operation) => [operation.operationId, operation])),
    types: new Map(types.map((type) => [type.name, type])),
  };
}

/**
 * @param {OpenApi} api
 * @returns {Operation[]}
 */
function operationsOf(api) {
  /** @param {Operation} operation */
  const place = ({ operationId }) => RUNNING_ORDER.indexOf(operationId) + 1 || RUNNING_ORDER.length + 1;
  return Object.entries(api.paths)
    .flatMap(([path, item]) =>
      Object.entries(item).map(([verb, rest]) => ({ ...rest, path, method: verb.toUpperCase() })),
    )
    .sort((one, other) => place(one) - place(other));
}

/**
 * @param {OpenApi} api
 * @returns {Type[]}
 */
function typesOf({ components: { schemas } }) {
  /** @param {string} union */
  const membersOf = (union) => new Set(Object.values(schemas[union].discriminator?.mapping ?? {}).map(referent));
  const [commands, events] = [membersOf("game.Command"), membersOf("record.Event")];
  return Object.entries(schemas).map(([name, schema]) => {
    const [prefix] = name.split(".");
    const kind = commands.has(name) ? "command" : events.has(name) ? "event" : "schema";
    const title = (kind !== "schema" && tagOf(schema)) || name;
    return { name, title, kind, family: `${prefix}.View` in schemas ? prefix : SHARED, schema };
  });
}
