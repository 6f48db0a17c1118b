// The first page: what the API is, where to start, and all that there is.

import { familyAddress, operationAddress } from "./addresses.js";
import { h, section } from "./dom.js";
import { capitalised, methodBadge, prose } from "./text.js";

/** @import { Contents, Family, Kind } from "./contents.js" */

const HOW_TO_RUN =
  "Every operation has an example that runs against this server. Press Run on each in turn, or on any one: " +
  "the page carries ids, tokens and keys from one answer to the next, and first makes whatever is missing.";

/** @param {Contents} contents */
export function overviewPage({ api, tags, families }) {
  const [first] = tags[0].operations;
  const start = h(
    "a",
    { class: "button primary", href: operationAddress(first.operationId) },
    `Start: ${first.summary}`,
  );
  return [
    h("p", { class: "eyebrow" }, `Release ${api.info.version}`),
    h("h1", {}, `${api.info.title} API`),
    h("div", { class: "lead" }, prose(api.info.description), prose(HOW_TO_RUN), h("p", {}, start)),
    section("Commands and events", h("div", { class: "cards" }, families.map(familyCard))),
    ...tags.map(({ name, description, operations }) =>
      section(capitalised(name), prose(description), h("ul", { class: "listing" }, operations.map(operationRow))),
    ),
  ];
}

/** @param {Family} family */
function familyCard({ id, title, types }) {
  /** @param {Kind} kind */
  const count = (kind) => `${types.filter((type) => type.kind === kind).length} ${kind}s`;
  return h(
    "a",
    { href: familyAddress(id) },
    h("strong", {}, title),
    h("small", {}, `${count("command")}, ${count("event")}`),
  );
}

/** @param {import("./openapi.js").Operation} operation */
function operationRow({ operationId, summary, method, path }) {
  const route = h("span", {}, methodBadge(method), h("code", {}, path));
  return h("li", {}, h("a", { href: operationAddress(operationId) }, summary), route);
}
