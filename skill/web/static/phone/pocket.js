// What this phone keeps for its room, through a reload. With storage blocked, it lasts until one.

/** @param {string} typed */
export const tidyCode = (typed) => typed.toUpperCase().replace(/[^A-Z]/g, "");
export const code = tidyCode(location.pathname.split("/")[2] ?? "");

/** @type {Map<string, string>} */
const inHand = new Map();

/** @param {string} name */
export function kept(name) {
  try {
    return inHand.get(name) ?? localStorage.getItem(`${name} ${code}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function keep(name, text) {
  inHand.set(name, text);
  try {
    if (text) localStorage.setItem(`${name} ${code}`, text);
    else localStorage.removeItem(`${name} ${code}`);
  } catch {
    // It is still in hand.
  }
}

/** @typedef {{question: string, value: any}} Answer */

/**
 * @param {"draft" | "unsent" | "sent"} stage
 * @returns {Answer | null}
 */
export const answerKept = (stage) => JSON.parse(kept(stage) || "null");

/**
 * @param {"draft" | "unsent" | "sent"} stage
 * @param {Answer | null} answer
 */
export const keepAnswer = (stage, answer) => keep(stage, answer ? JSON.stringify(answer) : "");

/**
 * @param {"draft" | "unsent" | "sent"} stage
 * @param {string | undefined} question
 */
export function answerTo(stage, question) {
  const answer = answerKept(stage);
  return answer && answer.question === question ? answer.value : null;
}
