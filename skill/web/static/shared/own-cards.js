// The dialog for a family's own cards, on the table and on a phone: type, upload, see and change.

import { call } from "./api.js";
import { cardForm, field } from "./card-form.js";
import { deckList } from "./deck-list.js";
import { byId, fill, html } from "./dom.js";
import { label } from "./labels.js";

/** @typedef {Record<string, string | number>} Query */

const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** @type {Record<string, string[]>} The ways on from an upload whose name is in use. */
const CLASHES = { name_is_taken: ["keep_both", "replace"], name_is_anothers: ["keep_both"] };

/**
 * @param {string} route
 * @param {() => string | null} token gives a phone's seat token as it is at each call
 */
export function openOwnCards(route, token = () => null) {
  const form = cardForm((card, query) => send(query ? "PATCH" : "POST", query, card));
  const file = html("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: upload });
  const outcome = html("p", { class: "outcome", role: "status" });
  const notes = html("p", { class: "notes", role: "status" });
  const choices = html("div", { class: "row" });
  const decks = html("ul", { class: "decks" });

  /**
   * Resolves to whether it was done.
   * @param {string} method
   * @param {Query} [query]
   * @param {object} [body]
   */
  async function send(method, query = {}, body = undefined) {
    const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, `${value}`]));
    try {
      const shelf = await call(method, `${route}?${search}`, { token: token(), body });
      form.offer(shelf.kinds);
      fill(decks, deckList(shelf, send, form.edit));
      report(shelf.done, false, shelf.notes);
      return true;
    } catch (error) {
      const { message, reason } = /** @type {Error & {reason: string}} */ (error);
      /** @param {string} clash */
      const choice = (clash) => button(`cards.${clash}`, () => send(method, { ...query, clash }, body));
      report(message, true, [], reason in CLASHES && [CLASHES[reason].map(choice), button("cards.cancel", () => report("", false))]);
      return false;
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isProblem
   * @param {string[]} remarks
   * @param {unknown} buttons
   */
  function report(text, isProblem, remarks = [], buttons = null) {
    fill(outcome, text).classList.toggle("problem", isProblem);
    fill(notes, remarks.join("\n"));
    fill(choices, buttons);
    if (text) outcome.parentElement.scrollIntoView({ block: "nearest" });
  }

  async function upload() {
    const [chosen] = file.files;
    if (chosen?.size > MAX_FILE_BYTES) report(label("cards.too_large"), true);
    else if (chosen) await send("PUT", { file: chosen.name }, chosen);
    file.value = "";
  }

  const result = html("div", { class: "result" }, outcome, notes, choices);
  fill(byId("own-cards"), html("div", { class: "own-cards" }, form.element, field(label("cards.upload"), file), result, decks));
  /** @type {HTMLDialogElement} */ (byId("cards")).showModal();
  send("GET");
}

/**
 * @param {string} key
 * @param {() => unknown} onclick
 */
const button = (key, onclick) => html("button", { type: "button", onclick }, label(key));
