// Opens the microphone as a stream of frames.

// The server takes this rate for as long as an utterance can last.
const HIGHEST_RATE = 96_000;
const USUAL_RATE = 48_000;

/**
 * @param {(frame: Float32Array) => void} onFrame
 * @param {() => void} onLost called if it is unplugged, or permission is taken back
 * @returns {Promise<{rate: number, close: () => void}>}
 */
export async function openMicrophone(onFrame, onLost) {
  // Whisper does better with a room's noise than with what suppressing it does to a voice.
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { echoCancellation: true, noiseSuppression: false, autoGainControl: false },
  });
  const context = newContext();
  const close = () => {
    for (const track of stream.getTracks()) track.stop();
    context.close();
  };
  try {
    await context.audioWorklet.addModule(new URL("tap.js", import.meta.url));
    const tap = new AudioWorkletNode(context, "tap", { channelCount: 1, channelCountMode: "explicit" });
    tap.port.onmessage = ({ data }) => context.state === "running" && onFrame(data);
    // The tap puts out silence. A browser may not run a node that leads nowhere.
    context.createMediaStreamSource(stream).connect(tap).connect(context.destination);
  } catch (error) {
    close();
    throw error;
  }
  stream.getAudioTracks()[0].onended = onLost;
  return { rate: context.sampleRate, close };
}

/** At the device's own rate where that will do, since Firefox may not join two different rates. */
function newContext() {
  const context = new AudioContext();
  if (context.sampleRate <= HIGHEST_RATE) return context;
  context.close();
  return new AudioContext({ sampleRate: USUAL_RATE });
}
