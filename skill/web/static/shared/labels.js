// The page's words, from the language's pages/*.toml. Importing this fetches them, and words every
// element that has a data-label, data-aria-label or data-placeholder.

/** @typedef {Record<string, string | number | string[]>} Gaps */

const RETRY_MS = 2000;

/** @returns {Promise<{locale: string, labels: Record<string, Record<string, any>>}>} */
async function load() {
  const headers = { "X-Locale": new URLSearchParams(location.search).get("locale")?.replace(/[^\w-]/g, "") ?? "" };
  for (;;) {
    const reply = await fetch(`/labels/${document.body.dataset.page}`, { headers }).catch(() => null);
    if (reply?.ok) return reply.json();
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

const loaded = await load();
export const { locale } = loaded;

/**
 * A gap that is a list is joined, and `count` picks a plural form, as the language does.
 * @param {string} key such as "cards.title"
 * @param {Gaps} gaps
 * @returns {string}
 */
export function label(key, gaps = {}) {
  const [section, name] = key.split(".");
  const entry = loaded.labels[section][name];
  /** @type {string} */
  const text = typeof entry === "string" ? entry : (entry[new Intl.PluralRules(locale).select(Number(gaps.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, gap) => {
    const value = gaps[gap];
    return Array.isArray(value) ? new Intl.ListFormat(locale).format(value) : value.toLocaleString(locale);
  });
}

document.documentElement.lang = locale;
for (const element of document.querySelectorAll("[data-label]")) {
  element.append(label(element.getAttribute("data-label") ?? ""));
}
for (const attribute of ["aria-label", "placeholder"]) {
  for (const element of document.querySelectorAll(`[data-${attribute}]`)) {
    element.setAttribute(attribute, label(element.getAttribute(`data-${attribute}`) ?? ""));
  }
}
