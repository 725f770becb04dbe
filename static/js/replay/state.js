// One game, looked back on. The other modules each draw a part of this state, and change it only through update.
import { api, embedded } from "../page.js";

/** @import { Position, Side } from "../protocol.js" */

/**
 * @typedef {object} Verdict
 * @property {number} index
 * @property {string} move
 * @property {Side} by
 * @property {number} advantage
 * @property {number} loss
 * @property {"inaccuracy" | "mistake" | "blunder"} [grade]
 * @property {string[]} [better]
 * @property {boolean} exact
 * @property {boolean} [given]
 */

/**
 * @typedef {object} Puzzle
 * @property {Verdict[]} mistakes
 * @property {number} at The one being tried.
 * @property {string} [tried] The last wrong answer.
 * @property {string} [answer] Set once it is found or shown.
 * @property {boolean} [revealed]
 */

/**
 * @typedef {object} State
 * @property {Position[]} line The start, then the position after each move: of the game, or of a variation.
 * @property {number} step The position of the line that is on the board.
 * @property {Verdict[]} verdicts
 * @property {"running" | "done"} [review]
 * @property {number} [turningPoint]
 * @property {boolean} [showValues]
 * @property {Puzzle} [puzzle]
 */

/** @type {{played: Position[], opening: number, link: string, ending: string}} */
export const { played, opening, link, ending } = embedded("start");

/** @type {State} */
export const state = { line: played, step: played.length - 1, verdicts: [] };

/** Whether the game is won by an amount, or only won. */
export const isScored = !!played[0].counts;

export const position = () => state.line[state.step];

/** Whether the position at a step of the line came up in the game. */
export const wasPlayed = (step = state.step) => played[step]?.moves === state.line[step].moves;

/** The verdict on the move that led to the position on the board, once it is known. */
export const currentVerdict = () => (wasPlayed() ? state.verdicts[state.step - 1] : undefined);

/** @type {(() => void)[]} */
const painters = [];

/** Calls paint now and after each change. */
export function onChange(/** @type {() => void} */ paint) {
  painters.push(paint);
  paint();
}

/** @param {Partial<State>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const paint of painters) paint();
}

/** The query that names a position of this game. */
export const queryFor = (/** @type {string} */ moves) =>
  `${new URLSearchParams({ game: played[0].variant ?? played[0].game, moves })}`;

/** Goes to a position of the game itself. */
export const showPlayed = (/** @type {number} */ step) => update({ line: played, step, puzzle: undefined });

let latestRequest = 0;

/**
 * Follows a transcript, which the server plays out unless the game itself began that way.
 * @param {string} moves
 * @param {Partial<State>} changes The step is the transcript's end, unless this says otherwise.
 */
export async function showLine(moves, changes = {}) {
  const [request, from] = [++latestRequest, position()];
  const known = [played, state.line].find((line) => line.some((seen) => seen.moves === moves));
  /** @type {Position[]} */
  const line = known ?? (await api("GET", `/api/positions?${queryFor(moves)}`)).positions;
  if (request !== latestRequest || from !== position()) return;
  update({ line, step: line.findIndex((seen) => seen.moves === moves), puzzle: undefined, ...changes });
}
