// A phone: it finds the room, takes a seat, and from then on shows what that seat may see.

import { call } from "../shared/api.js";
import { byId, changeWatcher, fill } from "../shared/dom.js";
import { label, locale } from "../shared/labels.js";
import { notifier } from "../shared/notice.js";
import { openOwnCards } from "../shared/own-cards.js";
import { poll } from "../shared/poll.js";
import { codeForm, namePicker, tidyCode } from "./lobby.js";
import { clearSeat, drawSeat } from "./seat.js";

const POLL_MS = 1000;
const NOTICE_MS = 6000;

const code = tidyCode(location.pathname.split("/")[2] ?? "");
const hasChanged = changeWatcher();
const notify = notifier(NOTICE_MS);
let token = remembered();
let isShutOut = !code;
let isOffline = false;
// Counts this phone's own changes, so that a slow poll from before one is not drawn over it.
let changes = 0;

function remembered() {
  try {
    return localStorage.getItem(`seat ${code}`);
  } catch {
    return null;
  }
}

function remember(newToken) {
  token = newToken;
  changes += 1;
  try {
    if (token) localStorage.setItem(`seat ${code}`, token);
    else localStorage.removeItem(`seat ${code}`);
  } catch {
    // With storage blocked, the seat lasts until the page is reloaded.
  }
}

/** Resolves to whether anything changed. */
async function refresh() {
  if (isShutOut) return false;
  const asOf = changes;
  try {
    const view = await (token ? call("GET", "/phone/seat", { token }) : call("POST", "/phone/room", { body: { code } }));
    if (isOffline) notify("");
    isOffline = false;
    return asOf === changes && draw(view);
  } catch (error) {
    return asOf === changes && recover(error);
  }
}

function draw(view) {
  if (!hasChanged(view)) return false;
  // The page is loaded again, once, to speak the household's language.
  const inItsLanguage = `?locale=${view.locale}`;
  if (view.locale !== locale && location.search !== inItsLanguage) return location.replace(inItsLanguage);
  byId("tools").hidden = !token;
  if (token) drawSeat(view, answer);
  else showInstead(namePicker(view.players, sit));
  return true;
}

function showInstead(screen) {
  clearSeat();
  byId("tools").hidden = true;
  fill(byId("screen"), screen);
}

function recover(error) {
  if (error.status === 401) {
    remember(null);
    return refresh();
  }
  if ([404, 429].includes(error.status)) {
    isShutOut = true;
    showInstead(codeForm(error.message));
  } else {
    isOffline = true;
    notify(error.message);
  }
  return false;
}

async function change(act) {
  changes += 1;
  try {
    await act();
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  } finally {
    changes += 1;
    refresh();
  }
}

const sit = (seat) => change(async () => remember((await call("POST", "/phone/seat", { body: { code, seat } })).token));
const answer = (question, value) => change(() => call("POST", "/phone/answer", { token, body: { question, value } }));

byId("leave").addEventListener("click", () => {
  if (confirm(label("phone.confirm_leave"))) change(() => call("DELETE", "/phone/seat", { token }));
});

byId("cards-button").addEventListener("click", () => openOwnCards("/phone/cards", () => token));

if (isShutOut) showInstead(codeForm());
poll(refresh, POLL_MS, (isAsleep) => (byId("asleep").hidden = !isAsleep || isShutOut));
