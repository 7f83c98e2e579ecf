import { recall } from "./storage.js";

/** Each note is [start in seconds, hertz, length in seconds]. */
const TUNES = {
  turn: [
    [0, 659, 0.14],
    [0.11, 880, 0.28],
  ],
  win: [523, 659, 784, 1047].map((hertz, index) => [index * 0.12, hertz, 0.35]),
  lose: [392, 330, 262].map((hertz, index) => [index * 0.16, hertz, 0.3]),
  refuse: [[0, 165, 0.18]],
  chat: [[0, 1175, 0.08]],
  card: [[0, 220, 0.04]],
  chips: [2100, 2500, 2300].map((hertz, index) => [index * 0.045, hertz, 0.025]),
  dice: [520, 390, 610, 450, 560, 410].map((hertz, index) => [index * 0.055, hertz, 0.025]),
  slap: [[0, 110, 0.1]],
};
const BUZZES = { turn: [60, 50, 60], refuse: [120], slap: [30], win: [60, 40, 60, 40, 160] };

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow neither sound nor vibration before the first touch.
addEventListener("click", () => {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
});

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!audio || recall("muted", false)) return;
  if (name in BUZZES) navigator.vibrate?.(BUZZES[name]);
  for (const [delay, frequency, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
