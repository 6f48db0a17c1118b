// A form for any value that the OpenAPI document describes.

import { call } from "./api.js";
import { button, h, labelled, select, words } from "./dom.js";

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {{ element: HTMLElement, read: () => any }} Field `read` gives undefined for a field left empty.
 */

/** @type {Record<string, Schema>} */
let schemas;

/**
 * @param {string} name The schema's name.
 * @param {unknown} value What the form starts with.
 * @param {{ id: string, name: string }[]} [things] What to suggest for an id.
 * @returns {Promise<Field>}
 */
export async function schemaField(name, value, things = []) {
  schemas ??= (await call("openapi.json")).components.schemas;
  const { element, read } = field("", { $ref: name }, value, true);
  const suggestions = things.map(({ id, name }) => h("option", { value: id }, name));
  return { element: h("div", {}, element, h("datalist", { id: "ids" }, suggestions)), read };
}

/**
 * Follows references, and picks the member of a union that the value belongs to.
 * @param {Schema} schema
 * @param {any} value
 * @returns {Schema}
 */
function resolve({ $ref, oneOf, discriminator, ...rest }, value) {
  const name = $ref?.split("/").pop();
  if (name) return { name, ...resolve(schemas[name], value), ...rest };
  const tagged = discriminator?.mapping?.[value?.[discriminator.propertyName]];
  if (tagged) return resolve({ $ref: tagged }, value);
  const members = oneOf?.filter((/** @type {Schema} */ member) => member.type !== "null");
  if (members?.length === 1) return { ...resolve(members[0], value), ...rest };
  return { ...rest, type: [rest.type].flat().find((type) => type !== "null") };
}

/**
 * @param {string} label
 * @param {Schema} given
 * @param {any} value
 * @param {boolean} required
 * @returns {Field}
 */
function field(label, given, value, required) {
  const schema = resolve(given, value);
  if (schema.type === "array") return listField(label, schema, value, required);
  if (schema.properties && (required || value)) return objectField(label, schema, value ?? {});
  const { element, read } = control(schema, value, required);
  // Every id shares one long description of how ids are spelt, which says nothing about this field.
  const hint = schema.name === "game.Id" ? given.description : schema.description;
  return { element: labelled(label, element, label && hint?.replaceAll("`", "")), read };
}

/**
 * @param {Schema} schema
 * @param {any} value
 * @param {boolean} required
 * @returns {Field}
 */
function control(schema, value, required) {
  if (schema.enum) {
    /** @type {[string, string][]} */
    const choices = schema.enum.map((/** @type {string} */ choice) => [choice, words(choice)]);
    const element = select(required || value ? choices : [["", "—"], ...choices], value);
    return { element, read: () => element.value || undefined };
  }
  if (schema.type === "boolean") {
    const element = h("input", { type: "checkbox", checked: value });
    let isSet = required || value != null;
    element.addEventListener("change", () => (isSet = true));
    return { element, read: () => (isSet ? element.checked : undefined) };
  }
  if (schema.type === "integer") {
    const element = h("input", { type: "number", value, required, min: schema.minimum, max: schema.maximum });
    return { element, read: () => (element.value ? element.valueAsNumber : undefined) };
  }
  if (schema.type === "string") {
    const element = h("input", { value, required, list: schema.name === "game.Id" && "ids" });
    return { element, read: () => element.value || undefined };
  }
  const placeholder = `JSON, such as ${JSON.stringify(schema.examples?.[0] ?? {})}`;
  const element = h("textarea", { required, placeholder }, value != null && JSON.stringify(value));
  return { element, read: () => (element.value ? JSON.parse(element.value) : undefined) };
}

/**
 * @param {string} label
 * @param {Schema} schema
 * @param {Record<string, unknown>} value
 * @returns {Field}
 */
function objectField(label, { properties, required = [] }, value) {
  const fields = Object.entries(/** @type {Record<string, Schema>} */ (properties))
    .filter(([, property]) => !property.readOnly)
    .map(([name, property]) =>
      property.enum?.length === 1
        ? { name, element: undefined, read: () => property.enum[0] }
        : { name, ...field(words(name), property, value[name], required.includes(name)) },
    );
  return {
    element: h("fieldset", {}, label && h("legend", {}, label), ...fields.map(({ element }) => element)),
    read: () => Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
  };
}

/**
 * @param {string} label
 * @param {Schema} schema
 * @param {unknown[] | null | undefined} values
 * @param {boolean} required
 * @returns {Field}
 */
function listField(label, schema, values, required) {
  /** @type {Set<Field>} */
  const items = new Set();
  const rows = h("div");
  const adder = button("Add", () => add(undefined).querySelector("input")?.focus(), {
    "aria-label": `Add to ${label}`,
  });
  /** @param {unknown} value */
  function add(value) {
    const item = field("", schema.items ?? {}, value, true);
    if (item.element instanceof HTMLLabelElement) item.element.control?.setAttribute("aria-label", label);
    function remove() {
      items.delete(item);
      row.remove();
      adder.focus();
    }
    const row = h("div", { class: "item" }, item.element, button("Remove", remove, { class: "quiet" }));
    items.add(item);
    return rows.appendChild(row);
  }
  values?.forEach(add);
  const hint = schema.description && h("small", {}, schema.description.replaceAll("`", ""));
  return {
    element: h("fieldset", {}, h("legend", {}, label), hint, rows, adder),
    read: () => (items.size || required || values ? [...items].map(({ read }) => read()) : undefined),
  };
}
