// What each legal move is worth to the side that would make it, shown on its square.
import { api, find, findAll, notify, t } from "../page.js";
import { isScored, onChange, position, queryFor, state, update } from "./state.js";
import { bringBoardIntoView, squareNamed } from "./stepping.js";
import { amount } from "./words.js";

/** @typedef {{move: string, score: number, exact: boolean}} Value */

/** @type {Map<string, Value[]>} By transcript. */
const known = new Map();
let asking = false;

/** Every legal move's value after a transcript, best first. */
export async function valuesAfter(/** @type {string} */ moves) {
  /** @type {Value[]} */
  const values = known.get(moves) ?? (await api("GET", `/api/values?${queryFor(moves)}`)).values;
  known.set(moves, values);
  return values;
}

/** One position at a time, so that stepping quickly leaves no queue of searches behind. */
async function ask() {
  if (asking) return;
  asking = true;
  const failure = await valuesAfter(position().moves).then(
    () => undefined,
    (/** @type {Error} */ error) => error,
  );
  asking = false;
  if (failure) notify(failure);
  update(failure && { showValues: false });
}

/** @param {Value} value */
function figure({ score }) {
  if (!isScored) return [t("study.loss"), t("study.draw"), t("study.win")][Math.sign(score) + 1];
  const rounded = Math.round(Math.abs(score));
  return rounded ? `${score > 0 ? "+" : "−"}${rounded}` : "0";
}

find("#values").onclick = () => {
  update({ showValues: !state.showValues });
  if (state.showValues) bringBoardIntoView();
};

onChange(() => {
  const wanted = state.showValues && !state.puzzle;
  const values = wanted ? known.get(position().moves) : [];
  find("#values").ariaPressed = `${!!state.showValues}`;
  for (const square of findAll("[data-value]")) {
    for (const name of ["value", "best", "estimate"]) delete square.dataset[name];
  }
  if (!values) ask();
  for (const value of values ?? []) {
    const square = squareNamed(value.move);
    square.dataset.value = figure(value);
    square.toggleAttribute("data-best", value.score === values?.[0].score);
    square.toggleAttribute("data-estimate", !value.exact);
    square.ariaLabel += `, ${amount(figure(value), value.exact)}`;
  }
});
