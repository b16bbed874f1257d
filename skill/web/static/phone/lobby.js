// Before a seat: entering the room's code, and picking a name.

import { html, icon, unseen } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { nameTag, pawn, playerAt } from "../shared/pieces.js";
import { tidyCode } from "./pocket.js";

export function codeForm(problem) {
  const box = html("input", { class: "code", required: true, maxlength: 12, autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
  const onsubmit = (event) => {
    event.preventDefault();
    location.assign(`/join/${tidyCode(box.value)}${location.search}`);
  };
  return html(
    "form",
    { class: "sheet", onsubmit },
    html("h2", {}, label("lobby.title")),
    problem ? html("p", { class: "outcome problem", role: "alert" }, problem) : html("p", {}, label("lobby.no_code")),
    html("label", { class: "field" }, label("lobby.code"), box),
    html("button", { class: "big" }, label("lobby.join")),
  );
}

export function namePicker({ players, claimed }, sit, watch) {
  if (claimed) {
    const heading = html("h2", {}, label("lobby.claimed", playerAt(claimed, players)));
    return html("div", { class: "sheet" }, heading, html("p", {}, label("lobby.how_to_agree")));
  }
  const button = ({ seat, name, members, has_phone }) =>
    html(
      "button",
      { class: `big name ${has_phone ? "taken" : ""}`, onclick: (event) => event.detail < 2 && sit(seat) },
      pawn(seat, players),
      html("span", {}, nameTag(name), members.length > 1 && html("small", {}, label("lobby.team", { members }))),
      has_phone && [icon("phone"), unseen(label("lobby.taken"))],
    );
  return html(
    "div",
    { class: "sheet" },
    html("h2", {}, label("lobby.who")),
    players.filter(({ members }) => members.length).map(button),
    html("p", {}, label(players.length ? "lobby.not_here" : "lobby.no_names")),
    html("button", { onclick: watch }, icon("eye"), label("lobby.watch")),
  );
}
