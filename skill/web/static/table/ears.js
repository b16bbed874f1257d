// The microphone. It is off while Alexa talks, so she never hears herself. Like an Echo, it takes
// anything just after a question, and otherwise only what begins with her name.

import { byId, fill } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { notify } from "./screen.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const WAKE_WORD = new RegExp(`^(${label("ears.wake_words").split(/, */).join("|")})([ ,.]+|$)`, "i");
const ANSWER_MS = 12_000;
const ECHO_MS = 300;
const RETRY_MS = 2000;
const MOST_RETRIES = 5;
const IDLE_MS = 10 * 60_000;

export const canListen = Boolean(Recognition);

let onHeard = null;
let recognition = null;
let isCovered = false;
let isExpecting = false;
// Times running that the browser could not reach its speech service.
let failures = 0;
const timers = {};

function later(name, milliseconds, act) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(act, milliseconds);
}

export function toggleMicrophone(heard) {
  onHeard = onHeard ? null : heard;
  failures = 0;
  expectAnswer();
}

export function coverEars(covered) {
  if (covered === isCovered) return;
  isCovered = covered;
  isExpecting = false;
  refresh();
}

export function expectAnswer() {
  isExpecting = true;
  later("answer", ANSWER_MS, () => {
    isExpecting = false;
    refresh();
  });
  later("idle", IDLE_MS, switchOff);
  refresh();
}

function switchOff() {
  onHeard = null;
  refresh();
}

function refresh() {
  const shouldListen = Boolean(onHeard) && !isCovered;
  byId("microphone").setAttribute("aria-pressed", Boolean(onHeard));
  fill(byId("hearing"), shouldListen && label(isExpecting ? "ears.listening" : "ears.wake_first"));
  if (shouldListen) return later("start", ECHO_MS + failures * RETRY_MS, listen);
  clearTimeout(timers.start);
  const abandoned = recognition;
  recognition = null;
  abandoned?.abort();
}

function listen() {
  if (recognition) return;
  const mine = (recognition = new Recognition());
  mine.lang = navigator.language.startsWith(locale.slice(0, 2)) ? navigator.language : locale;
  mine.onresult = ({ results }) => mine === recognition && hear(results[0][0].transcript.trim());
  mine.onerror = ({ error }) => {
    if (error === "no-speech") failures = 0;
    if (["no-speech", "aborted"].includes(error)) return;
    if (error === "network" && (failures += 1) <= MOST_RETRIES) return notify(label("ears.retrying"));
    notify(label("ears.failed", { error }));
    switchOff();
  };
  mine.onend = () => {
    if (mine !== recognition) return;
    recognition = null;
    refresh();
  };
  mine.start();
}

function hear(transcript) {
  failures = 0;
  if (!isExpecting && !WAKE_WORD.test(transcript)) return;
  const words = transcript.replace(WAKE_WORD, "");
  if (words) onHeard(words);
  else expectAnswer();
}
