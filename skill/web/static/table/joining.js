// How phones join: the room's code and its QR code, or why they cannot.

import { byId, changeWatcher, fill, html } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { shown } from "./screen.js";

const hasChanged = changeWatcher();
const hasNewClaim = changeWatcher();
let address = "";

export function setPhonesAddress(url) {
  address = url;
}

/** False if there is no room to show yet. */
export function openJoining() {
  if (address && !shown.room_code) return false;
  if (!byId("phones").open) byId("phones").showModal();
  return true;
}

export function drawJoining({ room_code: code, players, claim, is_room_locked, asking }) {
  // Only a view that has its question knows of a claim.
  if (asking && hasNewClaim(claim)) drawClaim(claim);
  const names = players.filter((player) => player.has_phone).map((player) => player.name);
  if (!hasChanged(code, names, is_room_locked)) return;
  fill(byId("phones-label"), address && code ? label("controls.phones_code", { code }) : label("controls.phones"));
  fill(byId("joining"), address ? code && invitation(code, names) : howToSwitchOn());
  byId("room-commands").hidden = !code;
  byId("release").hidden = !names.length;
  byId("lock").hidden = is_room_locked;
  byId("unlock").hidden = !is_room_locked;
}

function drawClaim(claim) {
  byId("claim").hidden = !claim;
  fill(byId("claim-text"), claim);
  if (claim) openJoining();
}

function invitation(code, names) {
  return html(
    "div",
    { class: "invitation" },
    html("img", { src: `/qr/${code}.png`, alt: label("joining.picture") }),
    html(
      "div",
      {},
      html("p", {}, label("joining.scan")),
      html("p", { class: "address" }, `${new URL(address).host}/join`),
      html("p", {}, label("joining.enter_code")),
      html("p", { class: "code" }, code),
      html("p", { role: "status" }, names.length ? label("joining.joined", { names }) : label("joining.nobody")),
    ),
  );
}

function howToSwitchOn() {
  return html(
    "div",
    { class: "switch-on" },
    html("p", {}, label("joining.switched_off")),
    html("p", { class: "address" }, "prediction-party serve --lan"),
    html("p", {}, label("joining.with_make", { command: "make play ARGS=--lan" })),
  );
}
