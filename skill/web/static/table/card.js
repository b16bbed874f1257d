// The card in play, or in its place the reveal or the winner.

import { byId, changeWatcher, fill, html, icon, onOneClick, unseen } from "../shared/dom.js";
import { label } from "../shared/labels.js";
import { emblem, nameTag, pawn, playerAt } from "../shared/pieces.js";
import { slips } from "../shared/slips.js";
import { finale } from "./finale.js";

const LETTERS = "ABCD";
const isNewCard = changeWatcher();
const hasChanged = changeWatcher();

/** Whether the card's own options are the open question's buttons. */
export const isAnsweredOnTheCard = ({ asking, card, result }) => asking?.form === "option" && !result && card?.options.length > 0;

export function drawCard(table, actions) {
  const { card, result, is_over, asleep, turn } = table;
  const isOpen = isAnsweredOnTheCard(table) && !table.busy;
  const people = table.players.map(({ seat, name, up, piece, prediction }) => [seat, name, up, piece, prediction]);
  if (!hasChanged(card, result, is_over, asleep, turn, isOpen && table.asking.id, people, table.ending, table.awards, table.board.length)) return;
  const face = faceFor(table, isOpen && actions);
  const isDealt = isNewCard(result ?? [card?.text, card?.activity, turn], is_over, asleep);
  face?.classList.toggle("dealt", isDealt);
  fill(byId("card"), face);
}

function faceFor(table, actions) {
  const { card, players } = table;
  if (table.asleep || !table.board.length) return null;
  if (table.is_over) return finale(table);
  if (table.result) return reveal(table.result, players);
  if (!card) return html("div", { class: "back" }, "?");
  const { activity } = card;
  return html(
    "article",
    { class: `face ${activity ? "activity" : "question"}`, "--space": activity?.colour ?? "" },
    banner(table.turn, players, activity?.label ?? label("card.about"), "up"),
    card.stamp && html("p", { class: "stamp" }, card.stamp),
    card.text ? html("p", { class: "text" }, card.text) : html("div", { class: "medal" }, activity && emblem(activity)),
    slips(card.notes),
    card.options.length > 0 && options(table, actions),
  );
}

/** A team's card is about the one who is `up`, and its verdict goes by the team's `name`. */
function banner(seat, players, heading, naming) {
  const name = playerAt(seat, players)?.[naming];
  return html("h2", { class: "banner" }, name && pawn(seat, players), html("span", {}, html("small", {}, `${heading} `), name && nameTag(name)));
}

/** Without `actions` the options are only there to be read. */
function options({ asking, card, players }, actions) {
  const option = (text, at) => {
    const backers = players.filter(({ prediction }) => prediction === at);
    return html(
      "button",
      { class: "big option", disabled: !actions, onclick: onOneClick(() => actions.press(asking, asking.buttons[at])) },
      html("span", { class: "letter" }, LETTERS[at]),
      html("span", { class: "words" }, text),
      html("span", { class: "backers" }, backers.map(({ seat, name }) => [pawn(seat, players), unseen(label("card.backer", { name }))])),
    );
  };
  return html("div", { class: "options" }, card.options.map(option));
}

function reveal({ seat, question, answer, is_right, verdicts }, players) {
  const row = ({ seat, said, is_right }) =>
    html(
      "li",
      { class: is_right ? "right" : "wrong" },
      pawn(seat, players),
      html("span", {}, html("b", {}, playerAt(seat, players)?.name), said && said !== answer && ` ${said}`),
      icon(is_right ? "tick" : "cross"),
      unseen(label(is_right ? "card.right" : "card.wrong")),
    );
  return html(
    "article",
    { class: "face reveal" },
    banner(seat, players, label("card.reveal"), "name"),
    question && html("p", { class: "asked" }, question),
    answer && html("p", { class: "truth" }, answer),
    html("ul", { class: "verdicts" }, verdicts.length ? verdicts.map(row) : row({ seat, is_right })),
  );
}
