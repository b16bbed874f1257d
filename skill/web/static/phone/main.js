// A phone: it finds the room, takes a seat, and from then on shows what that seat may see.

import { call } from "../shared/api.js";
import { byId, changeWatcher, fill } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { notifier } from "../shared/notice.js";
import { openOwnCards } from "../shared/own-cards.js";
import { poll } from "../shared/poll.js";
import { codeForm, namePicker } from "./lobby.js";
import { answerKept, code, keep, keepAnswer, kept } from "./pocket.js";
import { clearSeat, drawSeat, markGiven } from "./seat.js";

const NOTICE_MS = 10_000;
// Seconds between looks, when the server has not said.
const RETRY = 2;
const WHEN_SHUT_OUT = 4;

const hasChanged = changeWatcher();
const notify = notifier(NOTICE_MS);
// A token is kept when its seat is lost, since an undo may give the seat back.
const token = () => kept("seat");
let shown = {};
let nextLook = RETRY;
let isOffline = false;
let isGuessing = !code;
// Requests go one at a time, so that neither taps nor their replies can overtake each other.
let queue = Promise.resolve(false);
const inTurn = (act) => (queue = queue.then(act).catch(recover));

const refresh = () => inTurn(look);

/** Resolves to whether anything changed. */
async function look() {
  if (isGuessing) return false;
  const view = (await sendAnswer()) ?? (await call("POST", "/phone/room", { token: token(), body: { code } }));
  if (isOffline) notify("");
  isOffline = false;
  return draw(view);
}

/** An answer waits in the pocket until the game has either counted it or refused it. */
async function sendAnswer() {
  const answer = answerKept("unsent");
  if (!answer) return null;
  let view = null;
  try {
    view = await call("POST", "/phone/answer", { token: token(), body: answer });
    keepAnswer("sent", answer);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    isOffline = false;
    notify(error.message);
  }
  if (JSON.stringify(answerKept("unsent")) === JSON.stringify(answer)) keepAnswer("unsent", null);
  return view;
}

const isRefusal = ({ status }) => status >= 400 && status < 500 && status !== 429;

function draw({ next_look, ...view }) {
  nextLook = next_look;
  // The page is loaded again, once, to speak the household's language.
  const inItsLanguage = `?locale=${view.locale}`;
  if (view.locale !== locale && location.search !== inItsLanguage) location.replace(inItsLanguage);
  if (shown.claimed && !view.claimed && !view.me) notify(label("lobby.not_agreed"));
  shown = view;
  const isNew = hasChanged(view);
  if (isNew && view.me) drawSeat(view, answer);
  else if (isNew) showInstead(namePicker(view, sit));
  byId("tools").hidden = !view.me;
  markGiven(view);
  return isNew;
}

function showInstead(screen) {
  clearSeat();
  byId("tools").hidden = true;
  fill(byId("screen"), screen);
}

function recover(error) {
  if (["no_room", "room_closed", "guessing"].includes(error.reason)) {
    isGuessing = error.reason !== "room_closed" && !token();
    [shown, nextLook] = [{}, WHEN_SHUT_OUT];
    if (hasChanged(error.reason)) showInstead(codeForm(error.message));
  } else {
    [isOffline, nextLook] = [!isRefusal(error), RETRY];
    notify(error.message);
    markGiven(shown);
  }
  return false;
}

function answer(question, value) {
  keepAnswer("unsent", { question, value });
  refresh();
}

function sit(seat) {
  inTurn(async () => keep("seat", (await call("POST", "/phone/seat", { body: { code, seat } })).token));
  refresh();
}

byId("leave").addEventListener("click", () => {
  if (!confirm(label("phone.confirm_leave"))) return;
  inTurn(() => call("DELETE", "/phone/seat", { token: token() }));
  refresh();
});

byId("cards-button").addEventListener("click", () => openOwnCards("/phone/cards", token));

if (!code) showInstead(codeForm());
poll(refresh, () => nextLook * 1000, (isAsleep) => (byId("asleep").hidden = !isAsleep || isGuessing));
