// The page of one schema, and the page that lists a game's.

import { familyAddress, operationAddress, schemaAddress } from "./addresses.js";
import { fold, h, section } from "./dom.js";
import { limitsOf, schemaView, typeLabel } from "./schema-view.js";
import { inline, jsonBlock, prose } from "./text.js";

/** @import { Contents, Family, Kind, Type } from "./contents.js" */

const MOST_USES_UNFOLDED = 12;

/** @type {Map<object, Set<string>>} */
const namesFound = new Map();

/** @param {Family} family */
export function familyPage({ id, title, types }) {
  /** @param {Type} type */
  const row = ({ name, title, schema }) =>
    h(
      "li",
      {},
      h("a", { href: schemaAddress(name) }, h("code", {}, title)),
      h("span", {}, inline(schema.description ?? "")),
    );
  /** @param {Kind} kind */
  const listOf = (kind) => h("ul", { class: "listing" }, types.filter((type) => type.kind === kind).map(row));
  return [
    h("p", { class: "eyebrow" }, id),
    h("h1", {}, title),
    section("Commands", listOf("command")),
    section("Events", listOf("event")),
    section("Other schemas", listOf("schema")),
  ];
}

/**
 * @param {Contents} contents
 * @param {Type} type
 */
export function schemaPage(contents, { name, title, kind, family, schema }) {
  const home = h("a", { href: familyAddress(family) }, contents.families.find(({ id }) => id === family)?.title);
  const sending = h("a", { href: operationAddress("send_command") }, "Send a command");
  const limits = limitsOf(schema).map((limit) => h("span", { class: "limit" }, limit));
  return [
    h("p", { class: "eyebrow" }, home, ` · ${kind}`),
    h("h1", {}, title),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "lead" },
        prose(schema.description),
        kind === "command" && h("p", {}, "It goes in the ", h("code", {}, "command"), " field of ", sending, "."),
        !schema.properties && h("p", { class: "signature" }, typeLabel(schema), limits),
      ),
      schema.examples && h("div", { class: "beside" }, section("Example", schema.examples.map(jsonBlock))),
      h(
        "div",
        { class: "detail" },
        section(schema.properties ? "Fields" : schema.enum ? "Values" : "Made of", schemaView(contents, schema)),
        section("Used by", usesOf(contents, name)),
      ),
    ),
  ];
}

/**
 * @param {Contents} contents
 * @param {string} name
 */
function usesOf({ operations, types }, name) {
  /** @param {object} declaration */
  const refersToIt = (declaration) => namesIn(declaration).has(name);
  const links = [
    ...[...operations.values()].filter(refersToIt).map((user) => [operationAddress(user.operationId), user.summary]),
    ...[...types.values()].filter(refersToIt).map((user) => [schemaAddress(user.name), user.title]),
  ];
  const draw = () =>
    h(
      "p",
      { class: "values" },
      links.map(([href, title]) => h("a", { href }, title)),
    );
  return links.length > MOST_USES_UNFOLDED ? fold(`${links.length} others`, draw) : links.length > 0 && draw();
}

/**
 * The schemas that an operation or a type refers to.
 * @param {object} declaration
 */
function namesIn(declaration) {
  const names = namesFound.get(declaration) ?? new Set(JSON.stringify(declaration).match(/(?<=\/schemas\/)[^"]+/g));
  namesFound.set(declaration, names);
  return names;
}
