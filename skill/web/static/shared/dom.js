// Builds elements. Strings always become text nodes, so nothing a player types is ever markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);
export const html = (tag, ...rest) => build(document.createElement(tag), ...rest);
export const svg = (tag, ...rest) => build(document.createElementNS(SVG, tag), ...rest);

function build(element, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/** Replaces the children, leaving out any that are false, null or empty. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean).map(unbroken));
  return element;
}

/** French sets a space before some marks, which must not wrap onto a line of their own. */
const unbroken = (child) =>
  typeof child === "string" ? child.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0") : child;

export const art = (name, place) => svg("use", { href: `/static/shared/art.svg#${name}`, ...place });
export const icon = (name) => svg("svg", { class: "icon", "aria-hidden": "true" }, art(name));
export const unseen = (text) => html("span", { class: "unseen" }, text);
/** The second half of a double click would answer for the next player, or undo twice. */
export const onOneClick = (act) => (event) => event.detail < 2 && act();
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A test for "has this changed?", so that drawing again does not cost focus or half-typed text. */
export function changeWatcher() {
  let last;
  return (...facts) => {
    const before = last;
    last = JSON.stringify(facts);
    return last !== before;
  };
}
