// How things stand, in words.
import { find, t } from "../page.js";
import { state } from "./state.js";

/** @import { Result } from "../protocol.js" */

const { dataset } = find(".board");

export const sideName = (/** @type {number} */ side) => dataset[`side${side}`] ?? "";

/** @param {Result["score"]} score */
function describeScore(score) {
  if (!score) return "";
  const Score = score.join(" – ");
  const { counts = score } = state.snapshot;
  return `${counts}` === `${score}` ? Score : t("table.with_empties", { Score });
}

/** @param {Result} result */
function describeResult({ winner, reason, score }) {
  const { side, both } = state.seat;
  if (reason === "aborted") return [t("table.aborted"), ""];
  const loser = { Side: sideName(winner ? 0 : 1) };
  const why = reason === "rules" ? describeScore(score) : t(`table.by_${reason}`, loser);
  if (winner === null) return [t("table.draw"), why];
  if (side === null || both) return [t("table.wins", { Side: sideName(winner) }), why];
  return [winner === side ? t("table.you_won") : t("table.you_lost"), why];
}

/** The last move in words, then any pass that followed it. The sides take strict turns on the sheet. */
export function describeLastMove() {
  const entries = state.snapshot.sheet.split(" ");
  const at = entries.findLastIndex((move) => move && move !== "-");
  return [
    at < 0 ? "" : t("table.played", { Side: sideName(at % 2), Move: entries[at] }),
    at >= 0 && entries.at(-1) === "-" ? t("table.passed", { Side: sideName(1 - (at % 2)) }) : "",
  ];
}

/** A headline, and a line under it. */
export function describeStatus() {
  const { seat, snapshot, chosen, turns } = state;
  if (snapshot.result) return describeResult(snapshot.result);
  if (snapshot.status === "waiting") {
    return seat.side === null ? [t("table.seat_is_free"), ""] : [t("table.waiting"), t("table.send_invite")];
  }
  const [played, passed] = describeLastMove();
  const mine = seat.both ? null : seat.side;
  return [
    mine === snapshot.turn ? t("table.your_turn") : turns[snapshot.turn],
    chosen
      ? t("play.tap_again", { Move: chosen })
      : passed || played || (mine === null ? "" : t("table.you_play", { Side: sideName(mine) })),
  ];
}
