// The list of this browser's games: whose move it is, against whom, what is new, and by when.

/** @import { Catalogue } from "../service/catalogue.js" */
/** @import { Holding } from "../service/storage.js" */
/** @import { Standing } from "./standing.js" */
import { linkTo } from "../service/addresses.js";
import { holderName, rulesetOf, seatName } from "../service/catalogue.js";
import { inbox } from "../service/inbox.js";
import { forget, holdingOf, holdings } from "../service/storage.js";
import { button, fold } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/dialogs.js";
import { fill, h, said } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { counted, due, fromNow, listed } from "../widgets/words.js";
import { alertsSwitch } from "./alerts.js";
import { awaitsMe, byUrgency, isLive, standingOf, stateOf } from "./standing.js";

/**
 * @param {Catalogue} catalogue
 * @param {AbortSignal} leaving
 */
export function myGames(catalogue, leaving) {
  /** @type {Map<Holding, Standing>} */
  const standings = new Map();
  const [list, folds] = [h("div", {}, h("p", { class: "note working" }, "Finding your games")), new Map()];
  const held = holdings();

  function draw() {
    const all = [...standings.values()].sort(byUrgency);
    const [live, over] = [all.filter(isLive), all.filter((standing) => !isLive(standing))];
    /** @param {Standing[]} some */
    const rows = (some) =>
      h(
        "ul",
        { class: "games" },
        some.map((standing) => row(catalogue, standing, () => drop(standing))),
      );
    const heading = { title: `Finished (${over.length})`, key: "over", open: !live.length, memory: folds };
    fill(list, live.length > 0 && rows(live), over.length > 0 && fold(heading, () => rows(over)));
    const awaiting = live.filter(awaitsMe).length;
    if (!leaving.aborted) document.title = awaiting ? `(${awaiting}) Your move · Orderly` : "Orderly";
  }

  /** @param {Holding} holding */
  async function read(holding) {
    const standing = await standingOf(holding);
    if ((standings.get(holding)?.summary?.seq ?? 0) <= (standing.summary?.seq ?? Infinity))
      standings.set(holding, standing);
  }

  /** @param {Standing} standing */
  async function drop({ holding }) {
    forget(holding);
    standings.delete(holding);
    draw();
    if (!holdingOf(holding.id)) await inbox.remove(holding.id);
  }

  attempt(() => Promise.all(held.map(read)).finally(draw));
  inbox.listen((changed) => {
    const seq = "seq" in changed ? changed.seq : Infinity;
    const behind = held.filter(
      (holding) => holding.id === changed.id && (standings.get(holding)?.summary?.seq ?? seq) < seq,
    );
    if (behind.length) attempt(() => Promise.all(behind.map(read)).then(draw));
  }, leaving);
  return [h("div", { class: "section-head" }, h("h1", {}, "Your games"), alertsSwitch()), list];
}

/**
 * @param {Catalogue} catalogue
 * @param {Standing} standing
 * @param {() => unknown} drop
 */
function row(catalogue, standing, drop) {
  const { holding, summary, seats, lines } = standing;
  const text = "This browser will forget the game, and any seat that it holds there. The game itself stays.";
  const remover = button("×", () => confirmFirst({ title: "Forget this game?", text, verb: "Forget it" }, drop), {
    class: "quiet",
    "aria-label": `Forget ${holding.title}`,
  });
  if (!summary)
    return h("li", {}, h("span", { class: "badge" }, "Gone"), h("div", {}, said(holding.title)), h("div"), remover);

  const ruleset = rulesetOf(catalogue, summary.ruleset);
  const others = summary.seats.filter(({ seat }) => ruleset.seats.includes(seat) && !seats.includes(seat));
  const against = others.map((other) =>
    [" ", seatName(ruleset, other.seat), holderName(other) && [" (", said(holderName(other) ?? ""), ")"]].flat(),
  );
  const mine = listed(seats.map((seat) => seatName(ruleset, seat)));
  const unseen = lines.filter(({ seq }) => seq > (holding.seen ?? summary.seq));
  const latest =
    unseen.findLast(({ importance }) => importance === "major") ??
    lines.findLast(({ importance }) => importance !== "detail");
  const deadlines = summary.waiting.filter(({ seat }) => !awaitsMe(standing) || seats.includes(seat));
  const [deadline] = deadlines.flatMap(({ deadline }) => deadline ?? []).sort();
  const fresh = summary.seq - (holding.seen ?? summary.seq);
  const link = linkTo({ game: holding.id, as: holding.as });
  return h(
    "li",
    { class: awaitsMe(standing) && "awaits" },
    h("span", { class: "badge" }, stateOf(standing, summary)),
    h(
      "div",
      {},
      h("h2", {}, h("a", { href: link, "data-key": link }, said(summary.title ?? ruleset.name))),
      h(
        "p",
        { class: "note" },
        summary.title && `${ruleset.name}. `,
        mine,
        against.flatMap((side, index) => [(index > 0 || mine) && " against", ...side]),
      ),
      latest && h("p", {}, fresh > 0 && h("strong", {}, `${counted(fresh, "new move")}. `), latest.text),
    ),
    h(
      "div",
      { class: "when" },
      h("span", {}, lines.at(-1)?.date),
      deadline && h("strong", {}, due(deadline)),
      h("span", {}, fromNow(summary.updated)),
    ),
    remover,
  );
}
