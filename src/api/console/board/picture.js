// The server's picture of the board, and the parts of it that the page borrows.

/** @import { Board, Piece, Point } from "../service/types.js" */
import { shape } from "../widgets/dom.js";

const NEUTRAL = "#65507a";
/** The picture's colours for the two sides. */
const LIVERIES = ["#17508f", "#c8431a"];

export class Picture {
  /** @type {Map<string, SVGGElement>} The counter that shows each piece. */
  #counters = new Map();

  /**
   * The heading is cut off and set as text, which stays readable on a phone. The legend is kept for when it is asked for.
   * @param {string} markup
   * @param {Board} board
   */
  constructor(markup, board) {
    const svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
    const [, top, width, whole] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const lettering = { "font-family": svg.getAttribute("font-family"), fill: svg.getAttribute("fill") };
    const legendBox = `0 ${board.height} ${width} ${top + whole - board.height}`;
    this.legend = shape("svg", { viewBox: legendBox, ...lettering }, svg.querySelector("[data-part=legend]"));
    svg.querySelectorAll(":scope > :is(title, desc), [data-part=heading]").forEach((part) => part.remove());
    svg.setAttribute("viewBox", `0 0 ${width} ${board.height}`);
    svg.setAttribute("height", String(board.height));
    this.element = svg;
    this.board = board;
    this.things = new Map([...board.places, ...board.pieces].map((thing) => [thing.id, thing]));
    this.pieces = new Map(board.pieces.map((piece) => [piece.id, piece]));
    for (const group of svg.querySelectorAll("[data-pieces]")) {
      const counter = group.querySelector("g");
      if (counter)
        group
          .getAttribute("data-pieces")
          ?.split(" ")
          .forEach((id) => this.#counters.set(id, counter));
      this.sizedAsFigure(/** @type {SVGElement} */ (group), group.getAttribute("data-pieces") ?? "");
    }
    // A figure that is drawn aside from a crowd has a line to where it stands.
    for (const line of svg.querySelectorAll(":scope > path[stroke-linecap]")) {
      const ends = line.getAttribute("d")?.match(/^M([\d.]+),([\d.]+)L([\d.]+),([\d.]+)$/) ?? [];
      /** @type {(piece: Piece, at: number) => boolean} */
      const isAt = ({ x, y }, at) => Math.hypot(x - Number(ends[at]), y - Number(ends[at + 1])) < 1;
      const figure = board.pieces.find((piece) => isAt(piece, 1) || isAt(piece, 3));
      if (figure) this.sizedAsFigure(/** @type {SVGElement} */ (line), figure.id);
    }
  }

  /**
   * On an open table, figures stop growing as the board is magnified, and so draw in towards where they truly stand.
   * @param {SVGElement} element Part of a piece, or a mark on it.
   * @param {string} id
   */
  sizedAsFigure(element, id) {
    const piece = this.pieces.get(id);
    if (!piece || piece.place) return element;
    element.classList.add("figure");
    element.style.transformOrigin = `${piece.x}px ${piece.y}px`;
    return element;
  }

  /** @param {string} id */
  #blankOf = (id) => [...(this.#counters.get(id)?.querySelectorAll(":scope > rect") ?? [])].at(-1);

  /** @param {string} seat */
  colourOf(seat) {
    const { seats, pieces } = this.board;
    // A side may have no piece on the board, so any piece is asked, and the other side has the other colour.
    const sample = pieces.find((piece) => seats.includes(piece.seat));
    if (!sample || !seats.includes(seat)) return NEUTRAL;
    const colour = this.#blankOf(sample.id)?.getAttribute("fill");
    return LIVERIES.find((livery) => (livery === colour) === (sample.seat === seat)) ?? NEUTRAL;
  }

  /**
   * Where a piece's counter lies, which is beside its place.
   * @param {string} id
   */
  boxOf(id) {
    const [counter, blank] = [this.#counters.get(id), this.#blankOf(id)];
    if (!counter || !blank) return undefined;
    const [x, y] = (counter.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
    return { x, y, width: Number(blank.getAttribute("width")), height: Number(blank.getAttribute("height")) };
  }

  /**
   * @param {(string | Point)[]} stops
   * @returns {Point[]} Those that are on the board.
   */
  pointsOf(stops) {
    return stops.flatMap((stop) => (typeof stop === "string" ? (this.things.get(stop) ?? []) : stop));
  }

  /**
   * A counter for one piece, made from that of its stack.
   * @param {Piece} piece
   */
  counterOf({ id, strength, kind }) {
    const [counter, box] = [this.#counters.get(id), this.boxOf(id)];
    if (!counter || !box) return undefined;
    const [blank, icon, number] = [
      this.#blankOf(id),
      this.#blankOf(id)?.nextElementSibling,
      counter.querySelector(":scope > text"),
    ];
    const parts = [blank, icon, number].map((part) => /** @type {Element | undefined} */ (part?.cloneNode(true)));
    parts[2]?.removeAttribute("textLength");
    parts[2]?.replaceChildren(kind === "leader" ? "" : String(strength ?? ""));
    const half = Math.max(box.width, box.height) / 2 + 1;
    return shape(
      "svg",
      { class: "counter", viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": "true" },
      parts,
    );
  }
}
