// Sets type as large as there is room for.

const SMALLEST_SCALE = 0.5;
const SMALLEST_NAME_PX = 11;

/** @param {HTMLElement} hand the card, its options and the buttons */
export function fitHand(hand) {
  // Offsets, unlike the hand's scroll height, are blind to a card that is still being dealt.
  const overflows = () =>
    [...hand.children].some((box) => box instanceof HTMLElement && box.offsetTop + box.offsetHeight > hand.clientHeight + 2) ||
    [...hand.querySelectorAll(".face")].some((face) => face.scrollHeight > face.clientHeight + 2);
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    hand.style.setProperty("--scale", `${scale}`);
    fitNames(hand);
    if (!overflows()) break;
  }
}

/**
 * A name is made smaller rather than broken in mid-word, for as long as it can still be read.
 * @param {HTMLElement} within
 */
export function fitNames(within) {
  for (const tag of within.querySelectorAll(".name-tag")) {
    if (!(tag instanceof HTMLElement)) continue;
    Object.assign(tag.style, { fontSize: "", overflowWrap: "normal" });
    let size = parseFloat(getComputedStyle(tag).fontSize);
    while (tag.scrollWidth > tag.clientWidth && size > SMALLEST_NAME_PX) {
      size = Math.max(SMALLEST_NAME_PX, size * 0.94);
      tag.style.fontSize = `${size}px`;
    }
    if (tag.scrollWidth > tag.clientWidth) tag.style.overflowWrap = "";
  }
}
