// What a club event adds to a room: its pause, its limit on a move and on chat, and the call to the next game.
import { arrive, obey } from "../event/summons.js";
import { find, t, write } from "../page.js";
import { connect } from "../socket.js";
import { formatTime, remaining } from "../table/clock.js";
import { onChange, state } from "../table/state.js";

const eventId = find("#event-bar").dataset.event;

function show() {
  const { event, status } = state.snapshot;
  const left = event?.moveIn === undefined ? "" : formatTime(remaining(event.moveIn) + 999);
  write(find("#paused"), event?.paused && status === "playing" ? t("live.paused") : "");
  write(find("#move-in"), status === "over" && eventId ? t("live.stay") : left && t("live.move_in", { Time: left }));
  document.body.dataset.chat = event?.chat;
}

onChange(show);
setInterval(show, 500);

if (eventId) {
  arrive(state.path.slice("/r/".length));
  connect(`/e/${eventId}/ws`, obey, () => {});
}
