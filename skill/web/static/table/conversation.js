// Sends what the table says or presses, has the reply performed, and follows other devices.

import { call } from "../shared/api.js";
import { changeWatcher } from "../shared/dom.js";
import { poll } from "../shared/poll.js";
import { expectAnswer } from "./ears.js";
import { isTalking, perform, skip } from "./performer.js";
import { connect, notify, show, shown } from "./screen.js";
import { dropSecret } from "./secret.js";
import { clearTranscript, noteSaid } from "./transcript.js";

const POLL_MS = 600;

// The table as the server last gave it. The screen catches up as Alexa speaks.
let latest = {};
let isSending = false;
let turns = 0;
let performance = Promise.resolve();
let keepPolling = () => {};
const hasChanged = changeWatcher();

export const say = (text, is_doubtful) => send("say", { text, is_doubtful }, text);
export const pick = (entry, label) => send("menu", { entry }, label);

export async function begin() {
  connect({
    open: () => send("open", {}),
    press: ({ id }, { press, label }) => send("press", { question: id, button: press }, label),
    type: ({ id }, text) => send("type", { question: id, text }, text),
    call: ({ id }, seats, words) => send("callers", { question: id, seats }, words),
    name: ({ id }, names) => send("names", { question: id, names }, names.join(", ")),
  });
  // A browser makes no sound until something has been pressed.
  show({ asleep: true });
  await follow(notify);
  keepPolling = poll(follow, POLL_MS, doze);
}

/** Once it has stopped watching the phones, the page must not look as if it still were. */
function doze(hasStopped) {
  if (hasStopped && latest.room_code && !document.hidden) show({ asleep: true });
}

/** Resolves to whether it reached the game. */
async function send(route, body, words) {
  if (isSending) return false;
  isSending = true;
  turns += 1;
  skip();
  await performance;
  show({ busy: true });
  try {
    const reply = await call("POST", `/table/${route}`, { body: { question: latest.asking?.id, ...body } });
    notify("");
    if (reply.is_forgotten) forget();
    else if (words && !latest.asking?.is_private) noteSaid(words);
    latest = reply.view;
    performance = play(reply);
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  } finally {
    isSending = false;
    show({ busy: false });
    keepPolling();
  }
}

async function play(reply) {
  let freeing;
  // If this is lost, the server frees the phones by itself a little later.
  const freePhones = () => (freeing ??= latest.room_code && call("POST", "/table/caught-up", { body: {} }).catch(() => {}));
  show({ asleep: false });
  await perform(reply, freePhones);
  if (reply.is_goodbye) show({ asleep: true });
  else expectAnswer();
  // Were it to arrive after the next answer, the phones would learn that one's result early.
  await freeing;
}

function forget() {
  clearTranscript();
  dropSecret();
}

/** Shows what phones, an Echo or a terminal have done. Resolves to whether they have done anything. */
async function follow(onFailure = () => {}) {
  const turn = turns;
  const isQuiet = () => turn === turns && !isSending && (shown.asking || !shown.board);
  if (!isQuiet()) return false;
  const { view } = await call("GET", "/table").catch(({ message }) => ({ failed: onFailure(message) }));
  if (!view || !isQuiet()) return false;
  if (view.asking.id !== latest.asking?.id) skip();
  if (latest.players?.length && !view.players.length && !view.game) forget();
  latest = view;
  show(view);
  if (view.may_move_on && !isTalking() && !shown.asleep) await send("poll", {});
  return hasChanged(view);
}
