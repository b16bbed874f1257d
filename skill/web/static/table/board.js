// The board and its key, or before a game the players lining up, or after one its recap.

import { byId, changeWatcher, fill, html, svg } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { emblem, pawn } from "../shared/pieces.js";
import { isWorthShowing, recapOf } from "./recap/picture.js";
import { layRoad } from "./road.js";
import { travellers } from "./travellers.js";

const ORDINARY = ["start", "plain", "finish"];
const hasChanged = changeWatcher();
let placePieces;

export function drawBoard(table) {
  const { board, players, token } = table;
  const figures = players.map(({ seat, name, piece }) => [seat, name, piece]);
  // A game with a token is played on a mat of its colour.
  byId("board").classList.toggle("spotted", Boolean(token));
  byId("board").style.setProperty("--mat", token?.colour ?? "");
  if (!board.length) {
    if (hasChanged(figures)) fill(byId("board"), lobby(players));
    return;
  }
  if (isWorthShowing(table.recap) && !table.asleep) {
    if (hasChanged(table.recap, table.ending, figures)) fill(byId("board"), recapOf(table));
    return;
  }
  const shape = shapeOf(byId("board"));
  if (hasChanged(board, figures, shape)) {
    const road = layRoad(board.length, shape);
    const pieces = svg("g");
    placePieces = travellers(pieces, road, table);
    const picture = { viewBox: road.viewBox, role: "img", "aria-label": described(board) };
    fill(byId("board"), svg("svg", { class: "road", ...picture }, paving(road, board), pieces), key(board));
  }
  placePieces(table);
}

/** Width over height, less the key. It is rounded so that a stray pixel does not redraw the road. */
function shapeOf({ clientWidth, clientHeight }) {
  return Math.round((10 * clientWidth) / (clientHeight - clientWidth * 0.045)) / 10;
}

function paving(road, board) {
  const lane = (look, d, extra = 0) => svg("path", { ...look, d, "stroke-width": road.breadth + extra });
  const stone = ({ kind, colour }, space) => (kind === "plain" ? { class: `paving shade-${space % 2}` } : { class: "paving", "--space": colour });
  return [
    lane({ class: "shadow" }, road.whole, 20),
    lane({ class: "kerb" }, road.whole, 20),
    lane({ class: "verge" }, road.whole, 10),
    board.map((look, space) => lane(stone(look, space), road.stretch(space))),
    board.slice(1).map((_, at) => lane({ class: "border" }, road.border(at + 1))),
    board.slice(1, -1).map((look, at) => marking(road, look, at + 1)),
    [0, board.length - 1].map((space) => terminus(road, board[space], space)),
  ];
}

function marking(road, look, space) {
  const place = { transform: `translate(${road.centre(space)}) scale(${road.breadth / 100})` };
  if (!look.outline) return svg("g", place, svg("text", { class: "number" }, `${space}`));
  return svg("g", place, emblem(look, { class: "mark", x: -27, y: -41, width: 54, height: 54 }), svg("text", { class: "number small", y: 31 }, `${space}`));
}

function terminus(road, look, space) {
  const size = Math.min(road.breadth / 150 + 0.19, road.spaceLength / 125);
  return svg(
    "g",
    { class: "terminus", "--space": look.colour, transform: `translate(${road.centre(space)}) scale(${size})` },
    svg("circle", { class: "disc", r: 78 }),
    svg("circle", { class: "trim", r: 67, pathLength: 48 }),
    space > 0 && emblem(look, { class: "mark", x: -26, y: -50, width: 54, height: 54 }),
    svg("text", { y: space > 0 ? 26 : 0, "font-size": Math.min(31, 190 / look.label.length) }, look.label),
  );
}

const specials = (board) => [...new Map(board.map((look) => [look.kind, look])).values()].filter(({ kind }) => !ORDINARY.includes(kind));

function key(board) {
  const entry = (look) => html("li", {}, html("span", { class: "swatch", "--space": look.colour }, emblem(look)), look.label);
  return html("ul", { class: "key", "aria-hidden": "true" }, specials(board).map(entry));
}

function described(board) {
  const where = (kind) => board.flatMap((each, space) => (each.kind === kind ? [`${space}`] : []));
  const lists = specials(board).map((look) => label("board.spaces", { name: look.label, spaces: where(look.kind) }));
  return [label("board.finish", { name: board.at(-1).label, space: board.length - 1 }), ...lists].join(" ");
}

function lobby(players) {
  const stranger = (_, at) => pawn(at, [{ seat: at, name: "?", piece: at }]);
  return html(
    "div",
    { class: "lobby" },
    html("p", { class: "logo", "aria-hidden": "true" }, label("app.first"), html("b", {}, label("app.second"))),
    html("p", { class: "motto" }, label("board.motto")),
    html("div", { class: "guests" }, players.length ? players.map(({ seat }) => pawn(seat, players)) : Array.from({ length: 6 }, stranger)),
  );
}
