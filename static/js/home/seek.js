// Quick play: waiting for someone who wants the same game and clock.
import { address, find, t, write } from "../page.js";
import { chosen, chosenClock, form } from "./options.js";

const [start, cancel] = [find("#start"), find("#cancel")];

function request() {
  const [minutes, seconds] = chosenClock().split("+").map(Number);
  const clock = chosenClock() ? { initial: Math.round(minutes * 60), increment: Math.round(seconds) } : undefined;
  return { type: "seek", game: chosen("game"), clock, bots: !!chosen("bots"), rated: !!chosen("rated") };
}

/** @param {(message: object) => void} send */
export function createSeeker(send) {
  /** @type {object | undefined} What was asked for, while waiting. */
  let seek;

  /** @param {object} [wanted] */
  function wait(wanted) {
    const hadFocus = document.activeElement === start || document.activeElement === cancel;
    seek = wanted;
    delete form.dataset.waiting;
    start.hidden = !!seek;
    cancel.hidden = !seek;
    write(find("#seeking"), seek ? t("seek.waiting") : "");
    write(find(".refusal", form), "");
    if (hadFocus) (seek ? cancel : start).focus();
  }

  function stop() {
    if (!seek) return;
    wait();
    send({ type: "cancel" });
  }

  /** A seek ends with its socket, so each new socket is asked again. */
  const resume = () => seek && send(seek);

  form.addEventListener("submit", (event) => {
    if (chosen("with") !== "anyone") return;
    event.preventDefault();
    wait(request());
    resume();
  });
  form.addEventListener("input", stop);
  cancel.onclick = stop;

  /** @param {{type: string, room: string, waiting: boolean, message: string}} message */
  function hear({ type, room, waiting, message }) {
    if (type === "paired") {
      wait();
      location.assign(address(`/r/${room}`));
    }
    if (type === "seeking") {
      // The answer to an earlier cancel is no news. Otherwise another tab has taken over.
      if (!waiting && "waiting" in form.dataset) wait();
      form.toggleAttribute("data-waiting", waiting && !!seek);
    }
    if (type === "error") {
      wait();
      write(find(".refusal", form), message);
    }
  }

  return { hear, resume };
}
