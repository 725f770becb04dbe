// The one question that may stand at a time: a confirmation, an offer, or a claim on an absent opponent.
import { find, t, write } from "../page.js";
import { formatTime, remaining } from "../table/clock.js";
import { announce, notify, onChange, send, state } from "../table/state.js";
import { setButton } from "./button.js";

/** @typedef {[label: string, act: () => void]} Answer */
/** @typedef {{text: string, yes?: Answer, no?: Answer}} Question */

/** A countdown any longer would only nag: an untimed game may rest for weeks. */
const LONGEST_COUNTDOWN = 10 * 60 * 1000;

/** A question appears where other buttons were, so a tap that was meant for one of those must not say yes. */
const TIME_TO_READ = 400;

/** @type {Question | undefined} What this player must confirm. */
let confirming;
let withdrew = false;
let askedAt = 0;

/** Makes the action of a button that sends a message. */
export const sender =
  (/** @type {string} */ type, /** @type {string} */ what = "") =>
  () => {
    withdrew = type === "withdraw";
    if (!send({ type, what, rev: state.snapshot.rev })) notify(t("site.offline"));
  };

export const opponent = () => (state.seat.side === null ? null : state.snapshot.players[1 - state.seat.side]);

/**
 * @param {string} text
 * @param {Answer} yes
 */
export function confirm(text, [label, act]) {
  const opener = find(":focus");
  const close = () => {
    confirming = undefined;
    ask();
    opener?.focus();
  };
  const agree = () => {
    act();
    close();
  };
  confirming = { text, yes: [label, agree], no: [t("play.cancel"), close] };
  ask();
  find("#no").focus();
}

/** @returns {Question | undefined} */
function standingQuestion() {
  const { offer } = state.snapshot;
  const { computer, claimIn = Infinity } = opponent() ?? {};
  const wait = remaining(claimIn);
  if (!opponent() || computer) return;
  if (!wait) return { text: t("play.claim_now"), yes: [t("play.claim"), sender("claim")] };
  if (offer?.by === state.seat.side) {
    return { text: t("play.offer_sent"), no: [t("play.withdraw"), sender("withdraw", offer.what)] };
  }
  if (offer) {
    return {
      text: t(`play.offered_${offer.what}`),
      yes: [t("play.accept"), sender("accept", offer.what)],
      no: [t("play.decline"), sender("decline", offer.what)],
    };
  }
  if (wait <= LONGEST_COUNTDOWN) return { text: t("play.claim_in", { Time: formatTime(wait + 999) }) };
}

function ask() {
  const { text = "", yes, no } = confirming ?? standingQuestion() ?? {};
  if (find("#question").textContent !== text) {
    askedAt = performance.now();
    find("#question").textContent = text;
    if (yes && !confirming) announce(text);
  }
  find("#prompt").hidden = !text;
  write(setButton("yes", yes, yes?.[1], performance.now() - askedAt > TIME_TO_READ), yes?.[0] ?? "");
  write(setButton("no", no, no?.[1]), no?.[0] ?? "");
}

onChange((before) => {
  const { side, both } = state.seat;
  const { status, offer, rev } = state.snapshot;
  // On one device it is the side to move that resigns, so a move changes the question.
  if (status !== "playing" || (both && rev !== before.rev)) confirming = undefined;
  const unanswered = before.offer?.by === side && !offer && rev === before.rev && status === before.status;
  if (unanswered && !withdrew) notify(t("play.declined"));
  ask();
});

setInterval(ask, 250);
