// Finds where a sound starts and ends, by its loudness against the room's. Whether it was speech
// is for the server to say.

const ROOM_SECONDS = 3;
const LEAD_SECONDS = 0.4;
const SHORTEST_SECONDS = 0.06;
const PAUSE_SECONDS = 0.8;
const LONGEST_SECONDS = 15;
const QUIETEST = 0.002;
// A sound is this many times louder than the room, and at least this share of its own peak.
const ABOVE_ROOM = 2.5;
const SHARE_OF_PEAK = 0.1;

/** @param {Float32Array} frame */
const loudness = (frame) => Math.sqrt(frame.reduce((sum, sample) => sum + sample ** 2, 0) / frame.length);

export class UtteranceFinder {
  /** @type {number[]} */
  #room = [];
  /** @type {Float32Array[]} */
  #frames = [];
  #peak = 0;
  #loudSeconds = 0;
  #quietSeconds = 0;
  #rate;

  /** @param {number} rate samples a second */
  constructor(rate) {
    this.#rate = rate;
  }

  get #isUnderWay() {
    return this.#loudSeconds >= SHORTEST_SECONDS;
  }

  /**
   * @param {Float32Array} frame
   * @returns {Float32Array[] | null} an utterance, if this frame ends one
   */
  add(frame) {
    const seconds = frame.length / this.#rate;
    const level = loudness(frame);
    this.#room = [...this.#room.slice(-Math.round(ROOM_SECONDS / seconds)), level];
    this.#frames.push(frame);
    if (level > Math.max(QUIETEST, this.#roomLevel() * ABOVE_ROOM, this.#peak * SHARE_OF_PEAK)) {
      this.#peak = Math.max(this.#peak, level);
      this.#loudSeconds += seconds;
      this.#quietSeconds = 0;
    } else if (this.#isUnderWay) {
      this.#quietSeconds += seconds;
    } else {
      this.#peak = this.#loudSeconds = 0;
      this.#frames = this.#frames.slice(-Math.round(LEAD_SECONDS / seconds));
    }
    const isOver = this.#quietSeconds >= PAUSE_SECONDS || this.#frames.length * seconds >= LONGEST_SECONDS;
    return isOver ? this.#finish() : null;
  }

  #finish() {
    const frames = this.#frames;
    this.#frames = [];
    this.#peak = this.#loudSeconds = this.#quietSeconds = 0;
    return frames;
  }

  /** Even steady talk has gaps, so the quietest tenth of the last few seconds is the room. */
  #roomLevel() {
    return [...this.#room].sort((a, b) => a - b)[Math.floor(this.#room.length / 10)];
  }
}
