// The game's sounds, made on the spot. A tune is a list of notes: semitones from middle C, a list
// of them for a chord, or null for a rest.

import { wait } from "./wait.js";

const _ = null;
const PONDER = [0, _, 7, _, 4, _, 7, _, -3, _, 4, _, 0, _, 4, _, -7, _, 0, _, 5, _, 9, _, -5, _, 2, _, 7, 5, 2, _];
const SOUNDS = {
  intro: { beat: 0.13, notes: [0, 4, 7, 12, _, 9, [4, 7, 12], _, [7, 12, 16]], seconds: 1.6 },
  right: { beat: 0.09, notes: [12, 16, 19, [24, 16]], seconds: 0.9 },
  wrong: { beat: 0.25, notes: [-5, -6, -7, [-8, -20]], seconds: 1.3, wave: "sawtooth", volume: 0.06 },
  surprise: { beat: 0.05, notes: [0, 6, 2, 8, 4, 10, 6, 12, 18], seconds: 0.9, wave: "square", volume: 0.05 },
  react: { beat: 0.16, notes: [7, _, 9, 7, _, 4, 2, 4, [0, -12]], seconds: 3 },
  fanfare: { beat: 0.14, notes: [7, 7, 7, [12, 4], _, _, [9, 5], _, [11, 7], _, [12, 16, 7]], seconds: 2, wave: "square", volume: 0.05 },
  cheer: { beat: 0.07, notes: [12, 16, 19, 24, 14, 17, 21, 26, 16, 19, 24, 28, _, [24, 28, 31]], seconds: 2 },
  think: { beat: 0.16, notes: PONDER, seconds: 5.1, loops: true },
  wait: { beat: 0.24, notes: PONDER, seconds: 30, loops: true, volume: 0.07 },
  long_wait: { beat: 0.24, notes: PONDER, seconds: 60, loops: true, volume: 0.07 },
};
// For a sound that only one game has.
const GROAN = { beat: 0.2, notes: [[-12, -11], _, [-14, -13], _, [-19, -18]], seconds: 1.5, wave: "sawtooth", volume: 0.06 };

let isOn = localStorage.getItem("sound") !== "off";
let audio;
let master;

export const isSoundOn = () => isOn;
export const isWait = (name) => Boolean(SOUNDS[name]?.loops);

export function setSoundOn(wanted) {
  isOn = wanted;
  localStorage.setItem("sound", isOn ? "on" : "off");
  if (master) master.gain.value = Number(isOn);
  if (!isOn) window.speechSynthesis?.cancel();
}

/** It takes as long with the sound off: these are the table's moments to think and to laugh. */
export async function playSound(name, signal) {
  const sound = SOUNDS[name] ?? GROAN;
  if (signal.aborted) return;
  const channel = window.AudioContext && schedule(sound);
  await wait(sound.seconds, signal);
  channel?.disconnect();
}

function schedule({ beat, notes, seconds, loops, wave = "triangle", volume = 0.16 }) {
  audio ??= new AudioContext();
  master ??= new GainNode(audio, { gain: Number(isOn) });
  master.connect(audio.destination);
  audio.resume();
  const channel = new GainNode(audio, { gain: volume });
  channel.connect(master);
  const count = loops ? Math.floor(seconds / beat) : notes.length;
  for (let at = 0; at < count; at += 1) {
    const length = at === count - 1 ? 0.7 : beat * 2.2;
    for (const note of [notes[at % notes.length] ?? []].flat()) {
      pluck(channel, wave, 261.63 * 2 ** (note / 12), audio.currentTime + at * beat, length);
    }
  }
  return channel;
}

function pluck(channel, type, frequency, start, length) {
  const tone = new OscillatorNode(audio, { type, frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(1, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.01, start + length);
  tone.connect(envelope).connect(channel);
  tone.start(start);
  tone.stop(start + length);
}
