// The cost and the risk of a move, with its button, beside the place where it would end.

/** @import { Play } from "../play/play.js" */
/** @import { Camera } from "./camera.js" */
import { withChancesInBold } from "../play/commit-view.js";
import { decisiveButton } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { clamp } from "./camera.js";
import { endOf } from "./marks.js";

const GAP_PIXELS = 44;

/** @param {Play} play */
export function bubble(play) {
  // It repeats what the panel says, so the keyboard and a screen reader are spared it.
  const element = h("div", { class: "bubble", hidden: true, "aria-hidden": "true" });
  const isShown = () => play.canCommit && play.draft?.isEdited && !play.armed && !play.game.summary.dice.supplied_dice;

  play.watch(
    () => {
      if (!play.draft) return;
      const { now, way } = play.draft;
      // One warning of several may be the least of them, so only odds or a risk are quoted from among others.
      const warning = now.warnings.find((text) => now.warnings.length === 1 || text.includes("%"));
      const more = now.warnings.length - Number(Boolean(warning));
      fill(
        element,
        warning &&
          h("p", {}, withChancesInBold(warning), more > 0 && h("small", {}, ` And ${more} more in the panel.`)),
        !warning && more > 0 && h("p", {}, `First read the ${more} notes in the panel.`),
        h(
          "div",
          {},
          decisiveButton(way.name, () => play.commit(), { class: "primary", tabindex: -1 }),
          h("small", {}, now.cost_text, now.cost_text && now.rolls_dice && ". ", now.rolls_dice && "Cannot be undone"),
        ),
      );
    },
    () => [play.draft],
  );

  /**
   * It lies on the far side of the end from where the move begins, to leave the route in sight.
   * @param {Camera} camera
   * @param {HTMLElement} frame
   */
  function place(camera, { clientWidth, clientHeight }) {
    const end = isShown() && play.draft?.now.route?.length !== 0 ? endOf(play) : undefined;
    const at = end && camera.toFrame(end);
    element.hidden = !at || at.x < 0 || at.y < 0 || at.x > clientWidth || at.y > clientHeight;
    if (!end || !at || element.hidden) return;
    const [start = end] = play.game.shown.picture.pointsOf(play.draft?.now.targets.slice(0, 1) ?? []);
    const { offsetWidth: width, offsetHeight: height } = element;
    const [above, below] = [at.y - GAP_PIXELS - height, at.y + GAP_PIXELS];
    const isAbove = start.y >= end.y ? above > 0 : below + height > clientHeight;
    element.style.left = `${clamp(at.x - width / 2, 4, clientWidth - width - 4)}px`;
    element.style.top = `${isAbove ? above : below}px`;
  }

  return { element, place };
}
