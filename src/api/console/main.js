// Shows the page that the address's fragment names: the lobby, an invitation or a game.

import { call } from "./api.js";
import { fill, h, reasonOf } from "./dom.js";
import { Game } from "./game.js";
import { gamePage } from "./game-page.js";
import { joinPage, lobbyPage } from "./lobby.js";
import { holdingOf } from "./storage.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

addEventListener("hashchange", show);
show();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.title = "Orderly";
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const page = await pageFor(new URLSearchParams(location.hash.slice(1)), signal).catch(failurePage);
  if (signal.aborted) return;
  fill(main, page);
  scrollTo(0, 0);
}

/**
 * @param {URLSearchParams} fragment
 * @param {AbortSignal} leaving
 */
async function pageFor(fragment, leaving) {
  const [{ rulesets }, server] = await Promise.all([call("v1/rulesets"), call("v1/server")]);
  const catalogue = { rulesets, keyRequired: server.key_required };
  const [id, invitation] = [fragment.get("game"), fragment.get("invitation")];
  if (!id) return lobbyPage(catalogue);
  if (invitation) return joinPage(catalogue, id, invitation);
  const game = new Game(catalogue, id, holdingOf(id, fragment.get("as") ?? ""));
  await game.refresh();
  game.follow(leaving);
  return gamePage(game, leaving);
}

/** @param {unknown} error */
function failurePage(error) {
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, "This page cannot be shown"),
    h("p", { role: "alert" }, reasonOf(error)),
    h("a", { href: "#" }, "Back to the lobby"),
  );
}
