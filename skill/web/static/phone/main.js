// A phone: it finds the room, takes a seat, and from then on shows what that seat may see.

import { call } from "../shared/api.js";
import { byId, changeWatcher, fill } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { notifier } from "../shared/notice.js";
import { openOwnCards } from "../shared/own-cards.js";
import { poll } from "../shared/poll.js";
import { drawAfar } from "./afar.js";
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
const isAfar = () => Boolean(kept("afar"));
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
  const body = { code, ticket: kept("ticket"), is_afar: isAfar() };
  const view = (await sendAnswer()) ?? (await call("POST", "/phone/room", { token: token(), body }));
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
    view = await call("POST", "/phone/answer", { token: token(), body: { ...answer, is_afar: isAfar() } });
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

function draw({ next_look, ticket, ...view }) {
  nextLook = next_look;
  keep("ticket", ticket);
  // The page is loaded again, once, to speak the household's language.
  const inItsLanguage = `?locale=${view.locale}`;
  if (view.locale !== locale && location.search !== inItsLanguage) location.replace(inItsLanguage);
  if (shown.claimed && !view.claimed && !view.me) notify(label("lobby.not_agreed"));
  shown = view;
  const isNew = hasChanged(view);
  if (isNew && (view.me || view.afar)) drawSeat(view, answer);
  else if (isNew) showInstead(namePicker(view, sit, toggleAfar));
  drawAfar(view);
  drawTools(view);
  markGiven(view);
  return isNew;
}

function drawTools({ me, afar }) {
  byId("tools").hidden = !me && !afar;
  for (const id of ["cards-button", "leave"]) byId(id).hidden = !me;
  const words = label(me ? `phone.${afar ? "hide" : "show"}_table` : "phone.stop_watching");
  if (byId("afar").textContent !== words) fill(byId("afar"), words);
}

function showInstead(screen) {
  clearSeat();
  drawAfar({});
  byId("tools").hidden = true;
  fill(byId("screen"), screen);
}

function recover(error) {
  if (["no_room", "room_closed", "room_locked", "guessing"].includes(error.reason)) {
    isGuessing = ["no_room", "guessing"].includes(error.reason) && !token();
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

function toggleAfar() {
  keep("afar", isAfar() ? "" : "on");
  refresh();
}

byId("afar").addEventListener("click", toggleAfar);
byId("leave").addEventListener("click", () => {
  if (!confirm(label("phone.confirm_leave"))) return;
  inTurn(() => call("DELETE", "/phone/seat", { token: token() }));
  refresh();
});

byId("cards-button").addEventListener("click", () => openOwnCards("/phone/cards", token));

if (!code) showInstead(codeForm());
poll(refresh, () => nextLook * 1000, (isAsleep) => (byId("asleep").hidden = !isAsleep || isGuessing));
