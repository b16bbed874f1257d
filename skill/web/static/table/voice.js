// Alexa's words, in one of the browser's voices.

import { locale } from "../shared/labels.js";
import { isSoundOn } from "./sounds.js";
import { wait } from "./wait.js";

// macOS lists its joke and robot voices among the rest. Chrome gives only their names.
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;
const NOVELTY_FAMILY = /com\.apple\.(eloquence|speech\.synthesis\.voice\.[A-Z]\w+$)/;
const synthesis = window.speechSynthesis;
// Chrome starts loading its voices when it is first asked for them.
synthesis?.getVoices();

/** A voice on this computer if there is one: the others send the words to their maker. */
function chosenVoice() {
  const isNovelty = ({ name, voiceURI }) => NOVELTY.test(name) || NOVELTY_FAMILY.test(voiceURI);
  const fitting = synthesis?.getVoices().filter((voice) => voice.lang.startsWith(locale.slice(0, 2)) && !isNovelty(voice)) ?? [];
  const merit = (voice) => 8 * voice.localService + 4 * voice.default + 2 * (voice.lang === navigator.language) + (voice.lang === locale);
  return fitting.sort((a, b) => merit(b) - merit(a))[0];
}

let rate = 1;

/** @param {number} percent of the voice's usual rate */
export function speakAt(percent) {
  rate = percent / 100;
}

export const hasVoice = () => isSoundOn() && Boolean(chosenVoice());

/** Resolves to whether the words were spoken to the end. */
export async function speak(text, signal, { whisper = false } = {}) {
  if (signal.aborted || !hasVoice()) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: chosenVoice(), lang: locale, rate }, whisper && { volume: 0.4, rate: 0.85 * rate });
  const ended = new Promise((done) => {
    utterance.onend = () => done(true);
    utterance.onerror = () => done(false);
  });
  synthesis.speak(utterance);
  // Browsers now and then fail to report the end.
  const wasSpoken = await Promise.race([ended, wait(4 + text.length / (6 * rate), signal)]);
  if (!wasSpoken) synthesis.cancel();
  return Boolean(wasSpoken);
}
