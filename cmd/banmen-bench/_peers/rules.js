// Tic-tac-toe with rematches, for both peers. Each action checks, then changes the state in place.

/**
 * Players are 0 and 1, and swap sides with each rematch.
 * @typedef {object} State
 * @property {{ [square: number]: number, length: number }} board 0 for an empty square, or 1 + the player
 * @property {number} first the player who began this game
 * @property {number} turn
 * @property {boolean} over
 * @property {number} winner
 * @property {number} offer the player who offers a rematch
 */

const NOBODY = -1;

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

const SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

export const start = () => ({
  board: SQUARES.map(() => 0),
  first: 0,
  turn: 0,
  over: false,
  winner: NOBODY,
  offer: NOBODY,
});

/**
 * An action reports whether it was allowed.
 * @type {Record<string, (state: State, player: number, name: string) => boolean>}
 */
export const actions = {
  move(state, player, name) {
    const { board } = state;
    const square = SQUARES.indexOf(name);
    if (state.over || player !== state.turn || square < 0 || board[square] !== 0) return false;
    board[square] = 1 + player;
    state.turn = 1 - player;
    if (LINES.some((line) => line.includes(square) && line.every((i) => board[i] === 1 + player))) {
      state.winner = player;
      state.over = true;
    } else if (SQUARES.every((_, i) => board[i] !== 0)) {
      state.over = true;
    }
    return true;
  },

  offer(state, player) {
    if (!state.over || state.offer !== NOBODY) return false;
    state.offer = player;
    return true;
  },

  accept(state, player) {
    if (state.offer !== 1 - player) return false;
    for (const i of SQUARES.keys()) state.board[i] = 0;
    state.first = 1 - state.first;
    state.turn = state.first;
    state.over = false;
    state.winner = NOBODY;
    state.offer = NOBODY;
    return true;
  },
};
