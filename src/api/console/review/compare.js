// Two lines of a game side by side: how each ended or stands, the score, and what differs on the board.

/** @import { Board, Piece, Summary } from "../service/types.js" */
/** @import { Game } from "../table/game.js" */
import { call, gamePath } from "../service/api.js";
import { holdingOf } from "../service/storage.js";
import { awaited, fold } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialogs.js";
import { h, note, said } from "../widgets/dom.js";
import { oddsTable } from "./odds.js";

const MOST_ROWS_UNFOLDED = 8;

/**
 * @typedef {{ id: string, token?: string, at: number, summary: Summary, board: Board }} Line
 * @typedef {Map<string, { name: string, value: string }>} Readings What a board says of each of its things, by id.
 */

/**
 * Sets the moment on show against the end of another line.
 * @param {Game} game
 * @param {string} id
 * @param {string} title
 */
export async function compareDialog(game, id, title) {
  const [at, token] = [game.shown.seq, holdingOf(id)?.token];
  const headers = token ? { "Orderly-Other-Token": token } : undefined;
  /** @type {{ common_seq: number, other_seq: number }} */
  const { common_seq, other_seq } = await game.call("/diff", { query: { other: id, at }, headers });
  const [summary, board] = await Promise.all([
    call(gamePath(id), { token }),
    call(`${gamePath(id)}/board`, { token, query: { at: other_seq } }),
  ]);
  const here = { id: game.id, token: game.token, at, summary: game.summary, board: game.shown.picture.board };
  const there = { id, token, at: other_seq, summary, board };

  /** @type {(heading: string, read: (board: Board) => Readings, absent: string) => HTMLElement | false} */
  function differences(heading, read, absent) {
    const rows = differing(read(here.board), read(there.board), absent);
    const title = `${heading} (${rows.length})`;
    return rows.length > 0 && fold({ title, open: rows.length <= MOST_ROWS_UNFOLDED }, () => table(rows));
  }

  const tables = [
    differences("The score", (board) => tracksOf(game, board), "None"),
    differences("Who holds what", (board) => holdersOf(game, board), "Nobody"),
    differences("The forces", forcesOf, "Not on the board"),
  ];
  openDialog(
    { title: "Two lines compared" },
    h("p", {}, `The lines part after entry ${common_seq}.`),
    h("h3", {}, "This line"),
    standing(game, here),
    h("h3", {}, "The other: ", said(title)),
    standing(game, there),
    tables.some(Boolean) ? tables : note("The score, the places and the forces are the same in both."),
  );
}

/**
 * A line's result, or else its chances.
 * @param {Game} game
 * @param {Line} line
 */
function standing(game, { id, token, at, summary: { result, seq, status }, board }) {
  if (result && at === seq) {
    const outcome = result.winner ? `${game.seatName(result.winner)} won. ` : "A draw. ";
    return h("p", { class: "outcome" }, h("strong", {}, outcome), said(result.reason));
  }
  if (status === "waiting") return note("It has not begun.");
  return awaited("The bots are playing it out", async () => {
    // With no candidates, the position is played out as it stands.
    const odds = await call(`${gamePath(id)}/odds`, { token, body: { at, candidates: [] } });
    return oddsTable(game, odds.candidates[0], `Chances of winning. ${board.caption}`);
  });
}

/** @type {(game: Game, board: Board) => Readings} */
const tracksOf = (game, { tracks }) =>
  new Map(
    tracks.map(({ name, value, seat }) => {
      const isShared = tracks.filter((track) => track.name === name).length > 1;
      return [`${name} ${seat}`, { name: seat && isShared ? `${name}, ${game.seatName(seat)}` : name, value }];
    }),
  );

/** @type {(game: Game, board: Board) => Readings} */
const holdersOf = (game, { places }) =>
  new Map(
    places.flatMap(({ id, name, owner }) => (name && owner ? [[id, { name, value: game.seatName(owner) }]] : [])),
  );

/** @type {(board: Board) => Readings} */
function forcesOf({ pieces, places }) {
  const names = new Map(places.map(({ id, name }) => [id, name || `Open country (${id})`]));
  /** @param {Piece} piece */
  const state = ({ place, strength, kind }) => {
    const where = names.get(place ?? "") ?? "On the table";
    return strength == null || (place && kind === "leader") ? where : `${where}, strength ${strength}`;
  };
  return new Map(pieces.map((piece) => [piece.id, { name: piece.name, value: state(piece) }]));
}

/** @type {(here: Readings, there: Readings, absent: string) => string[][]} */
const differing = (here, there, absent) =>
  [...new Map([...here, ...there])]
    .map(([id, { name }]) => [name, here.get(id)?.value ?? absent, there.get(id)?.value ?? absent])
    .filter(([, one, other]) => one !== other);

/** @param {string[][]} rows */
function table(rows) {
  const head = ["What", "This line", "The other"].map((name) => h("th", { scope: "col" }, name));
  const body = rows.map(([name, one, other]) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, one), h("td", {}, other)),
  );
  return h("table", { class: "changes" }, h("tr", {}, head), body);
}
