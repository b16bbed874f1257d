// The open question, with a big button for every answer that can have one.

import { byId, changeWatcher, fill, html, onOneClick } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { nameTag, pawn } from "../shared/pieces.js";
import { callers } from "./callers.js";
import { isAnsweredOnTheCard } from "./card.js";
import { fitHand } from "./fitting.js";
import { lookAway } from "./secret.js";

// A larger number is said or typed.
const MOST_NUMBERS = 11;
const FIRST_BOXES = 8;
const hasChanged = changeWatcher();

export function drawAnswers(table, actions) {
  const { asking, asleep, players } = table;
  const isUnderWay = table.board.length > 0 && !table.is_over;
  const pawns = asking?.buttons.some(({ seat }) => seat) && players.map(({ name, piece }) => [name, piece]);
  // A phone that joins must not cost anyone what they are typing.
  if (!hasChanged(asleep ? isUnderWay : { ...asking, awaits_phones: null }, pawns, isAnsweredOnTheCard(table))) return;
  fill(byId("answers"), asleep ? welcome(isUnderWay, actions) : asking && question(table, actions));
  keepFocus();
}

function welcome(isUnderWay, actions) {
  const button = html("button", { class: "big", onclick: actions.open }, label(isUnderWay ? "asking.carry_on" : "asking.begin"));
  return [html("h2", { class: "prompt" }, label(isUnderWay ? "asking.saved" : "asking.gather")), html("div", { class: "buttons" }, button)];
}

function question(table, actions) {
  const { asking, players } = table;
  const button = (look) => (offer) =>
    html(
      "button",
      { class: look, onclick: onOneClick(() => actions.press(asking, offer)) },
      offer.seat ? [pawn(offer.seat, players), nameTag(offer.label)] : html("span", {}, offer.label),
    );
  const offers = isAnsweredOnTheCard(table) ? [] : asking.buttons.slice(0, asking.form === "count" ? MOST_NUMBERS : undefined);
  return [
    html("h2", { class: "prompt" }, asking.call || asking.prompt),
    asking.call && callers(asking, players, (seats, words) => actions.call(asking, seats, words)),
    asking.box === "names" && nameBoxes(table, actions),
    asking.box === "text" && answerBox(asking, actions),
    offers.length > 0 && html("div", { class: `buttons ${asking.form}` }, offers.map(button("big"))),
    asking.is_private && lookAway(),
    asking.extras.length > 0 && html("div", { class: "extras" }, asking.extras.map(button(false))),
  ];
}

function answerBox(asking, actions) {
  const box = html("input", { "aria-label": label("asking.box"), required: true, maxlength: asking.longest, autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) actions.type(asking, box.value);
  };
  return html("form", { class: "answer-box", onsubmit }, box, html("button", { class: "big" }, label("asking.send")));
}

/** One box is one name, whatever is in it. */
function nameBoxes({ asking, players }, actions) {
  const seated = players.flatMap(({ members }) => members).length;
  const boxes = Array.from({ length: asking.free_seats }, (_, at) => {
    const name = label("asking.name", { number: seated + at + 1 });
    return html("input", { "aria-label": name, placeholder: name, maxlength: asking.longest, autocomplete: "off", hidden: at >= FIRST_BOXES });
  });
  const showAll = ({ target }) => {
    for (const box of boxes) box.hidden = false;
    target.form.classList.add("many");
    target.remove();
    boxes[FIRST_BOXES].focus({ preventScroll: true });
    fitHand(byId("hand"));
  };
  const more = boxes.length > FIRST_BOXES && html("button", { type: "button", onclick: showAll }, label("asking.more_names"));
  const onsubmit = (event) => {
    event.preventDefault();
    actions.name(asking, boxes.map((box) => box.value.trim()).filter(Boolean));
  };
  return html("form", { class: "name-boxes", onsubmit }, boxes, more, html("button", { class: "big" }, label("asking.send_names")));
}

/** A pressed button is gone a moment later, and the keyboard must not be sent back to the top. */
function keepFocus() {
  const { activeElement: focused } = document;
  if (focused !== document.body && !byId("hand").contains(focused)) return;
  const next = byId("answers").querySelector("input") ?? byId("hand");
  next.focus({ preventScroll: true });
}
