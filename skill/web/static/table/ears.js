// The microphone. It is off while Alexa talks, so she never hears herself. Like an Echo, it takes
// anything just after a question, and otherwise only what begins with her name. The table's own
// recogniser knows the question, so it can also pick out an answer that comes late.

import { byId, fill } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { LocalRecognition, releaseMicrophone } from "./listening/recognition.js";
import { notify, shown } from "./screen.js";

const WAKE_WORD = new RegExp(`^(${label("ears.wake_words").split(/, */).join("|")})([ ,.]+|$)`, "i");
const ANSWER_MS = 12_000;
const ECHO_MS = 300;
const RETRY_MS = 2000;
const MOST_RETRIES = 5;
const IDLE_MS = 10 * 60_000;

let Recognition;
let isLocal = false;
// The table's own recogniser was asked for, so it comes on with the first question.
let heardUnasked = null;
let isMusicOn = false;
let lastHeard = "";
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

/** `by` is who recognises speech: "browser", "server" or "nobody". Returns whether anyone can. */
export function chooseEars(by, heard) {
  isLocal = by === "server";
  Recognition = { server: LocalRecognition, browser: window.SpeechRecognition ?? window.webkitSpeechRecognition }[by];
  heardUnasked = isLocal ? heard : null;
  refresh();
  if (!Recognition) fill(byId("hearing"), label(by === "nobody" ? "ears.no_model" : "ears.no_recogniser"));
  return Boolean(Recognition);
}

export function noteMusic(isOn) {
  isMusicOn = isOn;
  refresh();
}

export function toggleMicrophone(heard) {
  heardUnasked = null;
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
  onHeard ??= heardUnasked;
  heardUnasked = null;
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
  if (!Recognition) return;
  const shouldListen = Boolean(onHeard) && !isCovered && !(isLocal && isMusicOn);
  const state = label(isExpecting ? "ears.listening" : isLocal ? "ears.answer_or_wake" : "ears.wake_first");
  byId("microphone").setAttribute("aria-pressed", Boolean(onHeard));
  fill(byId("hearing"), [shouldListen && state, onHeard && lastHeard].filter(Boolean).join(" · "));
  if (shouldListen) return later("start", ECHO_MS + failures * RETRY_MS, listen);
  clearTimeout(timers.start);
  const abandoned = recognition;
  recognition = null;
  abandoned?.abort();
  if (!onHeard) releaseMicrophone();
}

function listen() {
  if (recognition) return;
  const mine = (recognition = new Recognition());
  mine.lang = navigator.language.startsWith(locale.slice(0, 2)) ? navigator.language : locale;
  mine.onresult = ({ results }) => mine === recognition && hear(results[0][0]);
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

function hear({ transcript, is_doubtful, is_an_answer, is_private }) {
  failures = 0;
  const isForHer = isExpecting || WAKE_WORD.test(transcript.trim()) || (is_an_answer && !shown.asleep);
  if (!isForHer) return;
  const words = transcript.trim().replace(WAKE_WORD, "");
  lastHeard = isLocal && words && !is_private ? label("ears.heard", { words }) : "";
  if (words) onHeard(words, is_doubtful);
  else expectAnswer();
}
