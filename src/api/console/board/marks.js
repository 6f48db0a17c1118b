// What is drawn over the picture: who can act, who is going, where to, and by which way. Marks take no clicks.

/** @import { Play } from "../play/play.js" */
/** @import { Point } from "../service/types.js" */
/** @import { Picture } from "./picture.js" */
import { aimableDrafts } from "../play/pointing.js";
import { aimsOf, chosenOptions, destinationField, playsFromHand } from "../play/ways.js";
import { shape } from "../widgets/dom.js";

const PLACE_RADIUS = 17;
/** Where nearly every place is a destination, rings would hide the map. */
const MOST_BOLD_RINGS = 40;

/** @param {Play} play */
export function marksOf(play) {
  const { draft, look, game } = play;
  const { picture } = game.shown;
  const aims = [...new Set(aimableDrafts(play).flatMap((aimable) => [...aimsOf(aimable, picture).keys()]))];
  const pointField =
    draft && (draft.now.fields.find(({ pointer }) => pointer === play.armed) ?? destinationField(draft.now, picture));
  const going = draft ? goingPieces(play) : [];
  const looked = look ? (look.pieces.length ? look.pieces : [look.place ?? ""]) : [];
  const end = endOf(play);
  const told = picture.pointsOf(draft?.now.route ?? []);
  // A route may be that of a messenger, and end short of where the piece is sent.
  const route = !end ? [] : told.at(-1) === end ? told : picture.pointsOf([going[0] ?? end, end]);
  return [
    (pointField?.area ?? []).map((corners) => shape("polygon", { class: "reach", points: spelt(corners) })),
    outlines(
      picture,
      "ready",
      !draft || (draft.isAutomatic && !draft.isEdited)
        ? readyIds(play).filter((id) => !aims.includes(id) && !going.includes(id))
        : [],
    ),
    outlines(picture, aims.length > MOST_BOLD_RINGS && !picture.board.hex_radius ? "aim faint" : "aim", aims),
    outlines(picture, "spotlit", game.spotlight),
    outlines(
      picture,
      "looked",
      looked.filter((id) => !going.includes(id)),
    ),
    outlines(
      picture,
      "going",
      going.filter((id) => draft?.isAimed || !aims.includes(id)),
    ),
    route.length > 1 && ["route-edge", "route"].map((kind) => shape("polyline", { class: kind, points: spelt(route) })),
    end && shape("circle", { class: "end", cx: end.x, cy: end.y, r: 8 }),
  ];
}

/**
 * The pieces that can begin a move, and the places where something can be done.
 * @param {Play} play
 */
export function readyIds({ game }) {
  const actions =
    game.at === null ? game.offers.actions.filter((action) => !playsFromHand(action, game.shown.sheets)) : [];
  const { pieces } = game.shown.picture;
  const ids = actions.flatMap(({ targets = [] }) => {
    const side = pieces.get(targets[0])?.seat;
    return side ? targets.filter((id) => pieces.get(id)?.seat === side) : targets.slice(-1);
  });
  return [...new Set(ids)];
}

/** @param {Play} play */
export function goingPieces({ draft, game }) {
  const { pieces } = game.shown.picture;
  const ticked = draft?.now.fields.filter(({ kind }) => kind === "many").flatMap(chosenOptions) ?? [];
  const ids = [...(draft?.now.targets ?? []), ...ticked.map(({ target }) => target ?? "")].filter((id) =>
    pieces.has(id),
  );
  return ids.filter((id) => pieces.get(id)?.seat === pieces.get(ids[0])?.seat);
}

/**
 * Where the draft in hand ends, once it is aimed.
 * @param {Play} play
 * @returns {Point | undefined}
 */
export function endOf(play) {
  const { draft, game } = play;
  if (!draft?.isAimed) return undefined;
  const { picture } = game.shown;
  const field = destinationField(draft.now, picture);
  const aimed = field?.kind === "one" ? chosenOptions(field)[0]?.target : undefined;
  const { route, targets } = draft.now;
  const goal = targets.slice(-1).find((id) => !goingPieces(play).includes(id));
  const last = aimed ?? route?.at(-1) ?? goal;
  return last ? picture.pointsOf([last])[0] : undefined;
}

/** @param {Point[]} points */
const spelt = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/**
 * @param {Picture} picture
 * @param {string} kind
 * @param {string[]} ids
 */
function outlines(picture, kind, ids) {
  const radius = picture.board.hex_radius;
  /** @type {Map<string, SVGElement>} The pieces of one counter share an outline. */
  const drawn = new Map();
  for (const id of ids) {
    const [box, place] = [picture.boxOf(id), picture.things.get(id)];
    const marked = { class: kind, "data-for": id };
    if (box) {
      const [width, height] = [box.width + 5, box.height + 5];
      const ring = shape("rect", { ...marked, x: box.x - width / 2, y: box.y - height / 2, width, height, rx: 6 });
      drawn.set(`${box.x} ${box.y}`, picture.sizedAsFigure(ring, id));
    } else if (place && radius)
      drawn.set(id, shape("polygon", { ...marked, points: spelt(hexagon(place, radius - 3)) }));
    else if (place) drawn.set(id, shape("circle", { ...marked, cx: place.x, cy: place.y, r: PLACE_RADIUS }));
  }
  return [...drawn.values()];
}

/** @type {(centre: Point, radius: number) => Point[]} */
const hexagon = ({ x, y }, radius) =>
  [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: x + radius * Math.sin((corner * Math.PI) / 3),
    y: y + radius * Math.cos((corner * Math.PI) / 3),
  }));
