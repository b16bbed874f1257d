// A family's decks, and the cards of the one that is opened, each with what may be done to it.

import { html, onOneClick, unseen } from "./dom.js";
import { label } from "./labels.js";

/**
 * @typedef {import("./card-form.js").Card & {id: string, may_change: boolean}} Listed
 * @typedef {import("./own-cards.js").Query} Query
 * @typedef {{name: string, size: number, may_change: boolean}} Deck
 * @typedef {{deck: string, page: number, pages: number}} Opened
 */

/** @type {(key: string, about: string, act: () => unknown) => Element} */
const button = (key, about, act) => html("button", { type: "button", onclick: onOneClick(act) }, label(key), unseen(` ${about}`));

/**
 * @param {{decks: Deck[], opened: Opened, cards: Listed[]}} shelf
 * @param {(method: string, query: Query) => unknown} send
 * @param {(card: Listed, query: Query) => void} edit
 */
export function deckList({ decks, opened: { deck, page, pages }, cards }, send, edit) {
  /** @type {(name: string, query: Query) => Element} */
  const removal = (name, query) => button("cards.remove", name, () => confirm(label("cards.confirm_remove", { name })) && send("DELETE", query));

  /** @param {Listed} card */
  function cardRow(card) {
    const query = { deck, page, card: card.id };
    const words = html("span", {}, card.question, html("small", {}, card.options.join(" · ")));
    return html("li", { class: "row" }, words, card.may_change && [button("cards.edit", card.question, () => edit(card, query)), removal(card.question, query)]);
  }

  /** @type {(key: string, to: number) => unknown} */
  const turn = (key, to) => to >= 1 && to <= pages && button(key, deck, () => send("GET", { deck, page: to }));

  return decks.map(({ name, size, may_change }) =>
    html(
      "li",
      {},
      html(
        "div",
        { class: "row" },
        html("span", {}, label("cards.deck", { name, count: size })),
        button(name === deck ? "cards.hide" : "cards.see", name, () => send("GET", name === deck ? {} : { deck: name })),
        may_change && removal(name, { deck: name }),
      ),
      name === deck && [html("ul", {}, cards.map(cardRow)), html("div", { class: "row" }, turn("cards.earlier", page - 1), turn("cards.later", page + 1))],
    ),
  );
}
