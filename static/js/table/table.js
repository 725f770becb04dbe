// What every viewer gets of a game: the board, the seats and clocks, and how things stand, on the page and aloud.
import { createBoard, movesOf } from "../board.js";
import { find, t, write } from "../page.js";
import "./clock.js";
import "./seats.js";
import { announce, isMyTurn, onChange, state } from "./state.js";
import { describeLastMove, describeStatus } from "./words.js";

/** @import { Snapshot } from "../protocol.js" */

const boardElement = find(".board");
const board = createBoard(boardElement, (square, event) => hand.pick(square, event));
const icon = /** @type {HTMLLinkElement} */ (find("[rel=icon]"));
const pageTitle = document.title;

/** A page that lets people move replaces pick. */
export const hand = { pick: (/** @type {string} */ _square, /** @type {MouseEvent} */ _event) => {} };

function drawBoard() {
  const { snapshot, past, pending, chosen } = state;
  boardElement.classList.toggle("past", !!past);
  return past
    ? board.show(past)
    : board.show(snapshot, isMyTurn() && !pending ? snapshot.legal : [], pending ?? chosen);
}

function drawStatus() {
  const [headline, detail] = describeStatus();
  const calling = isMyTurn() && !state.seat.both;
  write(find("#headline"), headline);
  write(find("#detail"), detail);
  document.body.dataset.status = state.snapshot.status;
  document.body.toggleAttribute("data-my-turn", calling);
  document.title = `${calling ? "▶ " : ""}${headline} · ${pageTitle}`;
  const href = icon.href.replace(/\w+\.svg$/, calling ? "turn.svg" : "icon.svg");
  if (icon.href !== href) icon.href = href;
}

/**
 * @param {Snapshot} before
 * @param {number} turned How many pieces changed sides.
 */
function announceNews(before, turned) {
  const { snapshot } = state;
  const [headline, detail] = describeStatus();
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
}

onChange((before) => {
  drawStatus();
  announceNews(before, drawBoard());
});
