// The closing picture: who knows whom, and the best moments. What is shown is what is saved.

import { html } from "../../shared/dom.js";
import { label } from "../../shared/labels.js";
import { colourOf, playerAt } from "../../shared/pieces.js";
import { bestOf, drawBonds } from "./bonds.js";
import { paint, panel, write } from "./brush.js";

/**
 * @typedef {import("./brush.js").Brush} Brush
 * @typedef {import("./brush.js").Box} Box
 * @typedef {{seats: string[], text: string, question: string, answer: string}} Moment
 * @typedef {{bonds: import("./bonds.js").Bond[], moments: Moment[]}} Recap
 * @typedef {{title: string, ending: string, players: object[], recap: Recap}} Ended
 */

const [WIDTH, HEIGHT, MARGIN, HEADING] = [1600, 900, 24, 76];

/** @param {Recap | null} recap */
export const isWorthShowing = (recap) => Boolean(recap && bestOf(recap.bonds).length + recap.moments.length);

/** @param {Ended} table */
export function recapOf(table) {
  const { title, ending, recap } = table;
  const said = [ending, ...bestOf(recap.bonds).map(({ caption }) => caption), ...recap.moments.flatMap((moment) => [moment.text, quoted(moment)])];
  const canvas = html("canvas", { width: WIDTH, height: HEIGHT, role: "img", "aria-label": said.join(" ") });
  draw(canvas.getContext("2d"), table);
  const save = () => html("a", { href: canvas.toDataURL("image/png"), download: `${title}.png` }).click();
  return html("div", { class: "recap" }, canvas, html("button", { onclick: save }, label("recap.save")));
}

/** @type {(brush: Brush, table: Ended) => void} */
function draw(brush, { title, ending, players, recap }) {
  panel(brush, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, paint("night"), 0);
  const top = { x: MARGIN, y: 12, width: WIDTH - 2 * MARGIN, height: 84 };
  write(brush, label("recap.heading", { game: title, ending }), top, { size: 54, colour: paint("sun") });
  const bonds = bestOf(recap.bonds);
  const share = bonds.length && recap.moments.length ? 0.56 : Math.sign(bonds.length);
  const split = MARGIN + share * (WIDTH - MARGIN);
  if (bonds.length) {
    const box = section(brush, label("recap.bonds"), MARGIN, split - MARGIN);
    drawBonds(brush, { ...box, height: box.height - 60 }, bonds, players);
    write(brush, label("recap.key"), { ...box, y: box.y + box.height - 44, height: 50 }, { size: 28, weight: 500, colour: paint("ink") });
  }
  if (recap.moments.length) drawMoments(brush, section(brush, label("recap.moments"), split, WIDTH - MARGIN), recap.moments, players);
}

/** @type {(brush: Brush, heading: string, left: number, right: number) => Box} the room under its heading */
function section(brush, heading, left, right) {
  const [y, width, height] = [108, right - left, HEIGHT - 108 - MARGIN];
  panel(brush, { x: left, y, width, height }, paint("paper"));
  write(brush, heading, { x: left, y: y + 6, width, height: HEADING }, { size: 46, colour: paint("violet") });
  return { x: left + MARGIN, y: y + HEADING + 14, width: width - 2 * MARGIN, height: height - HEADING - 14 - MARGIN };
}

/** @param {Moment} moment */
const quoted = ({ question, answer }) => (answer ? label("recap.card", { question, answer }) : question);

/** @type {(brush: Brush, box: Box, moments: Moment[], players: object[]) => void} */
function drawMoments(brush, box, moments, players) {
  const step = Math.min(300, (box.height + 14) / moments.length);
  moments.forEach((moment, at) => {
    const slip = { ...box, y: box.y + at * step, height: step - 14 };
    panel(brush, slip, "#efe8ff", 18);
    panel(brush, { ...slip, width: 18 }, colourOf(playerAt(moment.seats[0], players)), 9);
    const words = { x: slip.x + 36, y: slip.y + 8, width: slip.width - 52, height: (slip.height - 16) / (quoted(moment) ? 2 : 1) };
    write(brush, moment.text, words, { size: 38, colour: paint("ink"), align: "left" });
    write(brush, quoted(moment), { ...words, y: words.y + words.height }, { size: 30, weight: 400, colour: paint("ink"), align: "left" });
  });
}
