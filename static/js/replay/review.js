// The review: reading the verdicts as they come, and marking them on the move list, the board and the summary.
import { address, find, findAll, notify, t, write } from "../page.js";
import {
  currentVerdict,
  isScored,
  onChange,
  opening,
  played,
  queryFor,
  showLine,
  showPlayed,
  state,
  update,
  wasPlayed,
} from "./state.js";
import { bringBoardIntoView, flagSquare, setHidden } from "./stepping.js";
import { describeLoss, gradeName } from "./words.js";

const GRADES = ["inaccuracy", "mistake", "blunder"];
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Response} reply */
async function* linesOf(reply) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function review() {
  let refusal = t("site.offline");
  update({ review: "running", verdicts: [] });
  try {
    const reply = await fetch(address(`/api/review?${queryFor(played[played.length - 1].moves)}&opening=${opening}`));
    for await (const { verdict, done, turningPoint, message } of linesOf(reply)) {
      if (verdict) update({ verdicts: [...state.verdicts, verdict] });
      if (done) update({ review: "done", turningPoint });
      refusal = message ?? refusal;
    }
  } catch {}
  if (state.review === "done") return;
  notify(refusal);
  update({ review: undefined });
}

function markMoves() {
  findAll(".moves ol button").forEach((button, index) => {
    const verdict = wasPlayed(index + 1) && !state.puzzle ? state.verdicts[index] : undefined;
    const loss = isScored ? Math.round(verdict?.loss ?? 0) : 0;
    button.dataset.grade = verdict?.grade ?? "";
    button.dataset.note = (verdict?.grade ? SIGNS[verdict.grade] : "") + (loss ? ` −${loss}` : "");
    const words = verdict ? [gradeName(verdict), describeLoss(verdict)] : [];
    button.ariaLabel = [`${index + 1}. ${button.textContent}`, ...words].filter(Boolean).join(", ");
  });
}

function summarize() {
  findAll("#findings tbody tr").forEach((row, side) => {
    const own = state.verdicts.filter(({ by }) => by === side);
    const counts = GRADES.map((wanted) => own.filter(({ grade }) => grade === wanted).length);
    const lost = Math.round(own.reduce((sum, { loss }) => sum + loss, 0));
    const figures = [...counts, lost && own.some(({ exact }) => !exact) ? `≈${lost}` : lost];
    findAll("td", row).forEach((cell, column) => {
      write(cell, `${figures[column]}`);
    });
  });
  const turn = state.verdicts[state.turningPoint ?? -1];
  const done = turn ? t("study.reviewed") : t("study.no_turn");
  write(find("#progress"), state.review === "done" ? done : state.review ? t("study.reviewing") : "");
  find("#progress").classList.toggle("unseen", !!turn);
  find("#turning-point").hidden = !turn;
  if (turn) write(find("#turning-point"), t("study.turning_point", { Number: turn.index + 1, Move: turn.move }));
}

for (const cell of findAll("#findings .lost")) cell.hidden = !isScored;

find("#review").onclick = () => {
  review();
  find("#findings").scrollIntoView({ block: "nearest" });
};
find("#turning-point").onclick = () => {
  showPlayed((state.turningPoint ?? 0) + 1);
  bringBoardIntoView();
};
find("#show-line").onclick = () => {
  const { index, better = [] } = currentVerdict() ?? { index: 0 };
  showLine(played[index].moves + better.join(""), { step: index + 1 }).catch(notify);
};

onChange(() => {
  const better = state.puzzle ? undefined : currentVerdict()?.better;
  find("#findings").hidden = !(state.review || state.verdicts.length) || !!state.puzzle;
  find("#findings").dataset.review = state.review ?? "";
  setHidden(find("#review"), !!state.review || played.length === 1);
  setHidden(find("#show-line"), !better || state.line !== played);
  // The values are the next mover's, so a mark for the last one would mislead among them.
  flagSquare("data-marked", state.showValues ? undefined : better?.[0]);
  markMoves();
  summarize();
});

if (new URLSearchParams(location.search).has("review") && played.length > 1) review();
