// The projector: its boards follow each move, and a list that is too long turns its own pages.
import { paint } from "../board.js";
import { find, findAll } from "../page.js";
import { onMessage } from "./live.js";

/** @import { Position } from "../protocol.js" */

const PAGE_EVERY = 7000;

/** @type {{version?: string, boards?: (Position & {number: number})[]}} */
let news = {};

onMessage((message) => {
  if (message.type === "event") news = message;
  // In any other version the same number may be another game.
  if (news.version !== find("#event").dataset.version) return;
  for (const position of news.boards ?? []) paint(find(`#live-${position.number} .board`), position);
});

setInterval(() => {
  for (const list of findAll(".scroller:not(:hover, :focus-within)")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo(0, atEnd ? 0 : list.scrollTop + 0.8 * list.clientHeight);
  }
}, PAGE_EVERY);
