// A socket that notices silence and comes back by itself.
import { address } from "./page.js";

const PING_AFTER = 3000;
const ANSWER_WITHIN = 5000;
const LONGEST_BACKOFF = 5000;
const CLOSE_TURNED_OUT = 4401;
const CLOSE_GONE = 4410;

/**
 * @param {string} path
 * @param {(message: any) => void} onMessage
 * @param {(link: "open" | "lost" | "gone") => void} onLink After "gone" the address leads nowhere, and retries stop.
 */
export function connect(path, onMessage, onLink) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  let gone = false;

  /** There is only ever one thing to wait for. */
  function after(/** @type {number} */ delay, /** @type {() => void} */ action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  /** Sends a message, and reports whether the socket was open. Nothing is queued. */
  function send(/** @type {object} */ message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function ping() {
    if (send({ type: "ping" })) after(ANSWER_WITHIN, drop);
  }

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = undefined;
    after(Math.min(LONGEST_BACKOFF, 400 * 2 ** failures++) * (0.5 + Math.random() / 2), open);
    onLink(gone ? "gone" : "lost");
  }

  function open() {
    if (gone) return;
    let heard = false;
    socket = new WebSocket(location.origin.replace("http", "ws") + address(path) + (failures ? "?again" : ""));
    after(PING_AFTER + ANSWER_WITHIN, drop);
    socket.onmessage = ({ data }) => {
      after(PING_AFTER, ping);
      if (!heard) onLink("open");
      heard = true;
      failures = 0;
      onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      // The server's page says why: a ban, or a new passphrase.
      if (code === CLOSE_TURNED_OUT) location.reload();
      gone = code === CLOSE_GONE;
      drop();
    };
  }

  const wake = () => (socket ? ping() : open());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
  return { send };
}
