/** Quiet clicks and haptics. Nothing waits for them, and nothing depends on their working. */

import { within } from "../base/waiting.js";
import { host } from "../host.js";
import { currentView } from "./game.js";

/** @import { Pulse } from "../host.js" */
/** @typedef {"pickUp" | "land" | "refusal" | "win" | "star"} Feedback */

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
  star: {
    notes: [
      [1568, 0, 0.4],
      [3136, 0, 0.15],
    ],
    pulse: "light",
  },
};
const VOLUME = 0.09;
/** The steps of a pentatonic scale, in semitones. A sound rises no further. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
/** An audio device that runs costs battery, even in silence. */
const SLEEP_AFTER_MS = 4000;
/** A sound that is later than this would belong to nothing. */
const LATEST_MS = 400;

/** @type {AudioContext | undefined} */
let audio;
let sleepTimer = 0;

/**
 * @param {Feedback} name
 * @param {number} [rise] by so many steps of the scale
 */
export function feedback(name, rise = 0) {
  const { sound, haptics } = currentView().settings;
  const { notes, pulse } = FEEDBACK[name];
  const pitch = 2 ** ((SCALE[Math.min(rise, SCALE.length - 1)] ?? 0) / 12);
  // After the frame, since opening the audio device can be slow.
  if (sound) requestAnimationFrame(() => setTimeout(() => play(notes, pitch).catch(ignore)));
  if (haptics) host.vibrate?.(pulse);
}

/**
 * @param {number[][]} notes
 * @param {number} pitch
 */
async function play(notes, pitch) {
  audio ??= new AudioContext();
  await within(LATEST_MS, wake(audio));
  for (const [frequency = 0, start = 0, length = 0] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: frequency * pitch });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, from).linearRampToValueAtTime(VOLUME, from + 0.002);
    fade.gain.exponentialRampToValueAtTime(0.0001, from + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

/** @param {AudioContext} device */
function wake(device) {
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => device.suspend().catch(ignore), SLEEP_AFTER_MS);
  return device.resume();
}

function ignore() {}

// iOS only lets audio start within a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  window.addEventListener(gesture, () => {
    if (audio && currentView().settings.sound) wake(audio).catch(ignore);
  });
}
