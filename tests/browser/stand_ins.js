// Runs before each page's own scripts. It stands in for the clock, the voice and the microphone,
// so that a game takes seconds and no test depends on how fast the machine is.

// A short wait ends as soon as the test is waiting on this page, and is brief in any case. A long
// one lasts until the test lets that much time pass.
const LONG_MS = 3500;
const BRIEF_MS = 400;
const realTimeout = window.setTimeout.bind(window);
const waits = new Map();
let now = Date.now();
let lastId = 0;

function end(id) {
  const wait = waits.get(id);
  waits.delete(id);
  wait?.act();
}

Date.now = () => now;
window.setTimeout = (act, milliseconds = 0) => {
  const id = (lastId += 1);
  const isReadingTime = !voice.installed && milliseconds < 3 * LONG_MS;
  const isShort = milliseconds < LONG_MS || isReadingTime;
  waits.set(id, { act, due: isShort ? now : now + milliseconds });
  if (isShort) realTimeout(() => end(id), Math.min(milliseconds, BRIEF_MS));
  return id;
};
window.clearTimeout = (id) => waits.delete(id);
window.letPass = (seconds) => {
  now += seconds * 1000;
  for (const [id, { due }] of [...waits]) {
    if (due <= now) end(id);
  }
};

/** Whether the page asks for anything within so many of its own waits. */
window.isPolling = async (patience) => {
  const before = requests;
  for (let round = 0; round < patience && requests === before; round += 1) {
    letPass(0);
    await new Promise((done) => realTimeout(done, 10));
  }
  return requests > before;
};
let requests = 0;
const realFetch = window.fetch;
window.fetch = (...request) => ((requests += 1), realFetch(...request));

window.travels = 0;
const realAnimate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  window.travels += 1;
  return realAnimate.apply(this, how);
};

window.voice = {
  installed: true,
  choices: [{ name: "Samantha", lang: "en-US", localService: true, default: true }],
  // Each sentence, and whether a microphone was open for it.
  spoken: [],
  // She stops in the middle of a sentence that holds this text, until `carryOn`.
  stopsAt: null,
  stopped: null,
  carryOn(next = null) {
    const utterance = this.stopped;
    Object.assign(this, { stopsAt: next, stopped: null });
    utterance.onend();
  },
};
window.SpeechSynthesisUtterance = class {
  volume = 1;
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => (voice.installed ? voice.choices : []),
    speak(utterance) {
      const { text, volume } = utterance;
      voice.spoken.push({ text, volume, by: utterance.voice.name, lang: utterance.lang, overheard: Boolean(microphone.open) });
      if (voice.stopsAt !== null && text.toLowerCase().includes(voice.stopsAt.toLowerCase())) voice.stopped = utterance;
      else realTimeout(() => utterance.onend());
    },
    cancel() {
      voice.stopped?.onerror();
      voice.stopped = null;
    },
  },
});

window.microphone = {
  open: null,
  hears(transcript) {
    const recognition = this.open;
    recognition.onresult({ results: [[{ transcript }]] });
    recognition.abort();
  },
};
window.SpeechRecognition = class {
  start() {
    microphone.open = this;
  }
  abort() {
    if (microphone.open === this) microphone.open = null;
    realTimeout(() => this.onend());
  }
};
