// The table on a phone, for someone who cannot see it: Alexa's words, the board and the scores.

import { byId, changeWatcher, fill, html, unseen } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { emblem, nameTag, pawn, playerAt } from "../shared/pieces.js";

/**
 * @typedef {{seat: string, name: string}} Sitter
 * @typedef {{label: string, colour: string, outline: string}} Art
 * @typedef {{spaces: Record<string, number>}} Scene
 */

const hasMoved = changeWatcher();

/**
 * While Alexa tells a result there is no scene, and the board stays as it was.
 * @param {{players: Sitter[], scene: Scene | null, afar: {board: Art[], caption: string} | null}} view
 */
export function drawAfar({ players, scene, afar }) {
  for (const id of ["caption", "table"]) byId(id)?.toggleAttribute("hidden", !afar);
  if (!afar) return;
  drawCaption(afar.caption.trim());
  if (!scene || !hasMoved(afar.board, players, scene.spaces)) return;
  const { board } = afar;
  fill(byId("board"), board.map((art, at) => space(art, at, players, scene)));
  const ranked = board.length ? players.toSorted((a, b) => scene.spaces[b.seat] - scene.spaces[a.seat]) : [];
  fill(byId("scores"), ranked.map(({ seat }) => score(seat, players, scene, board.length - 1)));
}

/** @param {string} text */
function drawCaption(text) {
  // The last words stay up until there are new ones.
  if (text) fill(byId("caption"), html("p", {}, text));
}

/**
 * @param {Art} art
 * @param {number} at
 * @param {Sitter[]} players
 * @param {Scene} scene
 */
function space(art, at, players, { spaces }) {
  const here = players.filter(({ seat }) => spaces[seat] === at);
  const pawns = html("span", { class: "pawns" }, here.map(({ seat }) => pawn(seat, players)));
  return html("li", {}, html("small", {}, `${at}`), art.outline && [emblem(art), unseen(art.label)], pawns);
}

/**
 * @param {string} seat
 * @param {Sitter[]} players
 * @param {Scene} scene
 * @param {number} finish
 */
function score(seat, players, { spaces }, finish) {
  const figure = html("b", {}, label("afar.score", { space: spaces[seat], finish }));
  return html("li", {}, pawn(seat, players), nameTag(playerAt(seat, players).name), figure);
}
