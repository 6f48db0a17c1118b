// The parts of the API's answers that the console reads. /openapi.json has them in full.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ type: string } & Record<string, any>} Command
 *
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {string | null} [rule]
 * @property {string | null} [rule_text]
 * @property {{ pointer: string, detail: string }[]} [problems]
 *
 * @typedef {object} Ruleset
 * @property {string} id
 * @property {string} name
 * @property {string} credit
 * @property {string} about
 * @property {string} length
 * @property {string[]} seats
 * @property {string[]} optional_seats
 * @property {string[]} idle_seats
 * @property {Record<string, string>} seat_names
 * @property {{ id: string, name: string }[]} scenarios
 * @property {Record<string, unknown>} options
 *
 * @typedef {{ text: string, origin: string, source?: string }} Passage
 * @typedef {Passage & { id: string, parts?: Passage[] }} Rule
 *
 * @typedef {{ seq: number, seat: string, type: string, to?: number, reason: string | null, awaited: string[] }} Proposal
 * @typedef {{ number: number, seq: number, awaited: string[] }} DiceRequest
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} ruleset
 * @property {number} revision
 * @property {string} [scenario]
 * @property {string | null} title
 * @property {"waiting" | "active" | "finished"} status
 * @property {number} seq
 * @property {string} updated
 * @property {boolean} imported
 * @property {boolean} private
 * @property {boolean} [guarded]
 * @property {{ seats: string[], witness?: { key: string } | null }[]} [keys]
 * @property {DiceRequest | null} [request]
 * @property {{ seat: string, kind: "player" | "bot" | "strong_bot" | "invited", name: string | null }[]} seats
 * @property {{ seat: string, prompt: string, deadline: string | null }[]} waiting
 * @property {{ mode: "sealed" | "seeded", supplied_dice: boolean }} dice
 * @property {{ id: string, seq: number } | null} parent
 * @property {Proposal | null} proposal
 * @property {{ winner: string | null, reason: string } | null} result
 *
 * @typedef {Summary & { token: string, invitations: Record<string, string> }} Created
 *
 * @typedef {object} InboxRow
 * @property {string} id
 * @property {string} ruleset
 * @property {string | null} title
 * @property {number} seq
 * @property {string[]} seats
 * @property {boolean} your_move
 * @property {Summary["status"]} status
 * @property {Proposal | null} proposal
 * @property {DiceRequest | null} [request]
 *
 * @typedef {{ seat: string, command: Command }} Move
 *
 * @typedef {object} Action
 * @property {string} seat
 * @property {Command} command
 * @property {string} label
 * @property {boolean} [composable]
 * @property {boolean} [rolls_dice]
 * @property {string[]} [targets]
 * @property {Point | null} [point]
 *
 * @typedef {{ seq: number, seats: string[], actions: Action[], other: Action[], umpire: Action[] }} Offers
 *
 * @typedef {{ value: any, label: string, target?: string | null }} Option
 *
 * @typedef {object} Field Each kind has only some of the members after `value`.
 * @property {"one" | "many" | "number" | "flag" | "text" | "point"} kind
 * @property {string} pointer
 * @property {string} label
 * @property {boolean} optional
 * @property {any} value
 * @property {Option[]} [options]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string} [unit]
 * @property {Point[][]} [area]
 *
 * @typedef {object} Composition
 * @property {number} seq
 * @property {string} seat
 * @property {Command} command
 * @property {boolean} ok
 * @property {Problem | null} refusal
 * @property {string} label
 * @property {Field[]} fields
 * @property {string[]} targets
 * @property {(string | Point)[]} [route]
 * @property {string | null} [cost_text]
 * @property {boolean} rolls_dice
 * @property {string[]} warnings
 *
 * @typedef {{ label: string, value: string }} Fact
 * @typedef {Point & { id: string, name: string, kind: string, marks: string[], facts: Fact[] }} Thing
 * @typedef {Thing & { owner?: string | null }} Place
 * @typedef {Thing & { seat: string, place?: string | null, strength?: number | null }} Piece
 *
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {string} caption
 * @property {string[]} seats
 * @property {number | null} hex_radius
 * @property {Place[]} places
 * @property {Piece[]} pieces
 * @property {{ name: string, value: string, seat: string | null }[]} tracks
 *
 * @typedef {{ id?: string | null, title?: string | null, text?: string | null, cells?: string[], targets?: string[] }} Row
 *
 * @typedef {object} Sheet
 * @property {string} id
 * @property {"briefing" | "score" | "hand" | "orders" | "battle" | "roster" | "chart"} kind
 * @property {string} title
 * @property {string | null} [text]
 * @property {string | null} [rule]
 * @property {string | null} [seat]
 * @property {string[]} [columns]
 * @property {Row[]} rows
 *
 * @typedef {object} StoryLine
 * @property {number} seq
 * @property {string} text
 * @property {string} date
 * @property {string} time
 * @property {string | null} group
 * @property {"major" | "normal" | "detail"} importance
 * @property {string[]} targets
 * @property {number | null} [roll]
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
 * @property {string} rule
 * @property {string | null} seat
 *
 * @typedef {object} RollReport
 * @property {Roll | { type: "sealed" }} roll
 * @property {number} seq
 * @property {Command} command
 * @property {string | null} text
 * @property {"verified" | "failed" | "pending" | "supplied"} verdict
 * @property {string} plain
 * @property {string} detail
 * @property {boolean} modifiers_checked
 * @property {string} modifiers_detail
 * @property {Rule | null} rule
 * @property {{ outcome: string, probability: number, happened: boolean }[]} outcomes
 *
 * @typedef {object} Entry
 * @property {number} seq
 * @property {string | null} seat
 * @property {string} hash
 * @property {string} [link]
 * @property {Command} command
 * @property {Command[]} events
 *
 * @typedef {{ rate: number, low: number, high: number }} Share
 * @typedef {{ label: string | null, seat: string | null, wins: Record<string, Share>, draws: Share }} Spread
 * @typedef {{ playouts: number, best?: number | null, candidates: Spread[] }} Odds
 *
 * @typedef {{ seq: number, seat: string, cause: "decision" | "dice", swing: number, text: string, better?: Action }} TurningPoint
 * @typedef {{ seq: number, wins: Record<string, number> }} Chances
 * @typedef {{ curve: Chances[], turning_points: TurningPoint[], luck: Record<string, number> }} Review
 */

export {};
