// Moves the picture in a frame by drag, pinch, wheel, keys or buttons.

/** @import { Point } from "./types.js" */
import { button, h } from "./dom.js";

const MOST_ZOOM = 10;
const ZOOM_STEP = 1.5;
const KEY_STEP_PIXELS = 60;
/** A press that wanders less than this is a click. */
const DRAG_PIXELS = 6;

/** @param {HTMLElement} frame */
export function panAndZoom(frame) {
  let zoom = 1;
  let centre = { x: 0, y: 0 };
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;

  const picture = () => /** @type {SVGSVGElement} */ (frame.firstElementChild);

  /** Applies the zoom and the centre, within the picture's edges. Call it after changing the picture. */
  function aim() {
    const svg = picture();
    const [x, y, width, height] = (svg.dataset.whole ??= svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const fit = Math.min(frame.clientWidth / width, frame.clientHeight / height);
    if (!fit) return;
    const [across, down] = [frame.clientWidth / fit / zoom, frame.clientHeight / fit / zoom];
    centre = { x: within(centre.x, x, width, across), y: within(centre.y, y, height, down) };
    svg.setAttribute("viewBox", `${centre.x - across / 2} ${centre.y - down / 2} ${across} ${down}`);
    frame.classList.toggle("zoomed", zoom > 1);
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  function pan(right, down) {
    const scale = picture().viewBox.baseVal.width / frame.clientWidth;
    centre = { x: centre.x + right * scale, y: centre.y + down * scale };
    aim();
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] What stays still; the centre by default.
   */
  function magnify(factor, pixel) {
    const still = pixel ? new DOMPoint(pixel.x, pixel.y).matrixTransform(picture().getScreenCTM()?.inverse()) : centre;
    const before = zoom;
    zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    const kept = before / zoom;
    centre = { x: still.x + (centre.x - still.x) * kept, y: still.y + (centre.y - still.y) * kept };
    aim();
  }

  frame.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    if (!pointers.size) travelled = 0;
    pointers.set(pointerId, { x, y });
  });
  frame.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(pointerId, { x, y });
    travelled += distance(last, { x, y });
    if (other) magnify(distance(other, { x, y }) / distance(other, last) || 1, other);
    else pan(last.x - x, last.y - y);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    frame.addEventListener(end, ({ pointerId }) => pointers.delete(pointerId));
  }
  frame.addEventListener("click", (event) => travelled > DRAG_PIXELS && event.stopImmediatePropagation(), true);
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    magnify(Math.exp(-event.deltaY / 400), event);
  });
  frame.addEventListener("keydown", (event) => {
    const move = {
      ArrowLeft: () => pan(-KEY_STEP_PIXELS, 0),
      ArrowRight: () => pan(KEY_STEP_PIXELS, 0),
      ArrowUp: () => pan(0, -KEY_STEP_PIXELS),
      ArrowDown: () => pan(0, KEY_STEP_PIXELS),
      "+": () => magnify(ZOOM_STEP),
      "=": () => magnify(ZOOM_STEP),
      "-": () => magnify(1 / ZOOM_STEP),
    }[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  });
  new ResizeObserver(aim).observe(frame);

  const controls = h(
    "div",
    { class: "zoom" },
    button("+", () => magnify(ZOOM_STEP), { "aria-label": "Zoom in" }),
    button("−", () => magnify(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
    button("Fit", () => magnify(0), { "aria-label": "Fit the whole board" }),
  );
  return { aim, controls };
}

/**
 * The nearest centre at which a window stays inside a span. A window wider than the span is centred on it.
 * @param {number} centre
 * @param {number} start
 * @param {number} span
 * @param {number} window
 */
function within(centre, start, span, window) {
  const margin = Math.min(window, span) / 2;
  return Math.min(Math.max(centre, start + margin), start + span - margin);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
