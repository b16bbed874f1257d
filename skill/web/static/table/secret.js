// A whisper that could not be heard. It can be peeked at while its question is open, even after a
// reload.

import { byId, changeWatcher, fill, html } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { peek } from "../shared/peek.js";

const KEY = "secret";
const hasChanged = changeWatcher();

export const lookAway = () => html("p", { class: "hint" }, label("asking.look_away"));
export const dropSecret = () => sessionStorage.removeItem(KEY);

/**
 * @param {string} text
 * @param {string} question the ID of the question that its reply ends with
 */
export function keepSecret(text, question) {
  sessionStorage.setItem(KEY, JSON.stringify({ text, question }));
}

/** @param {{asking: {id: string} | null, asleep: boolean}} table */
export function drawSecret({ asking, asleep }) {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  // There is no question while she is still telling the reply.
  const text = !asleep && (!asking || asking.id === kept.question) && kept.text;
  if (hasChanged(text)) fill(byId("whisper"), text && [peek(text), lookAway()]);
}
