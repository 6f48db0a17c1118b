// Which part of the board is in the frame.

/** @import { Point } from "../service/types.js" */

/** Pixels to a drawing unit. */
const MOST_SCALE = 4;
/** At this scale a counter is 21 pixels wide, and a name can be read. */
const READABLE_SCALE = 0.88;
/** A board that is narrower than its frame opens larger, up to this. */
const ROOMY_SCALE = 1.15;
/** Beyond this scale a figure on an open table grows no larger. */
const MOST_FIGURE_SCALE = 1.2;
/** What is wanted in view keeps this many units from the frame's edge, which leaves room for its counters and name. */
const MARGIN = 60;
/** What the board is sent to is given this many units all round, so that its surroundings show. */
export const ROOM = 170;
const GLIDE_MILLISECONDS = 280;

export class Camera {
  #size = { width: 1, height: 1 };
  #centre = { x: 0, y: 0 };
  #scale = READABLE_SCALE;
  #glide = 0;
  #frame;
  #svg;
  #onMove;

  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement} svg Its `viewBox` is the camera.
   * @param {() => void} onMove
   */
  constructor(frame, svg, onMove) {
    this.#frame = frame;
    this.#svg = svg;
    this.#onMove = onMove;
    new ResizeObserver(() => this.#aim()).observe(frame);
  }

  get #wholeScale() {
    return Math.min(this.#frame.clientWidth / this.#size.width, this.#frame.clientHeight / this.#size.height);
  }

  get scale() {
    return this.#scale;
  }

  /** @param {{ width: number, height: number }} size */
  setBoard({ width, height }) {
    this.#size = { width, height };
  }

  /** @param {Point} pixel In the window. */
  toBoard({ x, y }) {
    const point = new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    return { x: Math.round(point.x), y: Math.round(point.y) };
  }

  /** @param {Point} point */
  toFrame({ x, y }) {
    const [centre, scale, frame] = [this.#centre, this.#scale, this.#frame];
    return { x: (x - centre.x) * scale + frame.clientWidth / 2, y: (y - centre.y) * scale + frame.clientHeight / 2 };
  }

  /** @type {(right: number, down: number) => void} In pixels. */
  pan(right, down) {
    this.#jump({ x: this.#centre.x + right / this.#scale, y: this.#centre.y + down / this.#scale }, this.#scale);
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] What stays still; the centre by default.
   */
  magnify(factor, pixel) {
    const still = pixel ? this.toBoard(pixel) : this.#centre;
    const scale = Math.min(Math.max(this.#scale * factor, this.#wholeScale), MOST_SCALE);
    this.#jump(between(still, this.#centre, this.#scale / scale), scale);
  }

  /**
   * Looks at as many of the points as fit at a readable scale.
   * @param {Point[]} points
   */
  open(points) {
    const { width, height } = this.#size;
    const scale =
      this.#wholeScale > 0.9 * READABLE_SCALE
        ? this.#wholeScale
        : clamp(this.#frame.clientWidth / width, READABLE_SCALE, ROOMY_SCALE);
    this.#jump(this.#busiest(points, scale) ?? { x: width / 2, y: height / 2 }, scale);
  }

  /**
   * Moves no more than it must to bring the points into view. If they cannot all be, the first is.
   * @param {Point[]} points
   * @param {number} [room] How far from the edge they are wanted, in the board's units.
   */
  reveal(points, room = MARGIN) {
    if (!points.length || !this.#wholeScale) return;
    const [across, down] = [this.#frame.clientWidth / this.#scale / 2, this.#frame.clientHeight / this.#scale / 2];
    /** @type {(value: number, wanted: number, half: number) => number} */
    const near = (value, wanted, half) => {
      const slack = Math.max(half - room, 0);
      return Math.abs(value - wanted) < slack + MARGIN / 2 ? value : clamp(value, wanted - slack, wanted + slack);
    };
    const centre = points.reduceRight(
      (at, { x, y }) => ({ x: near(at.x, x, across), y: near(at.y, y, down) }),
      this.#centre,
    );
    if (centre.x !== this.#centre.x || centre.y !== this.#centre.y) this.#glideTo(centre);
  }

  /**
   * Goes to where most of the points are, unless some are in view already.
   * @param {Point[]} points
   */
  seek(points) {
    const { clientWidth, clientHeight } = this.#frame;
    const isInView = points
      .map((point) => this.toFrame(point))
      .some(({ x, y }) => x > 20 && y > 20 && x < clientWidth - 20 && y < clientHeight - 20);
    const centre = isInView ? undefined : this.#busiest(points, this.#scale);
    if (centre) this.#glideTo(centre);
  }

  /** @type {(points: Point[], scale: number) => Point | undefined} */
  #busiest(points, scale) {
    const [across, down] = [
      this.#frame.clientWidth / scale - 2 * MARGIN,
      this.#frame.clientHeight / scale - 2 * MARGIN,
    ];
    /** @type {Point[]} */
    let best = [];
    for (const left of new Set(points.map(({ x }) => x))) {
      const column = points.filter(({ x }) => x >= left && x <= left + across);
      for (const top of new Set(column.map(({ y }) => y))) {
        const held = column.filter(({ y }) => y >= top && y <= top + down);
        if (held.length > best.length) best = held;
      }
    }
    /** @param {number[]} values */
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    return best.length ? { x: middle(best.map(({ x }) => x)), y: middle(best.map(({ y }) => y)) } : undefined;
  }

  /** @param {Point} centre */
  #glideTo(centre) {
    if (document.hidden || matchMedia("(prefers-reduced-motion)").matches) return this.#jump(centre, this.#scale);
    const [from, start] = [this.#centre, performance.now()];
    const step = () => {
      const part = Math.min((performance.now() - start) / GLIDE_MILLISECONDS, 1);
      this.#jump(between(from, centre, part * (2 - part)), this.#scale);
      if (part < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @type {(centre: Point, scale: number) => void} */
  #jump(centre, scale) {
    cancelAnimationFrame(this.#glide);
    [this.#centre, this.#scale] = [centre, scale];
    this.#aim();
  }

  #aim() {
    if (!this.#wholeScale) return;
    this.#scale = Math.max(this.#scale, Math.min(this.#wholeScale, MOST_SCALE));
    const [across, down] = [this.#frame.clientWidth / this.#scale, this.#frame.clientHeight / this.#scale];
    const { x, y } = (this.#centre = {
      x: within(this.#centre.x, this.#size.width, across),
      y: within(this.#centre.y, this.#size.height, down),
    });
    this.#svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.#svg.style.setProperty("--figure-scale", String(Math.min(MOST_FIGURE_SCALE / this.#scale, 1)));
    this.#onMove();
  }
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: Point, to: Point, part: number) => Point} */
const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * The nearest centre at which a window shows little beyond a span. A window wider than the span is centred on it.
 * @type {(centre: number, span: number, window: number) => number}
 */
function within(centre, span, window) {
  const margin = Math.min(window - MARGIN, span) / 2;
  return clamp(centre, margin, span - margin);
}
