// Alexa's current reply under the board, and everything said so far under "More".

import { byId, fill, html } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { hasVoice } from "./voice.js";

const LINES_KEPT = 200;
const caption = byId("caption");
const showLastWords = () => (caption.scrollTop = caption.scrollHeight);
new ResizeObserver(showLastWords).observe(caption);

function addLine(speaker, ...words) {
  const transcript = byId("transcript");
  transcript.append(html("li", {}, html("b", {}, `${label(speaker)} `), ...words));
  if (transcript.children.length > LINES_KEPT) transcript.firstChild.remove();
}

export const noteSaid = (words) => addLine("transcript.you", words);

export function clearTranscript() {
  fill(byId("transcript"));
  fill(caption);
}

export function beginReply() {
  // A screen reader need not say what the page is already saying.
  fill(caption).setAttribute("aria-live", hasVoice() ? "off" : "polite");
  addLine("transcript.alexa");
}

export function noteSpoken(sentence) {
  caption.append(html("span", {}, `${sentence} `));
  showLastWords();
  byId("transcript").lastChild?.append(`${sentence} `);
}
