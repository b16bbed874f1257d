// The form for typing a card, or for putting one right.

import { fill, html } from "./dom.js";
import { label } from "./labels.js";

/**
 * @typedef {{deck: string, question: string, options: string[]}} Card
 * @typedef {{deck: string, name: string, has_options: boolean}} Kind
 * @typedef {import("./own-cards.js").Query} Query
 */

const LETTERS = [..."ABCD"];

/** @type {(words: string, control: Element) => Element} */
export const field = (words, control) => html("label", { class: "field" }, words, control);

/** @param {(card: Card, editing?: Query) => Promise<boolean>} save */
export function cardForm(save) {
  /** @type {Kind[]} */
  let kinds = [];
  /** @type {{card: Card, query: Query} | null} */
  let editing = null;
  const kind = html("select", { onchange: showOptions });
  const question = html("input", { required: true, maxlength: 200, autocomplete: "off" });
  const options = LETTERS.map(() => html("input", { maxlength: 60, autocomplete: "off" }));
  const boxes = options.map((input, at) => field(label("cards.option", { letter: LETTERS[at] }), input));
  const optionSet = html("fieldset", {}, html("legend", {}, label("cards.options")), boxes);
  const submit = html("button", { class: "big" }, label("cards.add"));
  const cancel = html("button", { type: "button", hidden: true, onclick: () => load(null) }, label("cards.cancel"));

  function showOptions() {
    // Another kind of card may have been given options in a file, and must not lose them unseen.
    const hasItsOwn = editing?.card.deck === kind.value && Boolean(editing?.card.options.length);
    optionSet.hidden = !(hasItsOwn || kinds.find(({ deck }) => deck === kind.value)?.has_options);
  }

  /** @param {typeof editing} next */
  function load(next) {
    editing = next;
    kind.value = next?.card.deck ?? kind.value;
    question.value = next?.card.question ?? "";
    options.forEach((input, at) => (input.value = next?.card.options[at] ?? ""));
    fill(submit, label(next ? "cards.save" : "cards.add"));
    cancel.hidden = !next;
    showOptions();
    question.focus({ preventScroll: !next });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const card = { deck: kind.value, question: question.value, options: optionSet.hidden ? [] : options.map((input) => input.value) };
    submit.disabled = true;
    if (await save(card, editing?.query)) load(null);
    submit.disabled = false;
  }

  const buttons = html("div", { class: "row" }, submit, cancel);
  return {
    element: html("form", { onsubmit }, field(label("cards.kind"), kind), field(label("cards.question"), question), optionSet, buttons),
    /** @type {(card: Card, query: Query) => void} */
    edit: (card, query) => load({ card, query }),
    /** @param {Kind[]} offered */
    offer(offered) {
      if (!kinds.length) fill(kind, offered.map(({ deck, name }) => html("option", { value: deck }, name)));
      kinds = offered;
    },
  };
}
