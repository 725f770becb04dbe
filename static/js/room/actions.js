// The buttons beside the board, and the one question that may stand at a time.
import { address, find, t, write } from "../page.js";
import { formatTime, remaining } from "../table/clock.js";
import { announce, notify, onChange, send, state } from "../table/state.js";
import { sideName } from "../table/table.js";

/** @typedef {[label: string, act: () => void]} Answer */
/** @typedef {{text: string, yes?: Answer, no?: Answer}} Question */

/** A countdown any longer would only nag: an untimed game may rest for weeks. */
const LONGEST_COUNTDOWN = 10 * 60 * 1000;

/** @type {Question | undefined} What this player must confirm. */
let confirming;
let withdrew = false;

const sender =
  (/** @type {string} */ type, /** @type {string} */ what = "") =>
  () => {
    withdrew = type === "withdraw";
    if (!send({ type, what, rev: state.snapshot.rev })) notify(t("site.offline"));
  };

const opponent = () => (state.seat.side === null ? null : state.snapshot.players[1 - state.seat.side]);

/**
 * @param {string} text
 * @param {Answer} yes
 */
function confirm(text, [label, act]) {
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
  const question = confirming ?? standingQuestion();
  const text = question?.text ?? "";
  if (question?.yes && !confirming && find("#question").textContent !== text) announce(text);
  find("#prompt").hidden = !question;
  write(find("#question"), text);
  for (const id of /** @type {const} */ (["yes", "no"])) {
    const [label, act] = question?.[id] ?? [];
    write(offerButton(id, label, act), label ?? "");
  }
}

/**
 * Shows or hides a button or link, if this room has it.
 * @param {string} id
 * @param {unknown} shown
 * @param {() => void} [act]
 * @param {unknown} enabled
 */
function offerButton(id, shown, act, enabled = true) {
  const button = find(`#${id}`) ?? document.createElement("a");
  button.hidden = !shown;
  button.ariaDisabled = `${!enabled}`;
  button.onclick = enabled && act ? act : null;
  return button;
}

onChange((before) => {
  const { side, both } = state.seat;
  const { status, turn, players, offer, result, underway, noTakebacks, canRedo, replay, sheet, rev } = state.snapshot;
  const computer = opponent()?.computer;
  const playing = side !== null && status === "playing";
  const undoable = !noTakebacks && (playing || ((both || computer) && result?.reason === "rules"));
  const moved = sheet.split(" ").some((move, at) => move && move !== "-" && (both || at % 2 === side));
  const resigning = { Side: sideName(both ? turn : (side ?? 0)) };
  const draw = sender("offer", "draw");

  // Whoever sat down by keyboard is about to lose the button that has the focus.
  if (playing && find("#sit:focus-visible")) find(".board button").focus();
  const sit = offerButton("sit", side === null && status === "waiting", sender("sit"));
  write(sit, t("play.sit", { Side: sideName(players[0] ? 1 : 0) }));
  offerButton("rematch", result && opponent() && !offer, sender("offer", "rematch"));
  offerButton("undo", undoable, sender("undo"), moved);
  offerButton("redo", undoable, sender("redo"), canRedo);
  offerButton("takeback", undoable, sender("offer", "takeback"), moved && !offer);
  offerButton(
    "draw",
    playing && !computer,
    both ? () => confirm(t("play.really_draw"), [t("play.accept"), draw]) : draw,
    !offer,
  );
  offerButton("abort", side !== null && !result && !underway, sender("abort"));
  offerButton("resign", playing && underway, () =>
    confirm(t("play.really_resign", resigning), [t("play.resign"), sender("resign")]),
  );
  offerButton("replay", replay).setAttribute("href", address(`/g/${replay}`));
  offerButton("review", replay).setAttribute("href", address(`/g/${replay}?review`));

  if (!playing || (both && rev !== before.rev)) confirming = undefined;
  const unanswered = before.offer?.by === side && !offer && rev === before.rev && status === before.status;
  if (unanswered && !withdrew) notify(t("play.declined"));
  ask();
});

setInterval(ask, 500);
