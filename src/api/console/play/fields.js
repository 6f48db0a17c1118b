// A control for each kind of field that a composed command has.

/** @import { Field, Option } from "../service/types.js" */
/** @import { Play } from "./play.js" */
import { button, labelled, select } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { gistOf } from "./past-moves.js";
import { sharedFacts, sharedLine, tile } from "./stack.js";
import { chosenOptions } from "./ways.js";

/** These fields of the service's own commands name an entry, which a player knows only by what happened in it. */
const ENTRY_POINTERS = ["/proposal/to", "/corrects"];
const MOST_ENTRIES = 100;
/** An option such as "MOVE: go up to 10 inches" has a short name, and then its meaning. */
const SHORT_NAME = /^([^:]{1,16}): /;

/**
 * @param {Play} play
 * @param {Field} field
 * @param {boolean} isUnset The value is only the server's guess, so it is not shown.
 * @returns {HTMLElement}
 */
export function fieldControl(play, field, isUnset) {
  /** @param {unknown} value */
  const set = (value) => attempt(() => play.change({ pointer: field.pointer, value }));
  const key = { "data-key": field.pointer };
  if (ENTRY_POINTERS.includes(field.pointer)) return menu({ ...field, options: entriesFor(play, field) }, set, false);
  if (field.kind === "one") return hasShortNames(field) ? switches(field, set) : menu(field, set, isUnset);
  if (field.kind === "many") return ticks(play, field, set);
  if (field.kind === "point") return pointer(play, field, set, isUnset);

  const { kind, value, min, max, unit, optional } = field;
  const input = h("input", {
    ...key,
    ...(kind === "flag" && { type: "checkbox", checked: value }),
    ...(kind === "number" && { type: "number", min, max, value, inputmode: (min ?? 0) >= 0 && "numeric" }),
    ...(kind === "text" && { maxlength: max, value, dir: "auto" }),
  });
  input.addEventListener("change", () => {
    if (kind === "flag") return set(input.checked);
    if (!input.value && optional) return set(null);
    return set(
      kind === "text"
        ? input.value
        : Math.min(Math.max(Math.round(input.valueAsNumber) || 0, min ?? 0), max ?? Infinity),
    );
  });
  const control = labelled(field.label, input, kind === "number" && `${min} to ${max} ${unit ?? ""}`);
  control.classList.toggle("number", kind === "number");
  return control;
}

/** @typedef {(value: unknown) => unknown} Setter */

/** @type {(field: Field, set: Setter, isUnset: boolean) => HTMLElement} */
function menu(field, set, isUnset) {
  const { options = [], pointer, label } = field;
  const choices = options.map(({ label }, index) => /** @type {[string, string]} */ ([String(index), label]));
  const chosen = isUnset ? "" : String(options.indexOf(chosenOptions(field)[0]));
  const control = select(isUnset ? [["", "Choose"], ...choices] : choices, chosen, {
    "data-key": pointer,
  });
  control.addEventListener("change", () => control.value && set(options[Number(control.value)].value));
  return labelled(label, control);
}

/** @param {Field} field */
export const hasShortNames = ({ options = [] }) =>
  options.length > 0 && options.length <= 6 && options.every(({ label }) => SHORT_NAME.test(label));

/** @type {(field: Field, set: Setter) => HTMLElement} */
function switches(field, set) {
  const { options = [], pointer, label } = field;
  const radios = options.map((option, index) => {
    const attributes = {
      type: "radio",
      name: pointer,
      checked: chosenOptions(field).includes(option),
      "data-key": `${pointer} ${index}`,
    };
    const radio = h("input", { ...attributes, onchange: () => set(option.value) });
    return h("label", { title: option.label }, radio, h("span", {}, option.label.match(SHORT_NAME)?.[1]));
  });
  return h("fieldset", { class: "switches" }, h("legend", {}, label), h("div", {}, radios));
}

/**
 * Of the pieces on the board, only those that stand with the ticked ones are offered. A click picks up another stack.
 * @param {Play} play
 * @param {Field} field
 */
export function offeredOptions({ game }, field) {
  const placeOf = (/** @type {Option} */ { target }) => game.shown.picture.pieces.get(target ?? "")?.place;
  const places = chosenOptions(field).map(placeOf).filter(Boolean);
  const isOneStack = new Set(places).size === 1 && !field.pointer.includes("/report/");
  return (field.options ?? []).filter((option) => !isOneStack || placeOf(option) === places[0]);
}

/** @type {(play: Play, field: Field, set: Setter) => HTMLElement} */
function ticks(play, field, set) {
  const [{ picture }, options, chosen] = [play.game.shown, offeredOptions(play, field), chosenOptions(field)];
  const areCounters = new Set(field.options?.map(({ target }) => target)).size === field.options?.length;
  const shared = areCounters
    ? sharedFacts(options.flatMap(({ target }) => picture.pieces.get(target ?? "") ?? []))
    : [];
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  // Those ticked before keep their order, and the newest comes last.
  const read = () => [...new Set([...chosen, ...options])].filter((option) => boxes[options.indexOf(option)]?.checked);
  const rows = options.map((option, index) => {
    const key = `${field.pointer} ${JSON.stringify(option.value)}`;
    boxes[index] = h("input", {
      type: "checkbox",
      checked: chosen.includes(option),
      "data-key": key,
      onchange: () => set(read().map(({ value }) => value)),
    });
    const piece = areCounters ? picture.pieces.get(option.target ?? "") : undefined;
    return h(
      "label",
      { class: piece ? "tile" : "chit" },
      boxes[index],
      piece ? tile(picture, piece, shared) : h("span", {}, option.label),
    );
  });
  const all =
    options.length > 2 &&
    options.length <= 12 &&
    chosen.length < options.length &&
    button("All", () => set(options.map(({ value }) => value)), { class: "link", "data-key": `${field.pointer} all` });
  const count = h("small", {}, ` ${chosen.length} of ${options.length}`);
  return h(
    "fieldset",
    { class: "ticks" },
    h("legend", {}, field.label, count, " ", all),
    h("div", {}, rows, sharedLine(shared)),
  );
}

/** @type {(play: Play, field: Field, set: Setter, isUnset: boolean) => HTMLElement} */
function pointer(play, { pointer, label, optional, value }, set, isUnset) {
  const isArmed = play.armed === pointer;
  const arm = () => play.update({ armed: isArmed ? null : pointer });
  return h(
    "div",
    { class: "field point" },
    h("span", {}, label),
    optional
      ? button(isArmed ? "Now click the table" : value ? "Move it" : "Add a point", arm, {
          "data-key": pointer,
          "aria-pressed": String(isArmed),
        })
      : h("small", {}, isUnset ? "Click the table" : "Click again to change it"),
    optional && value && button("Remove", () => set(null), { "data-key": `${pointer} off` }),
  );
}

/**
 * @param {Play} play
 * @param {Field} field
 * @returns {Option[]}
 */
function entriesFor({ game }, { min = 1, max = 1, optional, value }) {
  const seqs = [
    ...new Set([
      ...Array.from({ length: Math.min(max - min + 1, MOST_ENTRIES) }, (_, back) => max - back),
      value ?? max,
    ]),
  ];
  const options = seqs.map((seq) => ({
    value: seq,
    label: `${optional ? "" : "After "}${seq}: ${gistOf(game, seq).slice(0, 90)}`,
  }));
  return optional ? [{ value: null, label: "None in particular" }, ...options] : options;
}
