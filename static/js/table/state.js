// One game, live. The other modules each draw a part of this state, and change it only through update.
import { embedded, find, make, notify, t, write } from "../page.js";
import { connect } from "../socket.js";

/** @import { Position, Seat, Snapshot } from "../protocol.js" */

/**
 * @typedef {object} State
 * @property {string} path
 * @property {[string, string]} turns How to say that each side is to move.
 * @property {Seat} seat
 * @property {Snapshot} snapshot
 * @property {number} receivedAt When the snapshot came, on the monotonic clock.
 * @property {Position} [past] The position on the board while looking back.
 * @property {string} [chosen] A move that waits for its second tap.
 * @property {string} [pending] A move that waits for the server.
 */

/** @type {State} */
export const state = { ...embedded("start"), receivedAt: performance.now() };

/** @type {((before: Snapshot) => void)[]} */
const painters = [];
/** @type {((message: any) => void)[]} */
const listeners = [];
/** A seat comes just ahead of the snapshot that it belongs to. */
let nextSeat = state.seat;

/** Calls paint now and after each change, with the snapshot as it was before. */
export function onChange(/** @type {(before: Snapshot) => void} */ paint) {
  painters.push(paint);
  paint(state.snapshot);
}

/** Calls listen with each message, before the state takes it in. */
export const onMessage = (/** @type {(message: any) => void} */ listen) => listeners.push(listen);

/** @param {Partial<State>} changes */
export function update(changes = {}) {
  const before = state.snapshot;
  Object.assign(state, changes);
  for (const paint of painters) paint(before);
}

export function isMyTurn() {
  const { seat, snapshot } = state;
  return snapshot.status === "playing" && (!!seat.both || seat.side === snapshot.turn);
}

export { notify };

/** Has a screen reader say a line, after those that it is still saying. */
export function announce(/** @type {string} */ text) {
  const spoken = find("#spoken");
  spoken.append(make("p", text));
  if (spoken.children.length > 4) spoken.children[0].remove();
}

/** @type {ReturnType<typeof connect> | undefined} */
let socket;

/** Sends a message, and reports whether it went. */
export const send = (/** @type {object} */ message) => !!socket?.send(message);

// Only now has every module of the page had its chance to listen.
addEventListener("DOMContentLoaded", () => {
  socket = connect(
    `${state.path}/ws`,
    (message) => {
      for (const listen of listeners) listen(message);
      if (message.type === "seat") nextSeat = message;
      if (message.type === "snapshot") update({ snapshot: message, seat: nextSeat, receivedAt: performance.now() });
    },
    (link) => {
      document.body.dataset.link = link;
      write(find("#link"), { open: "", lost: t("table.reconnecting"), gone: t("table.gone") }[link]);
    },
  );
});
