// The page's words, from the language's pages/*.toml. Importing this fetches them, and words every
// element that has a data-label, data-aria-label or data-placeholder.

/** @typedef {Record<string, string | number | string[]>} Gaps */
/** @typedef {{joins?: {ending: string, before: string, becomes: string}[], lowered?: string[]}} Grammar */

const RETRY_MS = 2000;
const BEFORE_A_SENTENCE = /(^|«|[.!?…][”» ]*)[\s¡¿]*$/;

/** @returns {Promise<{locale: string, labels: Record<string, Record<string, any>>, grammar: Grammar}>} */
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
 * Our own words and then a name, by the rules of phrasing/grammar.py: "d'Ana", "de l'équipe Ana".
 * @param {string} words
 * @param {string} name
 */
function joined(words, name) {
  const { joins = [], lowered = [] } = loaded.grammar;
  const join = joins.find(({ ending, before }) => words.endsWith(ending) && new RegExp(`^(?:${before})`, "i").test(name));
  const isLowered = lowered.some((article) => name.startsWith(article)) && !BEFORE_A_SENTENCE.test(words);
  return (join ? words.slice(0, -join.ending.length) + join.becomes : words) + (isLowered ? name[0].toLowerCase() + name.slice(1) : name);
}

/**
 * @param {string} words
 * @param {Gaps[string]} value
 */
function withGap(words, value) {
  if (!Array.isArray(value)) return joined(words, value.toLocaleString(locale));
  const parts = new Intl.ListFormat(locale).formatToParts(value);
  return parts.reduce((text, part) => (part.type === "element" ? joined(text, part.value) : text + part.value), words);
}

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
  // The names of the gaps fall at the odd places.
  return text.split(/\{(\w+)\}/).reduce((words, piece, at) => (at % 2 ? withGap(words, gaps[piece]) : words + piece), "");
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
