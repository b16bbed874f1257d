// "Who said A?": a switch for each player who may have, and a button to send those that are on.

import { fill, html, onOneClick } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { nameTag, pawn, playerAt } from "../shared/pieces.js";

/**
 * @param {{callers: string[], who: string}} asking
 * @param {object[]} players
 * @param {(seats: string[], words: string) => void} send
 */
export function callers(asking, players, send) {
  /** @type {Set<string>} */
  const chosen = new Set();
  /** @param {string} seat */
  const nameAt = (seat) => playerAt(seat, players).name;
  const onclick = onOneClick(() => send([...chosen], [...chosen].map(nameAt).join(", ") || label("asking.nobody")));
  const done = html("button", { class: "big", onclick }, label("asking.nobody"));

  /** @param {string} seat */
  function toggle(seat) {
    const button = html("button", { "aria-pressed": "false" }, pawn(seat, players), nameTag(nameAt(seat)));
    button.addEventListener("click", () => {
      if (!chosen.delete(seat)) chosen.add(seat);
      button.setAttribute("aria-pressed", chosen.has(seat));
      fill(done, chosen.size ? label("asking.these", { count: chosen.size }) : label("asking.nobody"));
    });
    return button;
  }

  return [
    html("div", { class: "callers" }, asking.callers.map(toggle), done),
    html("p", { class: "hint" }, label("asking.or_one", { name: nameAt(asking.who) })),
  ];
}
