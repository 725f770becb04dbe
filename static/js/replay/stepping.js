// The board and the move list: stepping through the line, and leaving it by playing another move.
import { createBoard } from "../board.js";
import { createMoveList } from "../moves.js";
import { find, findAll, notify, t, write } from "../page.js";
import { onChange, position, showLine, showPlayed, state, update, wasPlayed } from "./state.js";

/** A puzzle sets guess, to be asked instead of the move being played. */
export const hand = { guess: /** @type {((square: string) => Promise<void>) | undefined} */ (undefined) };

const board = createBoard(find(".board"), (square) => {
  if (!position().legal.includes(square)) return notify(t("study.illegal", { Move: square }));
  (hand.guess?.(square) ?? showLine(position().moves + square)).catch(notify);
});
const moveList = createMoveList(find(".moves"), (step) => update({ step, puzzle: undefined }));

export const { sideName } = board;

/** The button of a square on the board. */
export const squareNamed = (/** @type {string} */ name) => find(`.board [data-square="${name}"]`);

/**
 * Gives one square an attribute, and takes it from any other.
 * @param {string} attribute
 * @param {string} [name]
 */
export function flagSquare(attribute, name) {
  for (const square of findAll(".board .piece")) square.toggleAttribute(attribute, square.dataset.square === name);
}

/** Hides a button, and moves the focus on if it had it. */
export function setHidden(/** @type {HTMLElement} */ element, /** @type {boolean} */ hidden) {
  if (hidden && element.contains(document.activeElement)) find("#headline").focus({ preventScroll: true });
  element.hidden = hidden;
}

/** On a phone, the button that changed the board may be far below it. */
export const bringBoardIntoView = () => find(".seats").scrollIntoView({ block: "nearest" });

find("#back").onclick = () => showPlayed(state.line.findLastIndex((_, step) => step <= state.step && wasPlayed(step)));

onChange(() => {
  const { legal, counts, turn, result } = position();
  board.show(position(), legal);
  moveList.show(state.line[state.line.length - 1].sheet, state.step);
  findAll(".moves ol button").forEach((button, index) => {
    button.classList.toggle("tried", !wasPlayed(index + 1));
  });
  findAll(".seat").forEach((seat, side) => {
    write(find(".count", seat), `${counts?.[side] ?? ""}`);
    seat.ariaCurrent = `${side === (result ? result.winner : turn)}`;
  });
  setHidden(find("#back"), wasPlayed(state.line.length - 1) || !!state.puzzle);
});
