// The fields of the command in the making, and the other things that the same pieces could do.

/** @import { Field } from "../service/types.js" */
/** @import { Play } from "./play.js" */
/** @import { Draft } from "./ways.js" */
import { button, fold, labelled } from "../widgets/controls.js";
import { fill, h, note } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { fieldControl, hasShortNames, offeredOptions } from "./fields.js";
import { alternativesOf, destinationField, isStep } from "./ways.js";

const MOST_READY_MADE = 40;

/**
 * An umpire's correction starts from an example, which must not look like his only choice.
 * @param {Draft} draft
 */
const isWhole = ({ isAimed, way, now }) => isAimed && (way.list !== "umpire" || !now.fields.length);

/** @param {Play} play */
export function draftFields(play) {
  const element = h("section", { class: "draft", "aria-label": "Your move" });
  const folds = new Map();
  /** @type {Map<string, HTMLElement>} A control is kept while its field is unchanged, so typing in it is not lost. */
  let kept = new Map();

  function draw() {
    const { draft, drafts } = play;
    // Until one is chosen there is room to spell each out.
    const switcher = drafts.map((other) =>
      button(draft || !isWhole(other) ? other.way.name : other.now.label, () => play.switchTo(other), {
        "aria-pressed": String(other.way.key === draft?.way.key),
        title: other.now.label,
        "data-key": other.way.key,
      }),
    );
    const hasChoice = drafts.length > Number(Boolean(draft));
    const body = draft ? bodyOf(draft) : [];
    const heading = hasChoice
      ? h("div", { class: draft ? "ways" : "moves offered", role: "group", "aria-label": "What to do" }, switcher)
      : body.length > 0 && h("h2", {}, draft?.way.name);
    fill(element, heading, body);
    element.hidden = !element.firstChild;
  }

  /** @param {Draft} draft */
  function bodyOf(draft) {
    const { now, way, isAimed } = draft;
    const destination = destinationField(now, play.game.shown.picture);
    const before = kept;
    kept = new Map();
    /** @param {Field} field */
    const control = (field) => {
      const isUnset = field === destination && !isAimed;
      const likeness = JSON.stringify([way.key, field, isUnset, play.armed === field.pointer]);
      const made = before.get(likeness) ?? fieldControl(play, field, isUnset);
      kept.set(likeness, showValue(made));
      return made;
    };
    const steps = now.fields.filter((field) => field !== destination && isStep(field));
    const main = now.fields.filter(
      (field) =>
        !steps.includes(field) &&
        !(
          field.kind === "one" &&
          field.options?.length === 1 &&
          !hasShortNames(field) &&
          !field.pointer.startsWith("/change")
        ),
    );
    const meanings = [
      ...new Set(now.fields.filter(hasShortNames).flatMap(({ options = [] }) => options.map(({ label }) => label))),
    ];
    const readyMade = way.actions[0].composable && way.actions.length > 1 ? way.actions.slice(0, MOST_READY_MADE) : [];
    const offer = () =>
      h(
        "div",
        { class: "moves" },
        readyMade.map((action) => button(action.label, () => play.change({ action }))),
      );
    return [
      alternativesOf(way).length > 0 && alternatives(play, draft),
      meanings.length > 0 &&
        fold({ title: "What each means", key: "meanings", memory: folds }, () =>
          meanings.map((meaning) => note(meaning)),
        ),
      ...main.map(control),
      isAimed &&
        steps.length > 0 &&
        fold({ title: "Change the route", key: "route", memory: folds }, () => steps.map(control)),
      readyMade.length > 0 && fold({ title: "Ready-made choices", key: "ready-made" }, offer),
    ].filter(Boolean);
  }

  play.watch(draw, () => [play.draft, play.drafts, play.armed]);
  return element;
}

/**
 * The server may have refused a change and left the field as it was. Its control must not go on showing the change.
 * @param {HTMLElement} control
 */
function showValue(control) {
  for (const input of control.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (
      input !== document.activeElement &&
      input.value !== input.defaultValue &&
      !["checkbox", "radio"].includes(input.type)
    )
      input.value = input.defaultValue;
  }
  for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
  return control;
}

/**
 * The pieces that the draft shows as counters to tick.
 * @param {Play} play
 */
export function tickablePieces(play) {
  const fields = play.draft?.now.fields.filter(
    ({ kind, options }) => kind === "many" && new Set(options?.map(({ target }) => target)).size === options?.length,
  );
  return (fields ?? []).flatMap((field) => offeredOptions(play, field).map(({ target }) => target ?? ""));
}

/** @type {(play: Play, draft: Draft) => HTMLElement} */
function alternatives(play, { way, now, isAimed }) {
  const radios = way.actions.map((action, index) => {
    const checked =
      isAimed && (action.label === now.label || JSON.stringify(action.command) === JSON.stringify(now.command));
    const onchange = () => attempt(() => play.change({ action }));
    return labelled(
      action.label,
      h("input", { type: "radio", name: "alternative", checked, onchange, "data-key": `alternative ${index}` }),
    );
  });
  return h("div", { role: "radiogroup", "aria-label": way.name }, radios);
}
