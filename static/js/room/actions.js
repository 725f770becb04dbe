// The buttons beside the board, each shown when it can be of use. The server still judges.
import { address, find, t, write } from "../page.js";
import { isMyTurn, onChange, state } from "../table/state.js";
import { sideName } from "../table/words.js";
import { setButton } from "./button.js";
import { prefer, preferences } from "./preferences.js";
import { confirm, opponent, sender } from "./prompt.js";

const offerDraw = sender("offer", "draw");
const agreeDraw = () => confirm(t("play.really_draw"), [t("play.accept"), offerDraw]);

function resign() {
  const { side, both } = state.seat;
  const Side = sideName(both ? state.snapshot.turn : (side ?? 0));
  confirm(t("play.really_resign", { Side }), [t("play.resign"), sender("resign")]);
}

function turnTablet() {
  prefer("faceToFace", !preferences.faceToFace);
  scrollTo(0, 0);
}

/** Whether this viewer has made a move in this game, beyond any that the room started with. */
function hasMoved() {
  const { sheet, opening = 0 } = state.snapshot;
  const movers = sheet.split(" ").flatMap((move, at) => (move && move !== "-" ? [at % 2] : []));
  return movers.slice(opening).some((mover) => state.seat.both || mover === state.seat.side);
}

onChange(() => {
  const { side, both } = state.seat;
  const { status, players, offer, result, underway, noTakebacks, canRedo, replay, event } = state.snapshot;
  const computer = opponent()?.computer;
  const playing = side !== null && status === "playing";
  const undoable = !noTakebacks && (playing || ((both || computer) && result?.reason === "rules"));

  // Whoever sat down by keyboard is about to lose the button that has the focus.
  if (playing && find("#sit:focus-visible")) find(".board button").focus();
  const sit = setButton("sit", side === null && status === "waiting", sender("sit"));
  write(sit, t("play.sit", { Side: sideName(players[0] ? 1 : 0) }));
  setButton("rematch", result && opponent() && !offer, sender("offer", "rematch"));
  setButton("undo", undoable, sender("undo"), hasMoved());
  setButton("redo", undoable, sender("redo"), canRedo);
  setButton("takeback", undoable, sender("offer", "takeback"), hasMoved() && !offer);
  setButton("hint", playing, undefined, isMyTurn());
  setButton("draw", playing && !computer, both ? agreeDraw : offerDraw, !offer);
  setButton("abort", side !== null && !result && !underway, sender("abort"));
  setButton("resign", playing && (underway || event), resign);
  setButton("replay", replay).setAttribute("href", address(`/g/${replay}`));
  setButton("review", replay).setAttribute("href", address(`/g/${replay}?review`));
  setButton("another", result);
  setButton("face-to-face", both, turnTablet).ariaPressed = `${preferences.faceToFace}`;
  document.body.classList.toggle("face-to-face", !!both && preferences.faceToFace);
});
