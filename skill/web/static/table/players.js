// The row of players: where each stands, and who has the turn, the token, a phone or an answer in.

import { byId, changeWatcher, fill, html, icon, unseen } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { colourOf, emblem, nameTag, pawn } from "../shared/pieces.js";

const hasChanged = changeWatcher();

export function drawPlayers(table) {
  const { players, board, turn, holder, is_over } = table;
  if (!hasChanged(players, board.length, turn, holder, is_over)) return;
  // There are more than eight only until they have been dealt into teams.
  const columns = players.length > 4 ? Math.min(5, Math.ceil(players.length / 2)) : players.length;
  byId("players").style.setProperty("--columns", columns);
  byId("players").classList.toggle("crowded", players.length > 4);
  byId("players").classList.toggle("packed", players.length > 8);
  fill(byId("players"), players.map((player) => plaque(player, table)));
}

const aside = ({ members, piece_name }) => [piece_name, !members.length && label("player.guest")].filter(Boolean).join(" · ");

function members({ members, up }, hasTurn) {
  return html("span", { class: "members" }, members.map((name) => html(hasTurn && name === up ? "mark" : "span", {}, name)));
}

function plaque(player, { players, board, turn, token, holder, is_over }) {
  const hasTurn = player.seat === turn && !is_over;
  return html(
    "li",
    { class: hasTurn && "has-turn", "--colour": colourOf(player) },
    pawn(player.seat, players),
    html(
      "span",
      { class: "who" },
      html("b", {}, nameTag(player.name)),
      html("small", {}, player.has_phone && [icon("phone"), unseen(`${label("player.has_phone")} `)], aside(player)),
    ),
    player.members.length > 1 && members(player, hasTurn),
    board.length > 0 && html("span", { class: "score" }, unseen(`${label("player.on_space")} `), `${player.space}`),
    html(
      "span",
      { class: "badges" },
      hasTurn && html("span", { class: "badge turn" }, label("player.turn")),
      player.is_locked_in && !is_over && html("span", { class: "badge in" }, icon("tick"), label("player.locked_in")),
    ),
    player.seat === holder && emblem(token, { class: "token", role: "img", "aria-label": label("player.has_token", { token: token.label }) }),
  );
}
