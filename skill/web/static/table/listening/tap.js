// Runs on the audio thread, and passes the microphone's samples to the page a frame at a time.

const FRAME_SAMPLES = 1024;
// TypeScript has no types for a worklet's globals.
const worklet = /** @type {any} */ (globalThis);

class Tap extends worklet.AudioWorkletProcessor {
  frame = new Float32Array(FRAME_SAMPLES);
  filled = 0;

  /** @param {Float32Array[][]} inputs */
  process([[samples = new Float32Array()]]) {
    for (const sample of samples) {
      this.frame[this.filled++] = sample;
      if (this.filled < FRAME_SAMPLES) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return true;
  }
}

worklet.registerProcessor("tap", Tap);
