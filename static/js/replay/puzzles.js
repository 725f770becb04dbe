// "Try again": each of a side's mistakes becomes a puzzle, and then a game against the computer.
import { find, findAll, notify } from "../page.js";
import { isScored, onChange, played, position, showLine, showPlayed, state, update } from "./state.js";
import { bringBoardIntoView, flagSquare, hand, setHidden } from "./stepping.js";
import { valuesAfter } from "./values.js";

/** @import { Puzzle, Verdict } from "./state.js" */

/** How far short of the best an answer may fall when the values are only estimates. */
const CLOSE_ENOUGH = 1;

/** A side's real mistakes, or if it made none, its inaccuracies. */
function mistakesOf(/** @type {number} */ side) {
  const graded = state.verdicts.filter(({ by, grade, better }) => by === side && grade && better);
  const serious = graded.filter(({ grade }) => grade !== "inaccuracy");
  return serious.length ? serious : graded;
}

/**
 * @param {Verdict[]} mistakes
 * @param {number} at
 */
function pose(mistakes, at) {
  const { index } = mistakes[at];
  update({ line: played, step: index, puzzle: { mistakes, at } });
  find("#headline").focus({ preventScroll: true });
  bringBoardIntoView();
}

/**
 * @param {Verdict} mistake
 * @param {string} square
 */
async function isAnswer({ index, move, better }, square) {
  if (square === move || square === better?.[0]) return square !== move;
  const values = await valuesAfter(played[index].moves);
  const value = values.find((rated) => rated.move === square);
  return !!value && values[0].score - value.score <= (isScored && !value.exact ? CLOSE_ENOUGH : 0);
}

/** @param {Puzzle} puzzle With its answer. */
const solve = (puzzle) => showLine(position().moves + puzzle.answer, { puzzle });

/**
 * @param {Puzzle} puzzle
 * @param {string} square
 */
async function guess(puzzle, square) {
  const right = await isAnswer(puzzle.mistakes[puzzle.at], square);
  if (state.puzzle !== puzzle) return;
  if (right) await solve({ ...puzzle, answer: square });
  else update({ puzzle: { ...puzzle, tried: square } });
}

/** @param {Puzzle} puzzle */
function wire(puzzle) {
  const { mistakes, at, answer } = puzzle;
  const { index, by, better } = mistakes[at];
  find("#reveal").onclick = () => solve({ ...puzzle, answer: better?.[0], revealed: true }).catch(notify);
  find("#next-puzzle").onclick = () => pose(mistakes, at + 1);
  find("#leave-puzzles").onclick = () => showPlayed(index + 1);
  find("#play-out [name=moves]").setAttribute("value", position().moves);
  find("#play-out [name=side]").setAttribute("value", `${by}`);
  setHidden(find("#reveal"), !!answer);
  setHidden(find("#next-puzzle"), at + 1 === mistakes.length);
  setHidden(find("#play-out"), !answer || !!position().result);
}

onChange(() => {
  const { puzzle, review } = state;
  const open = puzzle?.answer ? undefined : puzzle;
  hand.guess = open && ((square) => guess(open, square));
  flagSquare("data-regretted", open?.mistakes[open.at].move);
  document.body.classList.toggle("puzzling", !!puzzle);
  setHidden(find("#puzzle"), !puzzle);
  if (puzzle) wire(puzzle);
  for (const button of findAll("[data-learner]")) {
    const mistakes = mistakesOf(Number(button.dataset.learner));
    button.hidden = review !== "done" || !mistakes.length;
    button.onclick = () => pose(mistakes, 0);
  }
});
