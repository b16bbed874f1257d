// Performs a reply line by line: words, whispers, sounds and pauses, and the screen with them.

import { byId } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { coverEars, noteMusic } from "./ears.js";
import { openJoining } from "./joining.js";
import { show } from "./screen.js";
import { dropSecret, keepSecret } from "./secret.js";
import { isSoundOn, isWait, playSound } from "./sounds.js";
import { beginReply, noteSpoken } from "./transcript.js";
import { hasVoice, speak, speakAt } from "./voice.js";
import { wait } from "./wait.js";

const READING_SECONDS_A_WORD = 0.26;
const sentences = new Intl.Segmenter(locale, { granularity: "sentence" });

let skipping = new AbortController();
let talking = false;

export const skip = () => skipping.abort();
/** False in a wait for the players, which is there to be cut short. */
export const isTalking = () => talking;

export async function perform(reply, freePhones) {
  skipping = new AbortController();
  const { signal } = skipping;
  if (reply.lines.some(({ parts }) => parts.length)) beginReply();
  if (reply.lines.some(({ view }) => view && !view.asking)) dropSecret();
  byId("skip").hidden = false;
  for (const { parts, view, focus, is_private } of reply.lines) {
    // A pause before a punch line belongs to the screen before it.
    const [first, ...rest] = inSentences(parts);
    if (first?.kind === "pause") await wait(first.pause, signal);
    else if (first) rest.unshift(first);
    if (view) show(view);
    if (view) speakAt(view.speech_rate);
    // A view has its question once nothing is left to give away.
    if (view?.asking) freePhones();
    if (focus === "joining") openJoining();
    if (is_private) noteSpoken(label("transcript.unwritten"));
    for (const part of rest) {
      setTalking(!(part.kind === "sound" && isWait(part.text)));
      await PLAYERS[is_private && part.kind === "words" ? "unwritten" : part.kind](part, signal, reply);
    }
  }
  byId("skip").hidden = true;
  setTalking(false);
}

/** Browsers cut a long utterance short, and the caption has room for only two lines. */
function inSentences(parts) {
  const runs = [];
  for (const part of parts) {
    const text = part.kind === "spelled" ? [...part.text].join(" ") : part.text;
    if (!["words", "spelled"].includes(part.kind)) runs.push(part);
    else if (runs.at(-1)?.kind === "words") runs.at(-1).text += text;
    else runs.push({ kind: "words", text });
  }
  const cut = ({ text }) => [...sentences.segment(text)].map(({ segment }) => ({ kind: "words", text: segment.trim() }));
  // The full stop after a whisper is not worth saying.
  return runs.flatMap((run) => (run.kind === "words" ? cut(run).filter(({ text }) => /[^\p{P}]/u.test(text)) : run));
}

function setTalking(isOn) {
  talking = isOn;
  coverEars(isOn);
  document.body.classList.toggle("talking", isOn);
}

const PLAYERS = {
  async words({ text }, signal) {
    noteSpoken(text);
    if (await speak(text, signal)) return;
    await wait(0.5 + text.split(" ").length * READING_SECONDS_A_WORD, signal);
  },
  async whisper({ text }, signal, { view }) {
    noteSpoken(hasVoice() ? label("transcript.whisper") : label("transcript.silent_whisper", { button: label("app.peek") }));
    if (await speak(text, signal, { whisper: true })) dropSecret();
    else keepSecret(text, view.asking.id);
    show({});
  },
  unwritten: ({ text }, signal) => speak(text, signal),
  async sound({ text }, signal) {
    noteMusic(isSoundOn());
    await playSound(text, signal);
    noteMusic(false);
  },
  pause: ({ pause }, signal) => wait(pause, signal),
};
