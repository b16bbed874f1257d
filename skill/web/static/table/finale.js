// The end of a game: the winners, their awards and the confetti.

import { byId, changeWatcher, fill, html, icon, prefersStillness } from "../shared/dom.js";
import { colourOf, pawn } from "../shared/pieces.js";

const SCRAPS = 90;
const hasChanged = changeWatcher();

export function finale({ players, winners, ending, awards }) {
  return html(
    "article",
    { class: "face finale" },
    html("div", { class: "podium" }, winners.map((seat) => pawn(seat, players)), winners.length > 0 && icon("trophy")),
    html("h2", { class: ending.length > 24 && "lengthy" }, ending),
    html("ul", { class: "awards" }, awards.map((award) => html("li", {}, icon("star"), award))),
  );
}

export function drawConfetti({ winners, asleep }) {
  const isParty = winners.length > 0 && !asleep && !prefersStillness();
  if (!hasChanged(isParty)) return;
  const scrap = (_, at) =>
    html("i", {
      "--colour": colourOf({ piece: at % 8 }),
      "--across": `${Math.random() * 100}%`,
      "--delay": `${Math.random() * 2}s`,
      "--spin": `${Math.random() * 1400 - 700}deg`,
    });
  fill(byId("confetti"), isParty && Array.from({ length: SCRAPS }, scrap));
}
