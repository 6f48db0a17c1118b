// Moves the picture in a frame by drag, pinch, wheel, keys or buttons.

/** @import { Point } from "./types.js" */
import { button, h } from "./dom.js";

const MOST_ZOOM = 16;
const ZOOM_STEP = 1.5;
const KEY_STEP_PIXELS = 60;
/** A press that wanders less than this is a click. */
const DRAG_PIXELS = 6;
/** With fewer pixels than this to a unit, a finger covers several counters, so a tap zooms in and picks nothing. */
const FINGER_SCALE = 0.6;

/**
 * @param {HTMLElement} frame
 * @param {SVGSVGElement} svg Its `viewBox` is the camera.
 */
export function panAndZoom(frame, svg) {
  let [width, height] = [1, 1];
  let zoom = 1;
  let centre = { x: 0, y: 0 };
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  let isFinger = false;

  const pixelsPerUnit = () => frame.clientWidth / svg.viewBox.baseVal.width;

  /** @param {number[]} size The picture's width and height. */
  function show(...size) {
    [width, height] = size;
    aim();
  }

  /** Applies the zoom and the centre, within the picture's edges. */
  function aim() {
    const fit = Math.min(frame.clientWidth / width, frame.clientHeight / height);
    if (!fit) return;
    const [across, down] = [frame.clientWidth / fit / zoom, frame.clientHeight / fit / zoom];
    centre = { x: within(centre.x, width, across), y: within(centre.y, height, down) };
    svg.setAttribute("viewBox", `${centre.x - across / 2} ${centre.y - down / 2} ${across} ${down}`);
    frame.classList.toggle("zoomed", zoom > 1);
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  function pan(right, down) {
    centre = { x: centre.x + right / pixelsPerUnit(), y: centre.y + down / pixelsPerUnit() };
    aim();
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] What stays still; the centre by default.
   */
  function magnify(factor, pixel) {
    const still = pixel ? new DOMPoint(pixel.x, pixel.y).matrixTransform(svg.getScreenCTM()?.inverse()) : centre;
    const before = zoom;
    zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    const kept = before / zoom;
    centre = { x: still.x + (centre.x - still.x) * kept, y: still.y + (centre.y - still.y) * kept };
    aim();
  }

  frame.addEventListener("pointerdown", ({ pointerId, pointerType, x, y }) => {
    isFinger = pointerType === "touch";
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
  frame.addEventListener("click", (event) => {
    const [isDrag, isTooSmall] = [travelled > DRAG_PIXELS, isFinger && pixelsPerUnit() < FINGER_SCALE];
    if (isDrag || isTooSmall) event.stopImmediatePropagation();
    if (!isDrag && isTooSmall) magnify((ZOOM_STEP * FINGER_SCALE) / pixelsPerUnit(), event);
  });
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
  return { show, controls };
}

/**
 * The nearest centre at which a window stays inside a span. A window wider than the span is centred on it.
 * @param {number} centre
 * @param {number} span
 * @param {number} window
 */
function within(centre, span, window) {
  const margin = Math.min(window, span) / 2;
  return Math.min(Math.max(centre, margin), span - margin);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
