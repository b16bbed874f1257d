// Who knows whom: an arrow from each person, on the left, to whoever they read best, on the right.

import { colourOf, playerAt } from "../../shared/pieces.js";
import { paint, panel, write } from "./brush.js";

/**
 * @typedef {import("./brush.js").Brush} Brush
 * @typedef {import("./brush.js").Box} Box
 * @typedef {{seat: string, person: string, about_seat: string, about_person: string, right: number, tried: number, caption: string}} Bond
 */

// More would not be legible from the sofa.
const MOST_ARROWS = 8;
const [NAME_WIDTH, SCORE_WIDTH, ARROWHEAD] = [260, 96, 30];

/** @param {Bond[]} bonds the strongest first */
export function bestOf(bonds) {
  const found = bonds.filter(({ right }) => right > 0);
  return found.filter((bond) => bond === found.find(({ person }) => person === bond.person)).slice(0, MOST_ARROWS);
}

/** @type {(brush: Brush, box: Box, bonds: Bond[], players: object[]) => void} */
export function drawBonds(brush, box, bonds, players) {
  const subjects = [...new Set(bonds.map((bond) => bond.about_person))];
  // Those who read one person stand together, so that no arrows cross.
  const rows = subjects.flatMap((subject) => bonds.filter((bond) => bond.about_person === subject));
  const step = box.height / rows.length;
  const height = Math.min(100, step - 12);
  /** @type {(row: number) => number} */
  const middleOf = (row) => box.y + (row + 0.5) * step;
  /** @type {(text: string, seat: string, x: number, middle: number, width: number) => void} */
  function tag(text, seat, x, middle, width) {
    panel(brush, { x, y: middle - height / 2, width, height }, "#fff", 22);
    Object.assign(brush, { strokeStyle: colourOf(playerAt(seat, players)), lineWidth: 6 }).stroke();
    write(brush, text, { x: x + 10, y: middle - height / 2 + 3, width: width - 20, height: height - 6 }, { size: 38, colour: paint("ink") });
  }

  const right = box.x + box.width - NAME_WIDTH;
  rows.forEach((bond, row) => {
    const company = rows.flatMap((other, at) => (other.about_person === bond.about_person ? [at] : []));
    const goal = middleOf(company[0] + (company.length - 1) / 2);
    const colour = colourOf(playerAt(bond.seat, players));
    Object.assign(brush, { strokeStyle: colour, fillStyle: colour, lineWidth: 4 + (12 * bond.right) / bond.tried });
    arrow(brush, box.x + NAME_WIDTH + SCORE_WIDTH, middleOf(row), right - 4, goal);
    tag(bond.person, bond.seat, box.x, middleOf(row), NAME_WIDTH);
    tag(`${bond.right}/${bond.tried}`, bond.seat, box.x + NAME_WIDTH, middleOf(row), SCORE_WIDTH);
    if (row === company[0]) tag(bond.about_person, bond.about_seat, right, goal, NAME_WIDTH);
  });
}

/** @type {(brush: Brush, x: number, y: number, toX: number, toY: number) => void} */
function arrow(brush, x, y, toX, toY) {
  const neck = toX - ARROWHEAD;
  brush.stroke(new Path2D(`M${x} ${y}C${(x + neck) / 2} ${y} ${(x + neck) / 2} ${toY} ${neck + 1} ${toY}`));
  brush.fill(new Path2D(`M${toX} ${toY}l${-ARROWHEAD} -22v44z`));
}
