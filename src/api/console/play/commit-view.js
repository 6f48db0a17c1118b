// What the command in the making would do, and the button that sends it.

/** @import { Play } from "./play.js" */
import { button, decisiveButton, labelled } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { refusal } from "../widgets/notices.js";
import { goesSomewhere } from "./ways.js";

/**
 * @param {Play} play
 * @param {() => void} onLeave Finds the keyboard's focus a new home, when this is hidden.
 */
export function commitView(play, onLeave) {
  const preview = h("div", { class: "preview", role: "status", tabindex: 0 });
  const faces = h("input", { placeholder: "Such as: 6 2", inputmode: "numeric" });
  const supplied = labelled("Your dice, in order", faces, "Any that you leave out are rolled for you.");
  const commit = async () => {
    const given = faces.value.match(/\d+/g)?.map(Number);
    await play.commit(supplied.hidden ? undefined : given);
    faces.value = "";
    // On a phone the page may have left the board behind.
    scrollTo(0, 0);
  };
  // The buttons outlast every redrawing: leaving a box redraws the draft between the press and the release of a click.
  const confirm = decisiveButton("Confirm", commit, { class: "primary confirm" });
  const cancel = button("Cancel", () => play.cancel());
  const finality = h("small");
  // On a phone the fields lie out of sight, beneath this.
  const edit = button("Edit", () => document.querySelector(".draft")?.scrollIntoView({ block: "start" }), {
    class: "narrow-only",
  });
  const element = h(
    "section",
    { class: "commit", "aria-label": "Preview" },
    preview,
    supplied,
    h("div", { class: "buttons" }, confirm, edit, cancel, finality),
  );

  function draw() {
    const { draft, game } = play;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !draft?.isAimed;
    if (hadFocus && element.hidden) onLeave();
    if (!draft) return;
    element.classList.toggle("unasked", Boolean(draft.isAutomatic && !draft.isEdited));
    const { now, isStale } = draft;
    const isOneOfSeveral = game.awaited.length > 1;
    const renew = button("I have read it: go on", () => play.renew(), { class: "link" });
    fill(
      preview,
      isStale &&
        h(
          "p",
          { class: "failure" },
          "The game has moved on since you began this. Read what has happened first. ",
          renew,
        ),
      draft.isHint && h("p", { class: "advice" }, "Hint: the strong bot would play this."),
      isAimedInVain(play) &&
        h("p", { class: "advice" }, "This step takes no destination. Confirm it first, or cancel."),
      h(
        "p",
        { class: "label" },
        isOneOfSeveral && h("small", {}, `${game.seatName(now.seat)}: `),
        now.label,
        now.cost_text && h("small", { class: "cost" }, ` ${now.cost_text}`),
      ),
      now.refusal && refusal(now.refusal),
      now.warnings.length > 0 &&
        h(
          "ul",
          {},
          now.warnings.map((warning) => h("li", {}, withChancesInBold(warning))),
        ),
    );
    confirm.ariaDisabled = String(!play.canCommit);
    cancel.hidden = Boolean(draft.isAutomatic && !draft.isEdited);
    edit.hidden = !now.fields.length;
    supplied.hidden = !(game.summary.dice.supplied_dice && now.rolls_dice);
    finality.textContent = now.rolls_dice ? "This cannot be undone." : "";
  }

  play.watch(draw, () => [play.draft, play.look]);
  return { element, confirm };
}

/** @param {string} sentence */
export const withChancesInBold = (sentence) =>
  sentence.split(/(\d+%)/).map((part, index) => (index % 2 ? h("strong", {}, part) : part));

/**
 * Whether a place has been clicked as if to send pieces there, by a move that sends them nowhere.
 * @param {Play} play
 */
function isAimedInVain({ draft, look, game }) {
  const { picture } = game.shown;
  const actor = picture.pieces.get(draft?.now.targets[0] ?? "");
  if (!draft || draft.isAutomatic || !actor || !look?.place || look.pieces.length) return false;
  return look.place !== actor.place && !draft.now.targets.includes(look.place) && !goesSomewhere(draft, picture);
}
