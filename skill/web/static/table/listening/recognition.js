// Speech recognition by the game's own server, in the shape of the browser's SpeechRecognition.

import { call } from "../../shared/api.js";
import { openMicrophone } from "./microphone.js";
import { UtteranceFinder } from "./utterances.js";
import { asWav } from "./wav.js";

/** @typedef {{transcript: string, is_doubtful: boolean, is_an_answer: boolean, is_private: boolean}} Result */

// In a noisy room, sounds can come faster than they are recognised.
const MOST_WAITING = 2;

/** It stays open between questions, so that the browser asks for it only once. */
let opened = /** @type {ReturnType<typeof openMicrophone> | null} */ (null);
/** With none, sound is dropped as it arrives. */
let listener = /** @type {LocalRecognition | null} */ (null);

export function releaseMicrophone() {
  // A failure to open it has been reported already.
  opened?.then(({ close }) => close()).catch(() => {});
  opened = null;
}

export class LocalRecognition {
  /** @type {(event: {results: Result[][]}) => void} */
  onresult = () => {};
  /** @type {(event: {error: string}) => void} */
  onerror = () => {};
  /** @type {UtteranceFinder | null} */
  #finder = null;
  #rate = 0;
  /** @type {Blob[]} */
  #waiting = [];
  #isSending = false;

  async start() {
    listener = this;
    opened ??= openMicrophone(
      (frame) => listener && listener.#take(frame),
      () => listener?.onerror({ error: "audio-capture" }),
    );
    try {
      this.#rate = (await opened).rate;
      this.#finder = new UtteranceFinder(this.#rate);
    } catch (error) {
      this.#fail(error);
    }
  }

  abort() {
    if (listener === this) listener = null;
  }

  /** @param {Float32Array} frame */
  #take(frame) {
    const utterance = this.#finder?.add(frame);
    if (!utterance) return;
    this.#waiting = [...this.#waiting, asWav(utterance, this.#rate)].slice(-MOST_WAITING);
    if (!this.#isSending) this.#sendWaiting().catch((error) => this.#fail(error));
  }

  async #sendWaiting() {
    this.#isSending = true;
    while (listener === this && this.#waiting.length) {
      const { heard, ...how } = await call("POST", "/table/hear", /** @type {any} */ ({ body: this.#waiting.shift() }));
      if (heard) this.onresult({ results: [[{ transcript: heard, ...how }]] });
    }
    this.#isSending = false;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (listener === this) this.onerror({ error: error instanceof Error ? error.message : String(error) });
  }
}
