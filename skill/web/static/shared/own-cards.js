// The form for typing and uploading a family's own cards, on the table and on a phone.

import { call } from "./api.js";
import { byId, fill, html, unseen } from "./dom.js";
import { label } from "./labels.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

const field = (words, control) => html("label", { class: "field" }, words, control);

/** `token` gives a phone's seat token as it is at each call. */
export function openOwnCards(route, token = () => null) {
  const ask = (method, query, body) => call(method, route + query, { token: token(), body });
  fill(byId("own-cards"), ownCards(ask));
  byId("cards").showModal();
}

function ownCards(ask) {
  const kind = html("select", { onchange: showOptions });
  const question = html("input", { required: true, maxlength: 200, autocomplete: "off" });
  const options = [..."ABCD"].map(() => html("input", { maxlength: 60, autocomplete: "off" }));
  const optionSet = html(
    "fieldset",
    {},
    html("legend", {}, label("cards.options")),
    options.map((input, at) => field(label("cards.option", { letter: "ABCD"[at] }), input)),
  );
  const add = html("button", { class: "big" }, label("cards.add"));
  const file = html("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: upload });
  const outcome = html("p", { class: "outcome", role: "status" });
  const decks = html("ul", { class: "decks" });

  function showOptions() {
    optionSet.hidden = !kind.selectedOptions[0].hasAttribute("data-options");
  }

  function report(text, isProblem) {
    fill(outcome, text).classList.toggle("problem", isProblem);
    if (text) outcome.scrollIntoView({ block: "nearest" });
  }

  async function send(method, query, body) {
    add.disabled = true;
    try {
      const shelf = await ask(method, query ? `?${new URLSearchParams(query)}` : "", body);
      if (!kind.length) fill(kind, shelf.kinds.map((k) => html("option", { value: k.deck, "data-options": k.has_options }, k.name)));
      fill(decks, shelf.decks.map(deckRow));
      report(shelf.done, false);
      return true;
    } catch (error) {
      report(error.message, true);
      return false;
    } finally {
      add.disabled = false;
    }
  }

  function deckRow({ name, size }) {
    const remove = () => confirm(label("cards.confirm_remove", { name })) && send("DELETE", { deck: name });
    return html(
      "li",
      {},
      html("span", {}, label("cards.deck", { name, count: size })),
      html("button", { type: "button", onclick: remove }, label("cards.remove"), unseen(` ${name}`)),
    );
  }

  async function addTyped(event) {
    event.preventDefault();
    const typed = optionSet.hidden ? [] : options.map((input) => input.value);
    if (await send("POST", null, { deck: kind.value, question: question.value, options: typed })) {
      for (const input of [question, ...options]) input.value = "";
      question.focus();
    }
  }

  async function upload() {
    const [chosen] = file.files;
    if (chosen?.size > MAX_FILE_BYTES) report(label("cards.too_large"), true);
    else if (chosen) await send("PUT", { file: chosen.name }, chosen);
    file.value = "";
  }

  send("GET");
  return html(
    "div",
    { class: "own-cards" },
    html("form", { onsubmit: addTyped }, field(label("cards.kind"), kind), field(label("cards.question"), question), optionSet, add),
    field(label("cards.upload"), file),
    outcome,
    decks,
  );
}
