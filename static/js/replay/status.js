// The headline and the line under it, which a screen reader says at each step.
import { movesOf } from "../board.js";
import { find, t, write } from "../page.js";
import { currentVerdict, ending, onChange, played, position, state, wasPlayed } from "./state.js";
import { sideName } from "./stepping.js";
import { describeMove, gradeName } from "./words.js";

/** @import { Puzzle } from "./state.js" */

/** @param {Puzzle} puzzle */
function describePuzzle({ mistakes, at, tried, answer, revealed }) {
  const { move, by } = mistakes[at];
  if (answer) {
    const headline = revealed ? t("study.puzzle_answer", { Move: answer }) : t("study.puzzle_solved", { Move: answer });
    return [headline, position().result ? "" : t("study.puzzle_onward")];
  }
  const headline = t("study.puzzle", { Number: at + 1, Total: mistakes.length });
  if (!tried) return [headline, t("study.puzzle_played", { Side: sideName(by), Move: move })];
  return [
    headline,
    tried === move ? t("study.puzzle_same", { Move: tried }) : t("study.puzzle_wrong", { Move: tried }),
  ];
}

function whatFollows() {
  const { sheet, turn, result } = position();
  if (result)
    return result.winner === null ? t("study.line_drawn") : t("study.line_won", { Side: sideName(result.winner) });
  return sheet.endsWith("-")
    ? t("table.passed", { Side: sideName(1 - turn) })
    : t("study.to_move", { Side: sideName(turn) });
}

function describe() {
  const { line, step, puzzle } = state;
  if (puzzle) return describePuzzle(puzzle);
  if (!step) return [t("study.start"), t("study.how")];
  const verdict = currentVerdict();
  const move = t("study.move", {
    Number: step,
    Side: sideName(line[step - 1].turn),
    Move: movesOf(line[step])[step - 1],
  });
  if (!wasPlayed()) return [move, `${t("study.variation")} ${whatFollows()}`];
  if (step === played.length - 1 && !verdict?.better) return [ending, move];
  if (!verdict) return [move, whatFollows()];
  const passed = position().sheet.endsWith("-") ? ` ${whatFollows()}` : "";
  return [[move, gradeName(verdict)].filter(Boolean).join(" · "), describeMove(verdict) + passed];
}

onChange(() => {
  const [headline, detail] = describe();
  write(find("#headline"), headline);
  write(find("#detail"), detail);
});
