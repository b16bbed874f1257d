// The ways to answer on a phone: buttons, a box, or a name for each slip.

import { html, icon } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { pawn } from "../shared/pieces.js";
import { answerTo, keepAnswer } from "./pocket.js";

/**
 * @typedef {{label: string, press: number, seat: string | null}} Button
 * @typedef {{id: string, form: string, prompt: string, box: string, longest: number, buttons: Button[]}} Asking
 * @typedef {(value: number | string | number[]) => void} Give
 */

/**
 * @param {{asking: Asking, to_match: string[]}} own
 * @param {Give} give
 * @param {object[]} players
 */
export function controls({ asking, to_match }, give, players) {
  const task = html("p", { class: "task" }, to_match.length ? label("seat.match") : asking.prompt);
  if (to_match.length) return [task, matching(asking, to_match, give)];
  return [task, asking.box ? textBox(asking, give) : buttons(asking, give, players)];
}

/**
 * @param {Asking} asking
 * @param {Give} give
 * @param {object[]} players
 */
function buttons(asking, give, players) {
  /** @param {Button} button */
  const drawn = ({ label: words, press, seat }) =>
    html(
      "button",
      { class: `big ${seat ? "name" : "option"}`, "data-press": press, onclick: () => give(press) },
      seat ? pawn(seat, players) : asking.form === "option" && html("span", { class: "letter" }, "ABCD"[press]),
      html("span", { class: "words" }, words),
      icon("tick"),
    );
  return html("div", { class: "choices" }, asking.buttons.map(drawn));
}

/**
 * @param {Asking} asking
 * @param {Give} give
 */
function textBox({ id, longest }, give) {
  const oninput = () => keepAnswer("draft", { question: id, value: box.value });
  const box = html("input", { required: true, maxlength: longest, autocomplete: "off", enterkeyhint: "send", oninput });
  box.value = answerTo("draft", id) ?? "";
  return form([html("label", { class: "field" }, label("seat.your_answer"), box)], () => {
    box.blur();
    give(box.value);
  });
}

/**
 * Nothing is sent until every slip has a name and the player has looked them over.
 * @param {Asking} asking
 * @param {string[]} slips
 * @param {Give} give
 */
function matching({ id, buttons: names }, slips, give) {
  const draft = answerTo("draft", id) ?? [];
  const lists = slips.map((_, at) => {
    const options = names.map((name) => html("option", { value: name.press }, name.label));
    const list = html("select", { required: true, onchange: () => chosen(list) }, html("option", { value: "" }), options);
    list.value = draft[at] ?? "";
    return list;
  });

  /** @param {HTMLSelectElement} changed */
  function chosen(changed) {
    for (const list of lists) {
      if (list !== changed && list.value === changed.value) list.value = "";
    }
    keepAnswer("draft", { question: id, value: lists.map((list) => list.value) });
  }

  const fields = slips.map((slip, at) => html("label", { class: "field slip" }, slip, lists[at]));
  return form(fields, () => give(lists.map((list) => Number(list.value))));
}

/**
 * @param {Element[]} fields
 * @param {() => void} send
 */
function form(fields, send) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  return html("form", { class: "choices", onsubmit }, fields, html("button", { class: "big" }, label("seat.lock_in")));
}
