// What every viewer sees of a game: the board, who sits at it, their clocks and how things stand.
import { createBoard, movesOf } from "../board.js";
import { find, findAll, t, write } from "../page.js";
import { announce, isMyTurn, onChange, state } from "./state.js";

/** @import { Occupant, Result } from "../protocol.js" */

const boardElement = find(".board");
const board = createBoard(boardElement, (square, event) => hand.pick(square, event));
const seats = findAll(".seat");
const icon = /** @type {HTMLLinkElement} */ (find("[rel=icon]"));
const pageTitle = document.title;

export const { sideName } = board;

/** A page that lets people move replaces pick. */
export const hand = { pick: (/** @type {string} */ _square, /** @type {MouseEvent} */ _event) => {} };

/** @param {Result} result */
function describeResult({ winner, reason, score }) {
  const { side, both } = state.seat;
  if (reason === "aborted") return [t("table.aborted"), ""];
  const loser = { Side: sideName(winner ? 0 : 1) };
  const why = reason === "rules" ? (score?.join(" – ") ?? "") : t(`table.by_${reason}`, loser);
  if (winner === null) return [t("table.draw"), why];
  if (side === null || both) return [t("table.wins", { Side: sideName(winner) }), why];
  return [winner === side ? t("table.you_won") : t("table.you_lost"), why];
}

/** The last move in words, then any pass that followed it. The sides take strict turns on the sheet. */
function describeLastMove() {
  const entries = state.snapshot.sheet.split(" ");
  const at = entries.findLastIndex((move) => move && move !== "-");
  return [
    at < 0 ? "" : t("table.played", { Side: sideName(at % 2), Move: entries[at] }),
    at >= 0 && entries.at(-1) === "-" ? t("table.passed", { Side: sideName(1 - (at % 2)) }) : "",
  ];
}

/** A headline, and a line under it. */
function describeStatus() {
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

/**
 * A name, and a note under it.
 * @param {Occupant | null} player
 * @param {number} side
 */
function describeSeat(player, side) {
  if (!player) return [t("table.free_seat"), sideName(side)];
  if (player.id === state.snapshot.players[1 - side]?.id) return [sideName(side), ""];
  if (player.computer) return [t("player.machine"), t("player.level", { Level: player.computer })];
  const presence = !player.online ? t("table.away") : player.bot ? t("table.bot") : t("table.online");
  return [player.name, side === state.seat.side ? t("table.you") : presence];
}

onChange(() => {
  const { snapshot, past, seat } = state;
  const { status, turn, result, players, series, number, spectators } = snapshot;
  players.forEach((player, side) => {
    const [name, note] = describeSeat(player, side);
    const element = seats[side];
    write(find(".name", element), name);
    write(find(".note", element), note);
    write(find(".count", element), `${(past ?? snapshot).counts?.[side] ?? ""}`);
    find(".name", element).title = name;
    element.ariaCurrent = `${status === "playing" ? side === turn : side === result?.winner}`;
    element.dataset.presence = !player ? "free" : player.online || side === seat.side ? "here" : "away";
  });
  const facts = [
    number > 1 && t("table.series", { Number: number, Score: series.join("–").replace(/(\b0)?\.5/g, "½") }),
    spectators && t("table.watching", { Number: spectators }),
  ];
  write(find("#audience"), facts.filter(Boolean).join(" · "));
});

onChange((before) => {
  const { snapshot, past, pending, chosen, seat } = state;
  const [headline, detail] = describeStatus();
  const calling = isMyTurn() && !seat.both;
  const turned = past
    ? board.show(past)
    : board.show(snapshot, isMyTurn() && !pending ? snapshot.legal : [], pending ?? chosen);
  boardElement.classList.toggle("past", !!past);
  write(find("#headline"), headline);
  write(find("#detail"), detail);
  document.body.dataset.status = snapshot.status;
  document.body.toggleAttribute("data-my-turn", calling);
  document.title = `${calling ? "▶ " : ""}${headline} · ${pageTitle}`;
  const href = icon.href.replace(/\w+\.svg$/, calling ? "turn.svg" : "icon.svg");
  if (icon.href !== href) icon.href = href;

  if (snapshot.rev === before.rev && snapshot.status === before.status) return;
  const gained = snapshot.number === before.number ? movesOf(snapshot).length - movesOf(before).length : 0;
  const [played, passed] = gained > 0 ? describeLastMove() : [];
  const news = [
    gained < 0 && t("table.taken_back"),
    played,
    gained === 1 && turned && t("table.flipped", { Number: turned }),
    passed,
    headline,
    (snapshot.result || !snapshot.moves) && detail,
  ];
  announce(news.filter(Boolean).join(" "));
});
