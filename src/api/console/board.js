// The server's picture of the board, with marks on what can be clicked.

/** @import { Action, Board } from "./types.js" */
/** @import { Game } from "./game.js" */
import { attempt, fill, h } from "./dom.js";
import { panAndZoom } from "./pan-and-zoom.js";

/** @param {Game} game */
export function boardView(game) {
  const [ground, marks] = [shape("svg", {}), shape("g", { class: "marks" })];
  const canvas = /** @type {SVGSVGElement} */ (shape("svg", {}));
  canvas.append(ground, marks);
  const frame = h("div", { class: "frame", tabindex: 0, role: "img" }, canvas);
  const tracks = h("ul", { class: "tracks", "aria-label": "Scores" });
  const camera = panAndZoom(frame, canvas);
  let picture = "";

  function draw() {
    const { board } = game.shown;
    picture = game.shown.picture;
    const svg = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
    // The heading lies above y = 0. It is cut off and set as text, which stays readable on a phone.
    const [, top, width, whole] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
    svg.querySelector(":scope > title")?.remove();
    ground.replaceChildren(svg);
    svg.setAttribute("y", String(top));
    ground.setAttribute("width", String(width));
    ground.setAttribute("height", String(top + whole));
    camera.show(width, top + whole);
    frame.ariaLabel = `The board: ${board.caption}. Arrow keys pan, plus and minus zoom.`;
    const figures = board.tracks.map(({ name, value, seat }) => {
      const isShared = board.tracks.filter((track) => track.name === name).length > 1;
      return h("li", {}, h("small", {}, seat && isShared ? `${name}, ${game.seatName(seat)}` : name), value);
    });
    fill(tracks, h("li", { class: "caption" }, board.caption), figures);
  }

  // Counters can be measured only once they are on the page.
  const mark = () => frame.isConnected && marks.replaceChildren(...marksFor(game, frame));
  new ResizeObserver(mark).observe(frame);
  game.watch(() => {
    if (picture !== game.shown.picture) draw();
    mark();
  });
  frame.addEventListener("click", ({ target }) => target instanceof Element && attempt(() => click(game, target)));
  return h("div", { class: "board" }, tracks, camera.controls, frame);
}

/**
 * A click on a marked destination sends the action that leads there. Any other click picks what is under it.
 * @param {Game} game
 * @param {Element} target
 */
function click(game, target) {
  if (game.at !== null) return;
  const { board } = game.shown;
  const pieces = target.closest("[data-pieces]")?.getAttribute("data-pieces")?.split(" ") ?? [];
  const place = target.closest("[data-place]")?.getAttribute("data-place");
  const point = target.getAttribute("data-point");
  // A counter that cannot act stands for its place, which it may be hiding.
  const canAct = [...game.offers.actions, ...game.offers.other].some(({ targets = [] }) => pieces.includes(targets[0]));
  const under = canAct ? null : board.pieces.find(({ id }) => id === pieces[0])?.place;
  const ids = [place, under, ...pieces].filter((id) => typeof id === "string");

  const arrivals = movesOnShow(game).filter((action) => [point, ...ids].includes(destinationOf(action, board)));
  if (arrivals.length === 1 || (point && arrivals.length)) return game.send(arrivals[0]);
  if (arrivals.length) return game.update({ picks: [...game.picks.slice(0, 1), ids] });
  const picked = [...ids, ...board.pieces.filter((piece) => place && piece.place === place).map(({ id }) => id)];
  game.update({ picks: picked.length && String(picked) !== String(game.picks[0]) ? [picked] : [] });
}

/**
 * The actions whose destinations are marked: those of what is picked, or of the only piece that can move.
 * @param {Game} game
 */
function movesOnShow(game) {
  const { board } = game.shown;
  const [picked] = game.picks;
  const offered = game.narrow([...game.offers.actions, ...(picked ? game.offers.other : [])]);
  const moves = offered.filter((action) => destinationOf(action, board));
  if (picked) return moves.filter((action) => !picked.includes(destinationOf(action, board)));
  return new Set(moves.map(({ targets }) => targets?.[0])).size === 1 ? moves : [];
}

/**
 * A point on the table, a place or an enemy. It is "" for an action that leads nowhere.
 * @param {Action} action
 * @param {Board} board
 */
function destinationOf({ targets = [], point }, { places, pieces }) {
  if (point) return `${point.x},${point.y}`;
  if (targets.length < 2) return "";
  const [actor, last] = [targets[0], targets[targets.length - 1]];
  if (places.some(({ id }) => id === last)) return last;
  const sideOf = (/** @type {string} */ id) => pieces.find((piece) => piece.id === id)?.seat;
  return sideOf(last) && sideOf(last) === sideOf(actor) ? "" : last;
}

/**
 * @param {Game} game
 * @param {HTMLElement} frame
 */
function marksFor(game, frame) {
  const { board } = game.shown;
  const moves = movesOnShow(game);
  const idsOf = {
    destination: moves.map((action) => destinationOf(action, board)),
    picked: game.picks.flat(),
    ready: game.picks.length ? [] : game.narrow().map(({ targets }) => targets?.[0]),
  };
  /** @param {string[]} ids */
  const roleOf = (ids) => Object.entries(idsOf).find(([, known]) => ids.some((id) => known.includes(id)))?.[0];

  const rings = board.places.flatMap(({ id, name, x, y }) => {
    const [role, r] = [roleOf([id]), 0.7 * (board.hex_radius ?? 28)];
    return role ? shape("circle", { class: role, cx: x, cy: y, r, "data-place": id }, name) : [];
  });
  const boxes = [...frame.querySelectorAll("g")].flatMap((counter) => {
    const role = roleOf(counter.dataset.pieces?.split(" ") ?? []);
    if (!role) return [];
    // The inner group is the counter without its label.
    const face = counter.querySelector("g") ?? counter;
    const [{ x, y, width, height }, transform] = [face.getBBox(), face.getAttribute("transform") ?? ""];
    return shape("rect", { class: role, transform, x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 6 });
  });
  const dots = moves.flatMap((action) => {
    if (!action.point) return [];
    const attributes = { cx: action.point.x, cy: action.point.y, r: 11, "data-point": destinationOf(action, board) };
    return shape("circle", { class: "destination", ...attributes }, action.label);
  });
  return [...rings, ...boxes, ...dots];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [tooltip]
 */
function shape(tag, attributes, tooltip) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (tooltip) element.appendChild(shape("title", {})).append(tooltip);
  return element;
}
