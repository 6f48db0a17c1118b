// The panels beside the board, and which of them is on show.

/** @import { Play } from "../play/play.js" */
import { recordPanel } from "../disputes/record.js";
import { commitView } from "../play/commit-view.js";
import { playPanel } from "../play/play-panel.js";
import { reviewPanel } from "../review/review.js";
import { latestNews } from "../story/latest.js";
import { storyPanel } from "../story/story.js";
import { h } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { tabs } from "../widgets/tabs.js";

/**
 * @param {Play} play
 * @param {AbortSignal} leaving
 */
export function sidePanel(play, leaving) {
  const { game } = play;
  const first = game.isUmpire ? "Desk" : "Play";
  const footer = commitView(play, () => panels.focus());
  const news = latestNews(game, () => panels.show("Story"));
  const panels = tabs(
    "Panels",
    [
      [first, () => playPanel(play)],
      ["Story", () => storyPanel(game)],
      ["Review", () => reviewPanel(game)],
      ["Record", () => recordPanel(game)],
    ],
    (name) => news.classList.toggle("elsewhere", name !== first),
  );
  panels.show(game.token ? first : "Story");
  game.watch(
    () => game.summary.status === "finished" && panels.show("Review"),
    () => [game.summary.status],
  );
  play.watch(
    () => (play.look || play.draft) && !play.draft?.isAutomatic && panels.show(first),
    () => [play.look, play.draft?.way],
  );
  // After a choice that leaves nothing to fill in, or a click on the board, Enter confirms.
  play.watch(
    () => {
      const { draft, canCommit } = play;
      const isPlain = draft && !draft.isAutomatic && !draft.now.fields.length && !draft.isEdited;
      const chooser = isPlain ? "button, .frame:not(:focus-visible)" : ".frame:not(:focus-visible)";
      const isChosen = canCommit && (!draft?.isAutomatic || draft.isEdited);
      if (isChosen && document.activeElement?.matches(chooser)) footer.confirm.focus({ preventScroll: true });
    },
    () => [play.draft],
  );
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && attempt(() => play.cancel()),
    { signal: leaving },
  );
  return h("div", { class: "side" }, panels.element, news, footer.element);
}
