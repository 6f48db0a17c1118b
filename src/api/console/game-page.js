// Lays out a game: the board and timeline on one side, the panels on the other.

/** @import { Game } from "./game.js" */
import { actionsPanel } from "./actions.js";
import { ROOT } from "./api.js";
import { boardView } from "./board.js";
import { branchDialog, branchesPanel } from "./branches.js";
import { attempt, button, fill, h } from "./dom.js";
import { positionPanel } from "./position.js";
import { recordPanel } from "./record.js";
import { linkTo } from "./storage.js";
import { storyPanel } from "./story.js";

/**
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
export function gamePage(game, leaving) {
  game.watch(() => {
    if (!leaving.aborted) document.title = `${game.offers.actions.length ? "Your move · " : ""}${game.title} · Orderly`;
  });
  const panels = tabs({
    Play: h("div", { class: "play" }, actionsPanel(game), storyPanel(game)),
    Position: positionPanel(game),
    "What if": branchesPanel(game),
    Record: recordPanel(game),
  });
  return h(
    "div",
    { class: "game" },
    heading(game),
    h("div", { class: "table" }, boardView(game), timeline(game)),
    h("aside", {}, status(game), panels),
  );
}

/** @param {Game} game */
function heading(game) {
  const element = h("header");
  game.watch(() => {
    const { seats, waiting, dice, parent } = game.summary;
    const chips = seats.map(({ seat, kind, name }) => {
      const holder = game.offers.seats.includes(seat) ? "you" : (name ?? kind.replace("_", " "));
      const isAwaited = waiting.some((awaited) => awaited.seat === seat);
      return h("li", { class: isAwaited && "awaited" }, game.seatName(seat), h("small", {}, holder));
    });
    const notes = [
      parent && `Branch from entry ${parent.seq}`,
      dice.mode === "seeded" && "Seeded dice",
      dice.supplied_dice && "Supplied dice",
    ].map((note) => note && h("li", { class: "note" }, note));
    fill(element, h("h1", {}, game.title), h("ul", { class: "chips" }, chips, notes));
  });
  return element;
}

/** @param {Game} game */
function status(game) {
  const [text, invitations] = [h("div", { role: "status" }), h("div")];
  const element = h("div", { class: "status" }, text, invitations);
  game.watch(() => {
    const lines = statusLines(game).map(([lead, detail]) => h("p", {}, h("strong", {}, lead), " ", detail));
    // A screen reader would say it again if it were drawn again.
    if (lines.map((line) => line.textContent).join("") !== text.textContent) fill(text, lines);
    element.classList.toggle("yours", game.at === null && game.offers.actions.length > 0);
    const open = game.summary.seats.filter(({ seat, kind }) => kind === "invited" && game.holding?.invitations[seat]);
    fill(invitations, ...open.map(({ seat }) => invitationField(game, seat)));
  });
  return element;
}

/**
 * @param {Game} game
 * @returns {[lead: string, detail: string][]}
 */
function statusLines({ summary, offers, at, seatName }) {
  const { result, waiting, status } = summary;
  if (at !== null) return [[`Looking back at entry ${at}.`, "Branch from here to play it another way."]];
  if (result) return [[result.winner ? `Victory: ${seatName(result.winner)}.` : "A draw.", result.reason]];
  if (status === "waiting") return [["Waiting for players.", "The game starts when every seat is taken."]];
  return waiting.map(({ seat, prompt }) => [
    offers.seats.includes(seat) ? `Your move, ${seatName(seat)}.` : `Waiting for ${seatName(seat)}.`,
    prompt,
  ]);
}

/**
 * @param {Game} game
 * @param {string} seat
 */
function invitationField(game, seat) {
  const link = new URL(linkTo({ id: game.id, invitation: game.holding?.invitations[seat] }), ROOT).href;
  const input = h("input", { readonly: true, value: link, onfocus: () => input.select() });
  // Over plain HTTP there is no clipboard API.
  const copy = () => (input.select(), navigator.clipboard?.writeText(link) ?? document.execCommand("copy"));
  const label = h("label", { class: "field" }, h("span", {}, `Invitation for ${game.seatName(seat)}`), input);
  return h("div", { class: "invitation" }, label, button("Copy", copy));
}

/** @param {Game} game */
function timeline(game) {
  const slider = h("input", { type: "range", min: 1, "aria-label": "Timeline" });
  slider.addEventListener("input", () => attempt(() => game.lookAt(slider.valueAsNumber)));
  const place = h("span", { class: "muted" });
  const now = button("Now", () => game.lookAt(Infinity));
  game.watch(() => {
    slider.max = String(game.summary.seq);
    slider.value = String(game.at ?? game.summary.seq);
    slider.ariaValueText = `Entry ${game.shown.seq}: ${game.shown.board.caption}`;
    place.textContent = `${game.shown.seq} / ${game.summary.seq}`;
    now.classList.toggle("primary", game.at !== null);
  });
  return h(
    "div",
    { class: "timeline" },
    button("‹", () => game.lookAt(slider.valueAsNumber - 1), { "aria-label": "Previous entry" }),
    slider,
    button("›", () => game.lookAt(slider.valueAsNumber + 1), { "aria-label": "Next entry" }),
    place,
    now,
    button("Branch", () => branchDialog(game)),
  );
}

/** @param {Record<string, HTMLElement>} panels */
function tabs(panels) {
  const names = Object.keys(panels);
  const buttons = names.map((name, index) => button(name, () => choose(index), { role: "tab" }));
  const bodies = names.map((name) => h("div", { role: "tabpanel", "aria-label": name }, panels[name]));
  /** @param {number} chosen */
  function choose(chosen) {
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      bodies[index].hidden = index !== chosen;
    });
  }
  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && buttons.at((buttons.findIndex((tab) => tab === target) + step) % buttons.length);
    if (!next) return;
    next.focus();
    next.click();
  }
  choose(0);
  return [h("div", { role: "tablist", onkeydown }, buttons), ...bodies];
}
