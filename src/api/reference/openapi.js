// The parts of OpenAPI 3.1 that the document uses, and how to follow its references.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Schema} [items]
 * @property {Schema} [contentSchema]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 * @property {{ propertyName: string, mapping: Record<string, string> }} [discriminator]
 * @property {unknown[]} [enum]
 * @property {unknown[]} [examples]
 * @property {unknown} [default]
 * @property {boolean} [readOnly]
 * @property {string} [pattern]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 */

/** @typedef {Record<string, { schema?: Schema, example?: unknown }>} Content */
/** @typedef {{ $ref?: string, description?: string, content?: Content }} Outcome */
/** @typedef {{ name: string, in: string, required?: boolean, description?: string, schema?: Schema, example?: unknown }} Parameter */

/**
 * @typedef {object} DeclaredOperation
 * @property {string} operationId
 * @property {string} summary
 * @property {string} [description]
 * @property {string[]} tags
 * @property {Parameter[]} [parameters]
 * @property {{ content: Content }} [requestBody]
 * @property {Record<string, Outcome>} responses
 * @property {Record<string, unknown>[]} [security]
 */

/** @typedef {DeclaredOperation & { method: string, path: string }} Operation */

/**
 * @typedef {object} OpenApi
 * @property {{ title: string, version: string, description: string }} info
 * @property {{ name: string, description: string }[]} tags
 * @property {Record<string, Record<string, DeclaredOperation>>} paths
 * @property {object} components
 * @property {Record<string, Schema>} components.schemas
 * @property {Record<string, Outcome>} components.responses
 * @property {Record<string, { name?: string, in?: string, description: string }>} components.securitySchemes
 */

/** @param {string} reference */
export const referent = (reference) => reference.slice(reference.lastIndexOf("/") + 1);

/**
 * A union's members, less null.
 * @param {Schema} schema
 */
export const choicesOf = (schema) => (schema.oneOf ?? schema.anyOf ?? []).filter(({ type }) => type !== "null");

/**
 * The schema of a map's values.
 * @param {Schema} schema
 */
export const valuesOf = ({ additionalProperties: values }) => (typeof values === "object" ? values : undefined);

/**
 * The `type` that a command or event has on the wire.
 * @param {Schema} schema
 */
export function tagOf(schema) {
  const tags = schema.properties?.type?.enum;
  return tags?.length === 1 ? String(tags[0]) : undefined;
}

/** @param {Operation} operation */
export const exampleBody = (operation) => operation.requestBody?.content["application/json"]?.example;

/**
 * The ways to authenticate, as parameters. One is required if every way includes it.
 * @param {OpenApi} api
 * @param {Operation} operation
 * @returns {Parameter[]}
 */
export function credentialsOf(api, { security = [] }) {
  return [...new Set(security.flatMap(Object.keys))].map((scheme) => {
    const { name = "Authorization", in: place = "header", description } = api.components.securitySchemes[scheme];
    const form = name === "Authorization" ? "`Bearer` and a token. " : "";
    return { name, in: place, description: form + description, required: security.every((way) => scheme in way) };
  });
}
