/** Quiet clicks and haptics. Nothing waits for them, and nothing depends on their working. */

import { host } from "../host.js";
import { currentView } from "./game.js";

/** @import { Pulse } from "../host.js" */
/** @typedef {"pickUp" | "land" | "refusal" | "win"} Feedback */

/**
 * Each note is [hertz, start, length], in seconds.
 * @type {Record<Feedback, { notes: number[][], pulse: Pulse }>}
 */
const FEEDBACK = {
  pickUp: { notes: [[1900, 0, 0.03]], pulse: "soft" },
  land: {
    notes: [
      [820, 0, 0.05],
      [2500, 0, 0.02],
      [1500, 0.07, 0.03],
    ],
    pulse: "light",
  },
  refusal: {
    notes: [
      [220, 0, 0.09],
      [175, 0.09, 0.12],
    ],
    pulse: "warning",
  },
  win: {
    notes: [
      [784, 0.15, 0.5],
      [988, 0.27, 0.5],
      [1175, 0.39, 0.5],
      [1568, 0.51, 0.9],
    ],
    pulse: "success",
  },
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Feedback} name */
export function feedback(name) {
  const { sound, haptics } = currentView().settings;
  const kind = FEEDBACK[name];
  // After the frame, since opening the audio device can be slow.
  if (sound) requestAnimationFrame(() => setTimeout(() => play(kind.notes).catch(ignore)));
  if (haptics) host.vibrate?.(kind.pulse);
}

/** @param {number[][]} notes */
async function play(notes) {
  audio ??= new AudioContext();
  if (audio.state !== "running") return;
  for (const [frequency, start = 0, length = 0] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: frequency ?? 0 });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, from).linearRampToValueAtTime(VOLUME, from + 0.002);
    fade.gain.exponentialRampToValueAtTime(0.0001, from + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

function ignore() {}

// iOS only lets audio start within a gesture, and suspends it with the app.
for (const gesture of ["pointerup", "keydown"]) {
  window.addEventListener(
    gesture,
    () => audio?.state !== "running" && audio?.resume().catch(ignore),
  );
}
