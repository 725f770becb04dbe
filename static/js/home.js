// The home page. Its forms work without this; quick play and the lobby share one socket.
import { showLobby } from "./home/lobby.js";
import "./home/name.js";
import "./home/options.js";
import { createSeeker } from "./home/seek.js";
import { address, find, t, write } from "./page.js";
import { connect } from "./socket.js";

const seeker = createSeeker((message) => socket.send(message));

const socket = connect(
  "/api/lobby/ws",
  (message) => (message.type === "lobby" ? showLobby(message) : seeker.hear(message)),
  (link) => {
    document.body.dataset.link = link;
    write(find("#lobby-link"), link === "open" ? "" : t("lobby.reconnecting"));
    if (link === "open") seeker.resume();
  },
);

/** Opponents move while the tab is out of sight. */
async function refreshMyRooms() {
  const reply = await fetch(address("/"));
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#my-rooms");
  if (fresh && !fresh.isEqualNode(find("#my-rooms"))) find("#my-rooms").replaceWith(fresh);
}

document.addEventListener("visibilitychange", () => document.hidden || refreshMyRooms().catch(() => {}));
