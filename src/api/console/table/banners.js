// What a player must know about this game as a whole.

/** @import { Game } from "./game.js" */
import { answerRequests, holdsKeys } from "../guard/index.js";
import { MADE_UP } from "../review/branching.js";
import { linkTo } from "../service/addresses.js";
import { button, saveFile } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";

/** @param {Game} game */
export function banners(game) {
  const [general, guard] = [h("div"), h("div", { role: "status" })];

  function draw() {
    const { parent, private: isRedealt } = game.summary;
    const source =
      parent && h("a", { href: linkTo({ game: parent.id, at: parent.seq }) }, `entry ${parent.seq} of another game`);
    fill(
      general,
      game.hasLostSeat &&
        h("p", { class: "banner alarm" }, "Your seat has passed to someone else. You can still watch."),
      source && h("p", { class: "banner" }, "A what-if, from ", source, ". ", isRedealt && MADE_UP),
    );
  }

  game.watch(draw, () => [game.hasLostSeat]);
  game.watch(
    () => void attempt(() => witness(game, guard)),
    () => [game.summary],
  );
  return h("div", { class: "banners" }, general, guard);
}

/**
 * @param {Game} game
 * @param {HTMLElement} place
 */
async function witness(game, place) {
  const { guarded, request, status } = game.summary;
  const hasKeys = await holdsKeys(game.id);
  if (!(guarded || hasKeys) || status === "finished" || !game.token) return fill(place);
  if (!hasKeys) {
    return fill(
      place,
      h(
        "p",
        { class: "banner alarm" },
        "This game is guarded, and its keys are in another browser. Here you can only look.",
      ),
    );
  }
  if (!place.firstChild)
    fill(
      place,
      h(
        "p",
        { class: "banner" },
        "Guarded: this browser signs your moves and witnesses the dice. Keep Orderly open in it, or nobody can roll.",
      ),
    );
  const answer = request && (await answerRequests(game.id));
  if (answer?.state !== "stopped") return;
  const save = () => saveFile(`${game.id}.proof.json`, JSON.stringify(answer.proof));
  fill(
    place,
    h(
      "p",
      { class: "banner alarm" },
      `Your witness has stopped. ${answer.message} `,
      answer.proof && button("Save the proof", save, { class: "link" }),
    ),
  );
}
