// Shows the page that the address names.

/** @import { Address } from "./service/addresses.js" */
/** @import { Children } from "./widgets/dom.js" */
import { watchForMoves } from "./home/alerts.js";
import { carriedSeatPage, joinPage } from "./home/arriving.js";
import { homePage } from "./home/home-page.js";
import { newGamePage } from "./home/new-game.js";
import { currentAddress } from "./service/addresses.js";
import { connection } from "./service/api.js";
import { loadCatalogue, rulesetOf } from "./service/catalogue.js";
import { witnessEveryGame } from "./service/witnessing.js";
import { gamePage } from "./table/game-page.js";
import { button } from "./widgets/controls.js";
import { closeDialogs } from "./widgets/dialogs.js";
import { fill, h } from "./widgets/dom.js";
import { failure } from "./widgets/notices.js";

/**
 * @typedef {object} Page
 * @property {Children} content
 * @property {Children} [heading] What it puts in the masthead.
 * @property {(address: Address) => boolean} [goTo] Shows another address itself, if it can.
 * @property {() => void} [onShow]
 */

const [main, heading, offline] = ["main", "#heading", "#offline"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
let visit = new AbortController();
/** @type {Page | undefined} */
let page;

addEventListener("hashchange", show);
connection.addEventListener("change", () => (offline.hidden = connection.isUp));
addEventListener("keydown", ignoreHeldKey, { capture: true });
watchForMoves();
witnessEveryGame();
show();

async function show() {
  closeDialogs();
  const address = currentAddress();
  if (page?.goTo?.(address)) return;
  visit.abort();
  const { signal } = (visit = new AbortController());
  [page, document.title] = [undefined, "Orderly"];
  const next = await pageFor(address, signal).catch(failurePage);
  if (signal.aborted) return;
  page = next;
  fill(heading, page.heading ?? h("a", { class: "aside", href: "docs" }, "API reference"));
  fill(main, page.content);
  scrollTo(0, 0);
  page.onShow?.();
}

/**
 * @param {Address} address
 * @param {AbortSignal} leaving
 * @returns {Promise<Page>}
 */
async function pageFor({ game, ...address }, leaving) {
  const catalogue = await loadCatalogue();
  if (address.start) return { content: await newGamePage(catalogue, rulesetOf(catalogue, address.start), address) };
  if (!game) return { content: homePage(catalogue, leaving) };
  if (address.invitation) return { content: await joinPage(catalogue, game, address.invitation, address.seat) };
  if (address.token) return { content: await carriedSeatPage(catalogue, game, address.token) };
  return gamePage(catalogue, game, address, leaving);
}

/** @param {unknown} error */
function failurePage(error) {
  const ways = h("div", { class: "buttons" }, button("Try again", show), h("a", { href: "#" }, "Your games"));
  const title = h("h1", {}, "This page cannot be shown");
  return { content: h("section", { class: "card narrow" }, title, failure(error), ways) };
}

/**
 * A key that is held down would press whichever button came next under the focus, turn after turn.
 * @param {KeyboardEvent} event
 */
function ignoreHeldKey(event) {
  const isPress = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (event.repeat && isPress) event.preventDefault();
}
