import { find, findAll, make, t } from "../page.js";
import { notify, onChange, onMessage, send } from "../table/state.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Chat } from "../protocol.js" */

const KEPT_LINES = 200;
const HISTORY_ARRIVES_WITHIN = 1000;
const lines = find("#lines");
const input = /** @type {HTMLInputElement} */ (find(".chat input"));
let lastSent = "";
let joinedAt = 0;

/** @param {object} line */
const say = (line) => send({ type: "chat", ...line }) || notify(t("site.offline"));

/** Recent lines come again on each new socket, and spectators' earlier lines may come once the game is over. */
function add(/** @type {Chat} */ { id, name, text, spectator }) {
  const next = findAll("p", lines).find((line) => Number(line.dataset.id) >= id);
  if (next?.dataset.id === `${id}`) return;
  const line = make("p", make("bdi", name), make("small", spectator ? ` ${t("play.spectator")} ` : " "), text);
  const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
  line.dataset.id = `${id}`;
  lines.insertBefore(line, next ?? null);
  if (lines.children.length > KEPT_LINES) lines.children[0].remove();
  if (atEnd) lines.scrollTop = lines.scrollHeight;

  // On a phone the chat is below the fold, so a line that has just been said shows above the board as well.
  const fresh = performance.now() - joinedAt > HISTORY_ARRIVES_WITHIN;
  if (fresh && !preferences.muted && lines.getBoundingClientRect().top > innerHeight) {
    notify(`${name}: ${text.replace(/^(.{60}).+/u, "$1…")}`);
  }
}

onMessage((message) => {
  if (message.type === "seat") joinedAt = performance.now();
  if (message.type === "chat") add(message);
  if (message.refused?.type === "chat") input.value ||= lastSent;
});

// The Enter that confirms Japanese input sends nothing. Safari has already ended the composition by then.
input.onkeydown = (event) => {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
};

find(".chat form").onsubmit = (event) => {
  event.preventDefault();
  lastSent = input.value.trim();
  if (lastSent && say({ text: lastSent })) input.value = "";
};

for (const button of findAll("[data-phrase]")) {
  button.onclick = () => {
    lastSent = "";
    say({ phrase: button.dataset.phrase });
  };
}

find("#mute").onclick = () => prefer("muted", !preferences.muted);

onChange(() => {
  find("#mute").ariaPressed = `${preferences.muted}`;
  find(".chat").classList.toggle("silent", preferences.muted);
});
