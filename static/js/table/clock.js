// The clocks are worked out from when the snapshot came, so a throttled tab never runs slow. Only the server ends a game.
import { findAll, write } from "../page.js";
import { onChange, state } from "./state.js";

const faces = findAll(".clock");

/** @param {number} millis */
export function formatTime(millis) {
  const seconds = Math.floor(millis / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => `${part}`.padStart(2, "0"))
    .join(":")
    .replace(/^(00:)?0?/, "");
}

/** What is left now of a span that was running when the snapshot came. */
export const remaining = (/** @type {number} */ millis) => Math.max(0, millis - (performance.now() - state.receivedAt));

/** @param {number} side */
function timeLeft(side) {
  const { clock, status, underway, turn, event } = state.snapshot;
  const left = clock?.[side] ?? Infinity;
  return status === "playing" && underway && !event?.paused && turn === side ? remaining(left) : left;
}

/** Low is an eighth of the starting time, but from 10 to 60 seconds. */
export const isLow = (/** @type {number} */ side) =>
  timeLeft(side) < Math.min(60000, Math.max(10000, (state.snapshot.timeControl?.initial ?? 0) * 125));

function tick() {
  faces.forEach((face, side) => {
    const left = timeLeft(side);
    const low = face.classList.toggle("low", isLow(side));
    write(face, formatTime(left) + (low ? `.${Math.floor(left / 100) % 10}` : ""));
  });
}

onChange(tick);
if (faces.length) setInterval(tick, 100);
