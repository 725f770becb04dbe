// Short sounds, made on the spot. One that the browser will not play yet is dropped, never queued.
import { t } from "../page.js";
import { isLow } from "../table/clock.js";
import { announce, isMyTurn, onChange, state } from "../table/state.js";
import { preferences } from "./preferences.js";

/** @type {AudioContext | undefined} */
let audio;
let warned = false;

addEventListener("click", () => {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  audio.resume();
});

/**
 * @param {number[]} pitches In hertz, one after another.
 * @param {number} ring How long each lasts, in seconds.
 */
function play(pitches, ring) {
  if (!preferences.sound || audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const frequency of pitches) {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + ring);
    at += ring / 4;
  }
}

onChange((before) => {
  const { snapshot, seat } = state;
  const { status, result, rev, offer } = snapshot;
  const lost = !seat.both && seat.side !== null && result?.winner === 1 - seat.side;
  if (status !== before.status) play(!result ? [523, 784] : lost ? [494, 392, 330] : [523, 659, 784, 1047], 0.5);
  else if (rev !== before.rev) play([620, 240], 0.07);
  else if (offer && !before.offer && offer.by !== seat.side) play([659, 880], 0.35);
});

function warnOfLowTime() {
  if (!isMyTurn()) return;
  const low = !!state.snapshot.underway && isLow(state.snapshot.turn);
  if (low && !warned) {
    play([988, 988, 988], 0.45);
    announce(t("play.low_time"));
  }
  warned = low;
}

onChange(warnOfLowTime);
if (state.snapshot.clock) setInterval(warnOfLowTime, 250);
