// Making a move, and looking back at earlier ones.
import { movesOf } from "../board.js";
import { createMoveList } from "../moves.js";
import { api, find } from "../page.js";
import { isMyTurn, notify, onChange, onMessage, send, state, update } from "../table/state.js";
import { hand } from "../table/table.js";
import { preferences } from "./preferences.js";

/** @import { Position } from "../protocol.js" */

const moveList = createMoveList(find(".moves"), lookAt);
/** The transcript that the latest move leads to. */
let expected = "";
let rejoined = false;
/** @type {number | undefined} Set while looking back. */
let step;
/** @type {{path: string, positions: Promise<{positions: Position[]}>} | undefined} */
let fetched;

/** A move names its position, so sending it twice plays it once. */
const sendMove = (/** @type {string} */ move) => send({ type: "move", move, rev: state.snapshot.rev });

hand.pick = (square, event) => {
  const { snapshot, past, pending, chosen } = state;
  // Safari calls every click a mouse's, so ask the device. A key's click has no count.
  const tapped = event.detail > 0 && matchMedia("(any-pointer: coarse)").matches;
  if (past) return lookAt(Infinity);
  if (pending) return;
  if (!isMyTurn() || !snapshot.legal.includes(square)) {
    expected = "";
    sendMove(square); // The server says why not.
    return update({ chosen: undefined });
  }
  if (preferences.confirm && tapped && chosen !== square) return update({ chosen: square });
  expected = snapshot.moves + square;
  sendMove(square);
  update({ pending: square, chosen: undefined });
};

/** @param {number} wanted */
async function lookAt(wanted) {
  const { game, variant, moves } = state.snapshot;
  const path = `/api/positions?${new URLSearchParams({ game: variant ?? game, moves })}`;
  step = wanted < movesOf(state.snapshot).length ? wanted : undefined;
  update({ past: step === undefined ? undefined : state.past, chosen: undefined });
  if (step === undefined) return;
  if (fetched?.path !== path) fetched = { path, positions: api("GET", path) };
  try {
    const { positions } = await fetched.positions;
    if (step === wanted) update({ past: positions[wanted] });
  } catch (error) {
    fetched = undefined;
    notify(/** @type {Error} */ (error).message);
    lookAt(Infinity);
  }
}

onMessage((message) => {
  const { snapshot, pending } = state;
  if (message.type === "seat") rejoined = true;
  if (message.type === "snapshot") {
    if (message.rev !== snapshot.rev || message.status !== "playing") state.pending = state.chosen = undefined;
    else if (rejoined && pending) sendMove(pending);
    if (!message.moves.startsWith(snapshot.moves) || message.number !== snapshot.number) state.past = step = undefined;
    rejoined = false;
  }
  if (message.type === "error") {
    const isMove = message.refused?.type === "move";
    // A move that was sent again may have arrived the first time after all.
    if (isMove && expected && snapshot.moves.startsWith(expected)) return;
    notify(message.message);
    if (isMove) update({ pending: undefined });
  }
});

find("#live").onclick = () => lookAt(Infinity);

onChange(() => {
  moveList.show(state.snapshot.sheet, step);
  find("#live").hidden = !state.past || state.snapshot.status !== "playing";
  find(".board").classList.toggle("no-hints", !preferences.hints);
});
