// An event's page, live. The socket says that the event has changed, and the server draws the page again.
import { address, find, findAll, t, write } from "../page.js";
import { connect } from "../socket.js";
import { morph } from "./morph.js";

/** Phones wait longer between two looks the more rows they show, so that a full hall does not crowd out the moves. */
const REST_PER_ROW = document.body.matches(".desk, .screen") ? 1 : 15;
const RETRY_AFTER = 2000;

const root = find("#event");
export const eventId = root.dataset.id;

/** @type {((message: any) => void)[]} */
const listeners = [];
let stale = false;
let resting = false;
let looks = 0;

/** Calls listen with each message of the socket, and with {type: "drawn"} after the page has been drawn again. */
export const onMessage = (/** @type {(message: any) => void} */ listen) => listeners.push(listen);

/**
 * Fetches a page, or a part of one. It gives nothing if the server cannot be reached.
 * @param {string} url
 */
export async function fetchPage(url) {
  const reply = await fetch(url).catch(() => null);
  if (reply?.status === 403) location.assign(address(`/e/${eventId}`));
  const text = reply?.ok && (await reply.text().catch(() => ""));
  return text ? new DOMParser().parseFromString(text, "text/html") : undefined;
}

/** Draws the page again now. Of two looks under way, the later one counts. */
export async function redraw() {
  const look = ++looks;
  const page = await fetchPage(location.href);
  if (!page || look !== looks) return !!page;
  const focused = document.activeElement;
  morph(root, find("#event", page));
  // A row that moves loses the focus.
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
  for (const listen of listeners) listen({ type: "drawn" });
  return true;
}

async function catchUp() {
  if (!stale || resting) return;
  resting = true;
  stale = false;
  const drawn = await redraw();
  stale ||= !drawn;
  const rest = drawn ? findAll("tr, li", root).length * REST_PER_ROW : RETRY_AFTER;
  setTimeout(() => {
    resting = false;
    catchUp();
  }, rest);
}

addEventListener("DOMContentLoaded", () => {
  connect(
    `/e/${eventId}/ws${document.body.matches(".screen") ? "?boards" : ""}`,
    (message) => {
      for (const listen of listeners) listen(message);
      if (message.type === "event" && message.version !== root.dataset.version) stale = true;
      catchUp();
    },
    (link) => {
      document.body.dataset.link = link;
      write(find("#link"), link === "lost" ? t("live.reconnecting") : "");
      if (link === "gone") location.assign(address("/events"));
    },
  );
});
