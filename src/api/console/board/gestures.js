// What a mouse, a finger or the keyboard does in the board's frame.

/** @import { Point } from "../service/types.js" */
/** @import { Camera } from "./camera.js" */
import { distance } from "./camera.js";

export const ZOOM_STEP = 1.4;
const KEY_STEP_PIXELS = 60;
/** A press that wanders less than this is a click. */
const DRAG_PIXELS = 7;

/**
 * @typedef {object} Hands
 * @property {(pixel: Point) => void} click
 * @property {(pixel: Point, isFinger: boolean) => boolean} lift Picks up what is there, if it can be carried.
 * @property {(pixel: Point | null) => void} carry Null when it is let go.
 * @property {(pixel: Point) => void} drop
 */

/**
 * @param {HTMLElement} frame
 * @param {Camera} camera
 * @param {Hands} hands
 */
export function listenForGestures(frame, camera, hands) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"pressing" | "panning" | "carrying"} */
  let gesture = "pressing";

  frame.addEventListener("pointerdown", ({ pointerId, button, x, y }) => {
    if (button === 2) return;
    hands.carry(null);
    gesture = pointers.size || button ? "panning" : "pressing";
    pointers.set(pointerId, { x, y });
    frame.setPointerCapture(pointerId);
  });
  frame.addEventListener("pointermove", ({ pointerId, pointerType, x, y }) => {
    const last = pointers.get(pointerId);
    if (!last || (gesture === "pressing" && distance(last, { x, y }) < DRAG_PIXELS)) return;
    if (gesture === "pressing") gesture = hands.lift(last, pointerType === "touch") ? "carrying" : "panning";
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(pointerId, { x, y });
    if (gesture === "carrying") hands.carry({ x, y });
    else if (other) camera.magnify(distance(other, { x, y }) / distance(other, last) || 1, other);
    else camera.pan(last.x - x, last.y - y);
  });
  frame.addEventListener("pointerup", ({ pointerId, x, y }) => {
    if (!pointers.delete(pointerId)) return;
    hands.carry(null);
    if (gesture === "carrying") hands.drop({ x, y });
    if (gesture === "pressing") hands.click({ x, y });
  });
  frame.addEventListener("pointercancel", ({ pointerId }) => {
    pointers.delete(pointerId);
    hands.carry(null);
  });
  // A tap may put a button under the finger, and the click that follows a touch must not press it.
  frame.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.magnify(Math.exp(-event.deltaY / 500), event);
  });
  frame.addEventListener("keydown", (event) => {
    const step = event.shiftKey ? KEY_STEP_PIXELS / 6 : KEY_STEP_PIXELS;
    const act = {
      ArrowLeft: () => camera.pan(-step, 0),
      ArrowRight: () => camera.pan(step, 0),
      ArrowUp: () => camera.pan(0, -step),
      ArrowDown: () => camera.pan(0, step),
      "+": () => camera.magnify(ZOOM_STEP),
      "=": () => camera.magnify(ZOOM_STEP),
      "-": () => camera.magnify(1 / ZOOM_STEP),
      0: () => camera.magnify(0),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}
