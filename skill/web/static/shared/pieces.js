// Playing pieces, and a game's own art. A piece wears its player's initials, so colour is never
// the only way to tell.

import { art, html, svg } from "./dom.js";

const COLOURS = ["#f23d4c", "#2f7bf5", "#2db84d", "#ffd21f", "#9b51e8", "#ff8a1f", "#ff8fc7", "#14c4bd"];

export const colourOf = (player) => COLOURS[player?.piece] ?? "#b9b3cc";
export const playerAt = (seat, players) => players.find((player) => player.seat === seat);

/** A view's `Art`, in a square that `place` sizes and positions. */
export function emblem({ outline, colour }, place = { class: "emblem", "aria-hidden": "true" }) {
  return svg("svg", { viewBox: "-4 -4 108 108", "--space": colour, ...place }, svg("path", { class: "outline", d: outline }));
}

/** A long name is set smaller, so that it need not break in the middle. */
export function nameTag(name) {
  const longestWord = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return html("span", { class: `name-tag ${longestWord > 14 ? "longest" : name.length > 11 ? "long" : ""}` }, name);
}

/** One letter, or two where names begin alike, or failing that a letter and a place at the table. */
function initials(player, players) {
  // Teams' names all begin alike.
  const nameOf = ({ name, members }) => members?.[0] ?? name;
  const name = nameOf(player);
  const one = (each) => [...each][0].toUpperCase();
  const two = (each) => one(each) + ([...(each.split(" ")[1] ?? "")][0] ?? [...each][1] ?? "");
  const short = [one, two].find((cut) => players.filter((other) => cut(nameOf(other)).toUpperCase() === cut(name).toUpperCase()).length === 1);
  return short ? short(name) : `${one(name)}${players.indexOf(player) + 1}`;
}

/** The parts of a pawn, 60 wide and 84 high. */
export function pawnParts(seat, players) {
  const player = playerAt(seat, players);
  const letters = player ? initials(player, players) : "";
  return [
    art("pawn", { width: 60, height: 84, color: colourOf(player) }),
    svg("text", { class: "initials", x: 30, y: 60, "font-size": letters.length > 1 ? 19 : 25 }, letters),
  ];
}

export function pawn(seat, players) {
  return svg("svg", { class: "pawn", viewBox: "0 0 60 84", "aria-hidden": "true" }, pawnParts(seat, players));
}
