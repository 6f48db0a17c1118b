// The parts of the API's answers that the console reads. /openapi.json has them in full.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ type: string } & Record<string, any>} Command
 *
 * @typedef {object} Ruleset
 * @property {string} id
 * @property {string} name
 * @property {string} credit
 * @property {string[]} seats
 * @property {string[]} optional_seats
 * @property {Record<string, string>} seat_names
 * @property {{ id: string, name: string }[]} scenarios
 * @property {object} options
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} ruleset
 * @property {string | null} title
 * @property {"waiting" | "active" | "finished"} status
 * @property {number} seq
 * @property {boolean} imported
 * @property {{ seat: string, kind: "player" | "bot" | "strong_bot" | "invited", name: string | null }[]} seats
 * @property {{ seat: string, prompt: string }[]} waiting
 * @property {{ mode: "sealed" | "seeded", supplied_dice: boolean }} dice
 * @property {{ id: string, seq: number } | null} parent
 * @property {{ winner: string | null, reason: string } | null} result
 *
 * @typedef {Summary & { token: string, invitations: Record<string, string> }} Created
 *
 * @typedef {object} Action
 * @property {string} seat
 * @property {string} label
 * @property {Command} command
 * @property {string[]} [targets]
 * @property {Point} [point]
 * @property {string} [vary]
 *
 * @typedef {{ seq: number, seats: string[], actions: Action[], other: Action[], umpire: Action[] }} Offers
 *
 * @typedef {Point & { id: string, name: string }} Place
 * @typedef {Place & { seat: string, place: string | null }} Piece
 *
 * @typedef {object} Board
 * @property {string} caption
 * @property {number | null} hex_radius
 * @property {Place[]} places
 * @property {Piece[]} pieces
 * @property {{ name: string, value: string, seat: string | null }[]} tracks
 *
 * @typedef {{ seq: number, text: string, roll?: number }} StoryLine
 *
 * @typedef {object} Roll
 * @property {"dice.rolled"} type
 * @property {number} roll
 * @property {"open" | "hidden" | "supplied"} source
 * @property {number} sides
 * @property {number[]} faces
 * @property {{ value: number, reason: string }[]} modifiers
 * @property {number} total
 * @property {string} purpose
 * @property {string} outcome
 *
 * @typedef {{ text: string, origin: string, source?: string }} Passage
 *
 * @typedef {object} RollReport
 * @property {Roll | { type: "sealed" }} roll
 * @property {number} seq
 * @property {{ committed_seq: number, secret: string | null }} proof
 * @property {string} detail
 * @property {(Passage & { id: string, parts?: Passage[] }) | null} rule
 * @property {Record<"at_least" | "at_most", { probability: number }> | null} chance
 *
 * @typedef {{ seq: number, link?: string, events: Command[] }} Entry
 *
 * @typedef {{ rate: number, low: number, high: number }} Share
 *
 * @typedef {object} Spread
 * @property {string | null} label
 * @property {Record<string, Share>} wins
 * @property {Share} draws
 * @property {Record<string, { mean: number }>} scores
 *
 * @typedef {{ playouts: number, candidates: Spread[] }} Odds
 */

export {};
