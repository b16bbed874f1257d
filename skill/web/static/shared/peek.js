// A secret that is on the page only while its button is held down.

import { fill, html, icon } from "./dom.js";
import { label } from "./labels.js";

const GLANCE_MS = 4000;

export function peek(secret) {
  const shown = html("p", { class: "secret", "aria-live": "assertive" });
  let wasHeld = false;
  const show = () => fill(shown, secret);
  const hide = () => fill(shown);
  const hold = () => {
    wasHeld = true;
    show();
  };
  // A screen reader clicks without holding.
  const glance = () => {
    if (!wasHeld) {
      show();
      setTimeout(hide, GLANCE_MS);
    }
    wasHeld = false;
  };
  const button = html(
    "button",
    {
      type: "button",
      class: "big",
      onpointerdown: hold,
      onkeydown: (event) => [" ", "Enter"].includes(event.key) && hold(),
      onclick: glance,
      oncontextmenu: (event) => event.preventDefault(),
    },
    icon("eye"),
    label("app.peek"),
  );
  for (const event of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) {
    button.addEventListener(event, hide);
  }
  return html("div", { class: "peek" }, shown, button);
}
