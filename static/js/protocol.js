// The shapes of the server's messages, for the type checker. No page loads this file.

/** @typedef {0 | 1} Side */

/**
 * @typedef {object} Result
 * @property {Side | null} winner
 * @property {"rules" | "resignation" | "time" | "agreement" | "abandonment" | "adjudication" | "aborted"} reason
 * @property {[number, number]} [score]
 * @property {string[]} [squares]
 */

/**
 * @typedef {object} Position
 * @property {string} game
 * @property {string} [variant] With a handicap, the game to name wherever the moves are replayed.
 * @property {number} width
 * @property {number} height
 * @property {string} board
 * @property {Side} turn
 * @property {string[]} legal
 * @property {string} moves
 * @property {string} sheet
 * @property {[number, number]} [counts]
 * @property {Result} [result]
 */

/**
 * @typedef {object} Occupant
 * @property {string} id
 * @property {string} name
 * @property {boolean} [bot]
 * @property {number} [computer]
 * @property {boolean} online
 * @property {number} [claimIn]
 * @property {boolean} [claimed]
 * @property {Rating} [rating]
 */

/** @typedef {{value: number, provisional?: boolean, gain?: number}} Rating */

/**
 * @typedef {object} Room
 * @property {"snapshot"} type
 * @property {number} rev
 * @property {"waiting" | "playing" | "over"} status
 * @property {[Occupant | null, Occupant | null]} players
 * @property {number} spectators
 * @property {number} number
 * @property {[number, number]} series
 * @property {{what: "takeback" | "draw" | "rematch", by: Side}} [offer]
 * @property {boolean} [underway]
 * @property {[number, number]} [clock]
 * @property {{initial: number, increment: number}} [timeControl]
 * @property {boolean} [noTakebacks]
 * @property {boolean} [public]
 * @property {number} [opening]
 * @property {string} [drawnBy]
 * @property {boolean} [rated]
 * @property {boolean} [canRedo]
 * @property {{paused: boolean, chat: string, moveIn?: number}} [event]
 * @property {string} [replay]
 */

/** @typedef {Position & Room} Snapshot */
/** @typedef {{type: "seat", side: Side | null, both?: boolean}} Seat */
/** @typedef {{type: "chat", id: number, player: string, name: string, text: string, spectator?: boolean}} Chat */
/** @typedef {{type: "error", code: string, message: string, refused?: {type: string, rev?: number}}} Refusal */

export {};
