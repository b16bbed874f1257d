// The pieces on the board. They hop from space to space, and shuffle up to share one.

import { prefersStillness, svg } from "../shared/dom.js";
import { emblem, pawnParts } from "../shared/pieces.js";

const HOP_MS = 240;
const LONGEST_TRIP_MS = 1500;

const transform = ({ x, y, size }) => `translate(${x}px, ${y}px) scale(${size})`;

/** Returns the function that puts each piece where the table says it is. */
export function travellers(layer, road, { players, token }) {
  const all = new Map(players.map(({ seat }) => [seat, { element: figure(seat, players, token) }]));
  return ({ players, turn, holder, winners }) => {
    for (const { seat, space } of players) {
      const piece = all.get(seat);
      const company = players.filter((other) => other.space === space).map((other) => other.seat);
      piece.element.classList.toggle("has-turn", seat === turn && !winners.length);
      piece.element.classList.toggle("has-token", seat === holder);
      piece.element.classList.toggle("has-won", winners.includes(seat));
      travel(piece, road, { space, ...spot(road, space, company.indexOf(seat), company.length) });
    }
    const backToFront = [...all.values()].sort((a, b) => a.at.y - b.at.y).map((piece) => piece.element);
    if (backToFront.some((element, at) => layer.children[at] !== element)) layer.append(...backToFront);
  };
}

function figure(seat, players, token) {
  const carried = token && emblem(token, { class: "token", x: 3, y: -45, width: 54, height: 54 });
  const body = svg("g", { transform: "translate(-30 -76)" }, pawnParts(seat, players), carried);
  const halo = svg("ellipse", { class: "halo", rx: 38, ry: 14 });
  return svg("g", { class: "traveller" }, halo, svg("g", { class: "body" }, body));
}

/** Up to three stand abreast; more form two rows. */
function spot(road, space, place, count) {
  const [x, y] = road.centre(space);
  const size = (road.breadth / 200 + 0.72) * (count > 2 ? 0.72 : count > 1 ? 0.85 : 1);
  const inBackRow = count > 3 ? Math.floor(count / 2) : 0;
  const isBehind = place < inBackRow;
  const [at, abreast] = isBehind ? [place, inBackRow] : [place - inBackRow, count - inBackRow];
  const drop = inBackRow ? (isBehind ? -2 : 66) : 30;
  const apart = Math.min(48 * size, (1.1 * road.spaceLength) / abreast);
  return { x: x + (at - (abreast - 1) / 2) * apart, y: y + drop * size, size };
}

function travel(piece, road, to) {
  const from = piece.at;
  piece.at = to;
  piece.element.style.transform = transform(to);
  if (!from || transform(from) === transform(to) || prefersStillness()) return;
  const hops = Math.abs(to.space - from.space);
  const stops = [from];
  for (let hop = 1; hop <= hops; hop += 1) {
    const next = hop === hops ? to : spot(road, from.space + hop * Math.sign(to.space - from.space), 0, 1);
    const last = stops.at(-1);
    stops.push({ ...next, x: (last.x + next.x) / 2, y: (last.y + next.y) / 2 - 38 }, next);
  }
  const frames = [...stops, ...(hops ? [] : [to])].map((stop) => ({ transform: transform(stop) }));
  piece.element.animate(frames, Math.min(LONGEST_TRIP_MS, HOP_MS * (hops || 1)));
}
