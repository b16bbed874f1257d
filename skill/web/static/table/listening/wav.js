// Packs samples as a WAV file: one channel of 16 bits.

const HEADER_BYTES = 44;

/**
 * @param {Float32Array[]} frames
 * @param {number} rate samples a second
 */
export function asWav(frames, rate) {
  const size = 2 * frames.reduce((count, frame) => count + frame.length, 0);
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  new TextEncoder().encodeInto("RIFF....WAVEfmt ....................data", new Uint8Array(file.buffer));
  file.setUint32(4, HEADER_BYTES - 8 + size, true);
  file.setUint32(16, 16, true); // the length of the format
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, rate, true);
  file.setUint32(28, 2 * rate, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  file.setUint32(40, size, true);
  let place = HEADER_BYTES;
  for (const frame of frames) {
    for (const sample of frame) {
      file.setInt16(place, Math.max(-1, Math.min(1, sample)) * 0x7fff, true);
      place += 2;
    }
  }
  return new Blob([file], { type: "audio/wav" });
}
