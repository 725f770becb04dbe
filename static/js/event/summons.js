// Sends a player to their game once. After that they may look at the standings, and go back by the link.
import { address } from "../page.js";

const KEY = "banmen.summoned";

/** Notes that the player has been in a room, and reports whether that is news. */
export function arrive(/** @type {string} */ room) {
  try {
    const fresh = sessionStorage.getItem(KEY) !== room;
    sessionStorage.setItem(KEY, room);
    return fresh;
  } catch {
    return !location.pathname.endsWith(room); // The browser keeps nothing.
  }
}

/** @param {{type: string, room?: string}} message */
export function obey({ type, room }) {
  if (type === "place" && room && arrive(room)) location.assign(address(`/r/${room}`));
}
