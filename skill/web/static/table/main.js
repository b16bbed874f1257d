// Wires the table's controls to the conversation.

import { call } from "../shared/api.js";
import { byId, fill, html, icon, onOneClick } from "../shared/dom.js";
import { openOwnCards } from "../shared/own-cards.js";
import { begin, pick, say } from "./conversation.js";
import { chooseEars, toggleMicrophone } from "./ears.js";
import { openJoining, setPhonesAddress } from "./joining.js";
import { offerLanguages } from "./languages.js";
import { skip } from "./performer.js";
import { notify } from "./screen.js";
import { isSoundOn, setSoundOn } from "./sounds.js";

for (const button of document.querySelectorAll("[data-icon]")) {
  button.prepend(icon(button.dataset.icon));
}

function layOutMenu(menu) {
  fill(byId("menu"), menu.map(({ entry, is_under_more }) => is_under_more && html("button", { "data-entry": entry })));
  for (const button of document.querySelectorAll("[data-entry]")) {
    const { entry, label } = menu.find(({ entry }) => entry === button.dataset.entry);
    button.append(label);
    button.onclick = onOneClick(() => {
      button.closest("dialog")?.close();
      pick(entry, label);
    });
  }
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) skip();
});

byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const box = byId("words");
  const text = box.value.trim();
  box.value = "";
  if (text && !(await say(text))) box.value ||= text;
});

byId("sound").setAttribute("aria-pressed", isSoundOn());
byId("sound").addEventListener("click", () => {
  setSoundOn(!isSoundOn());
  byId("sound").setAttribute("aria-pressed", isSoundOn());
});

byId("cards-button").addEventListener("click", () => openOwnCards("/table/cards"));

byId("more-button").addEventListener("click", () => {
  byId("more").showModal();
  byId("transcript").scrollTop = byId("transcript").scrollHeight;
});

byId("skip").addEventListener("click", skip);
byId("microphone").addEventListener("click", () => toggleMicrophone(say));

try {
  const { menu, locales, phones_url, listening_by } = await call("GET", "/table/controls");
  layOutMenu(menu);
  offerLanguages(byId("language"), locales);
  byId("microphone").hidden = !chooseEars(listening_by, say);
  setPhonesAddress(phones_url);
  byId("phones-button").addEventListener("click", () => openJoining() || pick("use_phones"));
  await begin();
} catch (error) {
  notify(error.message);
}
