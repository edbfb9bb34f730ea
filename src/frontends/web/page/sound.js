// Notes made on the spot. They are off until the player turns them on.

import { button, remembered } from "./dom.js";

/** In semitones. Any run of these sounds well. */
const SCALE = [0, 2, 4, 7, 9];

let isOn = remembered("localStorage", "sound") === "on";
/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} step Up the scale.
 * @param {number} delay In seconds.
 */
export function note(step, delay = 0) {
  if (!isOn) return;
  audio ??= new AudioContext();
  void audio.resume();
  const semitones = 12 * Math.floor(step / SCALE.length) + (SCALE.at(step % SCALE.length) ?? 0);
  const tone = new OscillatorNode(audio, {
    type: "triangle",
    frequency: 392 * 2 ** (semitones / 12),
  });
  const [volume, start] = [new GainNode(audio), audio.currentTime + delay];
  volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.2);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.2);
}

/**
 * A longer word rings higher.
 * @param {number} letters
 */
export function chime(letters) {
  for (const step of [0, 1, 2]) note(letters + 2 * step, 0.06 * step);
  if (isOn) navigator.vibrate?.(15);
}

/** @type {(label: string) => HTMLButtonElement} */
export function soundSwitch(label) {
  const made = button("", "switch", () => {
    isOn = !isOn;
    remembered("localStorage", "sound", isOn ? "on" : "off");
    made.ariaPressed = String(isOn);
    note(4);
  });
  made.ariaLabel = made.title = label;
  made.ariaPressed = String(isOn);
  return made;
}
