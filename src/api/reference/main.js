// Loads the document, and shows the page that the address names.

import { currentAddress, familyAddress, operationAddress } from "./addresses.js";
import { arrange } from "./contents.js";
import { fill, h, part } from "./dom.js";
import { operationPage } from "./operation-page.js";
import { overviewPage } from "./overview-page.js";
import { ROOT } from "./requests.js";
import { familyPage, schemaPage } from "./schema-pages.js";
import { searchBox } from "./search-box.js";
import { drawSidebar, markInSidebar } from "./sidebar.js";

/** @import { Contents } from "./contents.js" */

const main = part("main");
let visit = new AbortController();
/**
 * How far down each page was when the reader left it.
 * @type {Map<string, number>}
 */
const depths = new Map();

/** @param {string} path */
async function load(path) {
  const response = await fetch(ROOT + path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}

/**
 * @param {Contents} contents
 * @returns {[page: import("./dom.js").Children, placeInSidebar: string]}
 */
function pageAtAddress(contents) {
  const { kind, name } = currentAddress();
  const [operation, type] = [contents.operations.get(name), contents.types.get(name)];
  const family = contents.families.find(({ id }) => id === name);
  if (kind === "") return [overviewPage(contents), "#"];
  if (kind === "operation" && operation)
    return [operationPage(contents, operation, visit.signal), operationAddress(name)];
  if (kind === "schema" && type) return [schemaPage(contents, type), familyAddress(type.family)];
  if (kind === "types" && family) return [familyPage(family), familyAddress(name)];
  return [[h("h1", {}, "There is no such page"), h("p", {}, "Search for it, or choose from the contents.")], ""];
}

/** @param {Contents} contents */
function show(contents) {
  visit.abort();
  visit = new AbortController();
  const [page, place] = pageAtAddress(contents);
  fill(main, page);
  markInSidebar(place);
  document.title = place === "#" ? "Orderly API" : `${part("h1").textContent} · Orderly API`;
  const field = main.querySelector(`[data-field="${CSS.escape(currentAddress().field)}"]`);
  field?.classList.add("sought");
  if (field) field.scrollIntoView({ block: "center" });
  else scrollTo(0, history.state === "seen" ? (depths.get(location.hash) ?? 0) : 0);
  history.replaceState("seen", "");
}

async function start() {
  // The catalogue gives only the games' names, and their ids will do without it.
  const [api, catalogue] = await Promise.all([
    load("/openapi.json"),
    load("/v1/rulesets").catch(() => ({ rulesets: [] })),
  ]);
  const contents = arrange(api, catalogue.rulesets);
  drawSidebar(contents);
  fill(part("#search"), searchBox(contents));
  part("#skip").addEventListener("click", () => main.focus());
  // Going back, the browser would scroll before the page is drawn again.
  history.scrollRestoration = "manual";
  addEventListener("hashchange", ({ oldURL }) => {
    depths.set(new URL(oldURL).hash, scrollY);
    show(contents);
    main.focus({ preventScroll: true });
  });
  show(contents);
}

start().catch((error) =>
  fill(main, h("h1", {}, "The reference did not load"), h("p", { role: "alert" }, error.message)),
);
