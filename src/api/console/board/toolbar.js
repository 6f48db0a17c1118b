// Above the board: the moment, the running figures, and the means to find things on it.

/** @import { Play } from "../play/play.js" */
/** @import { Thing } from "../service/types.js" */
/** @import { Camera } from "./camera.js" */
import { pointAt } from "../play/pointing.js";
import { bookDialog } from "../sheets/book.js";
import { runningFigures } from "../sheets/sheet.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { fill, h, note } from "../widgets/dom.js";
import { ROOM } from "./camera.js";
import { ZOOM_STEP } from "./gestures.js";
import { readyIds } from "./marks.js";

const MOST_FOUND = 40;

/**
 * @param {Play} play
 * @param {Camera} camera
 */
export function toolbar(play, camera) {
  const { game } = play;
  const tracks = button("", () => bookDialog(game, "Score"), { class: "tracks", title: "How the score is worked out" });

  function draw() {
    const { board } = game.shown.picture;
    fill(tracks, h("span", { class: "caption" }, board.caption), h("span", { class: "figures" }, runningFigures(game)));
  }

  game.watch(draw, () => [game.shown.picture]);
  const tools = [
    button("Find", () => findDialog(play, camera), { title: "Find a unit or place" }),
    button("+", () => camera.magnify(ZOOM_STEP), { "aria-label": "Zoom in", class: "zoom" }),
    button("−", () => camera.magnify(1 / ZOOM_STEP), { "aria-label": "Zoom out", class: "zoom" }),
    button("Fit", () => camera.magnify(0), { title: "Fit the whole board" }),
  ];
  return h("div", { class: "toolbar" }, tracks, h("div", { class: "tools" }, tools));
}

/**
 * Choosing something here is the same as clicking it.
 * @param {Play} play
 * @param {Camera} camera
 */
function findDialog(play, camera) {
  const { picture } = play.game.shown;
  const ready = readyIds(play);
  const things = [...picture.board.pieces, ...picture.board.places].filter(({ name }) => name);
  things.sort((one, other) => Number(ready.includes(other.id)) - Number(ready.includes(one.id)));
  const search = h("input", {
    type: "search",
    "aria-label": "A unit or place",
    placeholder: "A unit or place",
    autofocus: true,
    oninput: list,
  });
  const found = h("div", { class: "moves" });

  /** @param {Thing} thing */
  function choose({ id, x, y }) {
    const piece = picture.pieces.get(id);
    dialog.close();
    camera.reveal([{ x, y }], ROOM);
    return pointAt(play, { point: { x, y }, pieces: piece ? [id] : [], place: piece ? (piece.place ?? null) : id });
  }

  function list() {
    const fitting = things.filter(({ name }) => name.toLowerCase().includes(search.value.toLowerCase()));
    const whereOf = (/** @type {Thing} */ { id }) => picture.things.get(picture.pieces.get(id)?.place ?? "")?.name;
    const entry = (/** @type {Thing} */ thing) =>
      button([thing.name, whereOf(thing) && h("small", {}, ` at ${whereOf(thing)}`)], () => choose(thing), {
        class: ready.includes(thing.id) && "ready",
      });
    fill(
      found,
      fitting.slice(0, MOST_FOUND).map(entry),
      !fitting.length && note("Nothing on the board has that name."),
    );
  }

  search.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.preventDefault(), found.querySelector("button")?.click()),
  );
  list();
  const dialog = openDialog({ title: "Find on the board" }, search, found);
}
