// The board in its frame, where the game is played.

/** @import { Play } from "../play/play.js" */
/** @import { Hit } from "../play/pointing.js" */
/** @import { Point } from "../service/types.js" */
import { aimFor, pointAt } from "../play/pointing.js";
import { aimsOf } from "../play/ways.js";
import { fill, h, shape } from "../widgets/dom.js";
import { attempt } from "../widgets/notices.js";
import { bubble } from "./bubble.js";
import { Camera, distance, ROOM } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { endOf, goingPieces, marksOf, readyIds } from "./marks.js";
import { toolbar } from "./toolbar.js";

/** A click this near to a place, in pixels, is on it. */
const NEAR_PIXELS = 22;
const KEYS = "Arrow keys move the board, plus and minus zoom, and Enter clicks at the centre.";

/** @param {Play} play */
export function boardView(play) {
  const { game } = play;
  const [ground, marks, tether] = [shape("g"), shape("g", { class: "marks" }), shape("line", { class: "tether" })];
  const canvas = shape("svg", { "aria-hidden": "true" }, ground, marks, tether);
  const frame = h(
    "div",
    { class: "frame", tabindex: 0, role: "application", "aria-label": `The board. ${KEYS}` },
    canvas,
  );
  const tip = bubble(play);
  const camera = new Camera(frame, canvas, () => tip.place(camera, frame));
  /** @param {string[]} ids */
  const pointsOf = (ids) => game.shown.picture.pointsOf(ids);

  /**
   * @param {Point} pixel
   * @returns {Hit}
   */
  function hitAt(pixel) {
    const [{ board, pieces: known }, point] = [game.shown.picture, camera.toBoard(pixel)];
    const target = document.elementsFromPoint(pixel.x, pixel.y).find((element) => ground.contains(element));
    const reach = Math.max(NEAR_PIXELS / camera.scale, board.hex_radius ?? 0);
    /** @type {<Thing extends Point>(things: Thing[], reach: number) => Thing | undefined} */
    const nearest = (things, reach) =>
      things
        .filter((thing) => distance(thing, point) < reach)
        .sort((one, other) => distance(one, point) - distance(other, point))[0];
    // A figure's name takes no clicks, or the ground beneath it could not be pointed at.
    const counter = target?.closest("[data-pieces] > g")?.parentElement;
    const figure = nearest(
      board.pieces.filter(({ place }) => !place),
      reach * 0.6,
    );
    const pieces = counter?.getAttribute("data-pieces")?.split(" ") ?? (figure ? [figure.id] : []);
    const under = pieces.length
      ? known.get(pieces[0])?.place
      : (nearest(board.places, reach)?.id ?? target?.closest("[data-place]")?.getAttribute("data-place"));
    return { pieces, place: under ?? null, point };
  }

  /** @param {Point} pixel */
  const click = (pixel) => attempt(() => pointAt(play, hitAt(pixel)));
  let lifting = Promise.resolve();

  /** @type {(pixel: Point, isFinger: boolean) => boolean} */
  function lift(pixel, isFinger) {
    const { point, ...look } = hitAt(pixel);
    const isInHand = look.pieces.some((id) => goingPieces(play).includes(id));
    // A finger that lands on a counter is more often panning, so it carries only what is in hand already.
    if (!isInHand && (isFinger || !look.pieces.some((id) => canMove(id)))) return false;
    lifting = isInHand ? Promise.resolve() : attempt(() => play.select(look));
    Object.entries({ x1: point.x, y1: point.y }).forEach(([name, value]) => tether.setAttribute(name, String(value)));
    return true;
  }

  /** @param {string} id */
  const canMove = (id) =>
    play.ways.some(({ list, actions }) => list !== "umpire" && actions.some(({ targets }) => targets?.includes(id))) &&
    !isEnemy(id);
  /** @param {string} id */
  const isEnemy = (id) =>
    !play.ways.some(({ seat }) => seat === game.shown.picture.pieces.get(id)?.seat) && !readyIds(play).includes(id);

  /** @param {Point | null} pixel */
  function carry(pixel) {
    tether.classList.toggle("taut", pixel !== null);
    const { x, y } = pixel ? camera.toBoard(pixel) : { x: 0, y: 0 };
    Object.entries({ x2: x, y2: y }).forEach(([name, value]) => tether.setAttribute(name, String(value)));
  }

  /** @param {Point} pixel */
  async function drop(pixel) {
    const hit = hitAt(pixel);
    await lifting;
    const aim = aimFor(play, hit) ?? aimFor(play, { ...hit, pieces: [] });
    if (aim) await play.change(aim.change, aim.draft);
  }

  listenForGestures(frame, camera, { click, lift, carry, drop: (pixel) => attempt(() => drop(pixel)) });
  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat) return;
    const { x, y, width, height } = frame.getBoundingClientRect();
    event.preventDefault();
    click({ x: x + width / 2, y: y + height / 2 });
  });

  const drawMarks = () => fill(marks, marksOf(play));
  game.watch(
    () => {
      camera.setBoard(game.shown.picture.board);
      fill(ground, game.shown.picture.element);
    },
    () => [game.shown.picture],
  );
  game.watch(drawMarks, () => [game.shown.picture, game.spotlight]);
  play.watch(drawMarks, () => [play.ways, play.look, play.draft, play.armed]);
  play.watch(() => tip.place(camera, frame));

  /** Where there is something to do, or else where something last happened. */
  function action() {
    const ready = readyIds(play);
    const latest =
      game.story.findLast(({ seq, targets }) => seq <= game.shown.seq && pointsOf(targets).length)?.targets ?? [];
    const own = game.shown.picture.board.pieces.filter(({ seat }) => game.offers.seats.includes(seat));
    const named = game.offers.actions.flatMap(({ targets = [] }) => targets);
    const choices = [...[ready, latest, named].map(pointsOf), own, game.shown.picture.board.pieces];
    return choices.find(({ length }) => length) ?? [];
  }

  function followTheAction() {
    camera.open(action());
    game.watch(
      () => {
        camera.reveal(pointsOf(game.spotlight), ROOM);
        if (game.spotlight.length) scrollTo(0, 0);
      },
      () => [game.spotlight],
    );
    game.watch(
      () => game.at === null && camera.seek(action()),
      () => [game.offers, game.at === null],
    );
    play.watch(
      () => {
        // The board holds still under a click, but gives room to a force that has been picked up for the player.
        const [{ draft }, { picture }] = [play, game.shown];
        const isForHim = draft?.isAutomatic && !draft.isEdited;
        const enemies = isForHim ? [...aimsOf(draft, picture).keys()].filter((id) => picture.pieces.has(id)) : [];
        const points = [endOf(play) ?? [], pointsOf([...goingPieces(play).slice(0, 1), ...enemies])].flat();
        camera.reveal(points, isForHim && !enemies.length ? ROOM : undefined);
      },
      () => [play.draft?.now],
    );
  }

  const element = h("div", { class: "board" }, toolbar(play, camera), h("div", { class: "stage" }, frame, tip.element));
  return { element, onShow: followTheAction };
}
