// The language switch. The choice is kept in the page's address, where labels.js finds it.

import { fill, html } from "../shared/dom.js";
import { locale } from "../shared/labels.js";

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} locales
 */
export function offerLanguages(select, locales) {
  /** @param {string} each */
  const option = (each) => {
    // In its own language, for whoever cannot read the page as it is.
    const name = new Intl.DisplayNames([each], { type: "language", languageDisplay: "standard" }).of(each);
    return html("option", { value: each, lang: each, selected: each === locale }, name);
  };
  fill(select, locales.map(option));
  select.addEventListener("change", () => location.replace(`/?locale=${select.value}`));
}
