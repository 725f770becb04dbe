// The advantage after each move: side 0's above the line, and side 1's below. A slider lies over it, unseen.
import { find, write } from "../page.js";
import { currentVerdict, isScored, onChange, played, showPlayed, state } from "./state.js";
import { describeAdvantage } from "./words.js";

const graph = find(".graph svg");
const slider = /** @type {HTMLInputElement} */ (find("#scrub"));
const total = played.length - 1;
const greatestLead = isScored ? played[0].board.length : 1;

/** The scale opens out near level, where games are decided. */
const squash = (/** @type {number} */ lead) => Math.asinh((10 * lead) / greatestLead);
const heightOf = (/** @type {number} */ lead) => -squash(lead) / squash(greatestLead);

/**
 * @param {string} part
 * @param {string} path
 */
const draw = (part, path) => find(`.${part}`, graph).setAttribute("d", path);

const upright = (/** @type {number} */ step) => `M${step} -2V2`;

graph.setAttribute("viewBox", `0 -1.15 ${Math.max(total, 1)} 2.3`);
draw("level", `M0 0H${total}`);
slider.oninput = () => showPlayed(slider.valueAsNumber);

onChange(() => {
  const { verdicts, turningPoint, step } = state;
  const points = ["0 0", ...verdicts.map(({ index, advantage }) => `${index + 1} ${heightOf(advantage)}`)];
  /** @param {(verdict: import("./state.js").Verdict) => boolean} wanted */
  const stepsWhere = (wanted) => verdicts.filter(wanted).map(({ index }) => index + 1);
  const curve = (/** @type {number[]} */ steps) =>
    steps.map((at) => `${steps.includes(at - 1) ? "" : `M${points[at - 1]}`}L${points[at]}`).join("");
  const dots = (/** @type {number[]} */ steps) => steps.map((at) => `M${points[at]}h0`).join("");
  const proven = stepsWhere(({ exact }) => exact);

  for (const half of ["lead0", "lead1"]) draw(half, `M${points.join("L")}V0Z`);
  draw("proven", proven.map((at) => `M${at - 1} -2h1V2h-1Z`).join(""));
  draw("exact", curve(proven));
  draw("estimate", curve(stepsWhere(({ exact }) => !exact)));
  draw("slips", dots(stepsWhere(({ grade }) => grade === "mistake")));
  draw("blunders", dots(stepsWhere(({ grade }) => grade === "blunder")));
  draw("turn", turningPoint === undefined ? "" : upright(turningPoint + 1));
  draw("cursor", upright(Math.min(step, total)));

  const verdict = currentVerdict();
  const advantage = verdict ? describeAdvantage(verdict) : "";
  write(find("#advantage"), advantage);
  slider.valueAsNumber = step;
  slider.ariaValueText = `${step}. ${advantage}`;
});
