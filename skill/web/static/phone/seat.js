// A seated phone: the card, this player's own question or secret, and who has locked in.

import { byId, changeWatcher, fill, html, icon, unseen } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { peek } from "../shared/peek.js";
import { emblem, nameTag, pawn, playerAt } from "../shared/pieces.js";
import { slips } from "../shared/slips.js";
import { controls } from "./controls.js";
import { answerTo } from "./pocket.js";

let hasChanged = changeWatcher();

export function clearSeat() {
  hasChanged = changeWatcher();
  for (const id of ["me", "status", "company"]) fill(byId(id));
}

export function drawSeat(view, send) {
  const { me, players, scene, own } = view;
  const asking = own?.asking;
  fill(byId("me"), me ? [nameTag(playerAt(me, players).name), pawn(me, players)] : label("afar.watching"));

  if (hasChanged(me, playerAt(scene?.turn, players)?.up, scene?.card, scene?.turn, scene?.ending, scene?.awards, asking, own?.secret, own?.withheld)) {
    fill(byId("screen"), sheet(view, (value) => send(asking.id, value)));
    document.body.dataset.question = asking?.id ?? "";
    byId("screen").focus({ preventScroll: true });
    if (asking || own?.secret) navigator.vibrate?.(60);
  }
  fill(byId("company"), scene?.card && players.map((player) => companion(player, view)));
}

/** Beside a plain speaker, this is the only scoreboard in the room. */
function companion({ seat, name }, { players, scene }) {
  return html(
    "li",
    {},
    pawn(seat, players),
    html("span", {}, unseen(`${label("seat.on_space", { name })} `), `${scene.spaces[seat]}`),
    seat === scene.holder && emblem(scene.token, { class: "emblem", role: "img", "aria-label": scene.token.label }),
    scene.locked_in.includes(seat) && [icon("tick"), unseen(`, ${label("seat.is_locked_in")}`)],
  );
}

function sheet({ me, players, scene, own }, give) {
  if (!scene) return resting("sound", "seat.listen", "seat.on_its_way");
  if (scene.ending) return finale(me, players, scene);
  if (!scene.card) return me ? resting("tick", "seat.seated", "seat.no_card") : resting("eye", "afar.watching", "afar.no_card");
  const [{ card, turn }, { asking, secret, to_match, withheld }] = [scene, own ?? {}];
  const about = html("small", {}, `${card.activity?.label ?? label("seat.all_about")} `);
  return html(
    "article",
    { class: "sheet" },
    html("h2", { class: "banner" }, pawn(turn, players), html("span", {}, about, nameTag(playerAt(turn, players).up))),
    card.text && html("p", { class: "text" }, card.text),
    !to_match?.length && slips(card.notes),
    !asking && lettered(card.options),
    secret && [html("p", { class: "text covered" }, label("seat.secret")), peek(secret)],
    asking && controls(own, give, players),
    me && !asking && !secret && html("p", { class: "task" }, withheld || label("seat.nothing_to_tap")),
  );
}

/** A new seat is not told its own answer, which might be its last holder's. So the phone keeps it. */
export function markGiven({ me, scene, own }) {
  const asking = own?.asking;
  const isIn = asking && scene.locked_in.includes(me);
  const unsent = answerTo("unsent", asking?.id);
  const given = unsent ?? (isIn ? (own.given ?? answerTo("sent", asking.id)) : null);
  for (const button of byId("screen").querySelectorAll("[data-press]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.press) === given);
  }
  let status = "";
  if (unsent !== null) status = label("seat.unsent");
  else if (isIn && given === null) status = label("seat.earlier");
  else if (isIn) status = label(asking.box ? "seat.written" : "seat.tapped", { text: `${given}` });
  if (byId("status").textContent !== status) fill(byId("status"), status);
}

function lettered(options) {
  const option = (words, at) => html("li", { class: "option" }, html("span", { class: "letter" }, "ABCD"[at]), html("span", { class: "words" }, words));
  return options.length > 0 && html("ul", { class: "choices" }, options.map(option));
}

function resting(picture, heading, text) {
  return html("div", { class: "resting" }, icon(picture), html("h2", {}, label(heading)), html("p", {}, label(text)));
}

function finale(me, players, { winners, ending, awards }) {
  return html(
    "div",
    { class: "sheet finale" },
    html("div", { class: "podium" }, winners.map((seat) => pawn(seat, players))),
    html("h2", {}, winners.includes(me) ? label("seat.you_win") : ending),
    html("ul", { class: "awards" }, awards.map((award) => html("li", {}, icon("star"), award))),
  );
}
