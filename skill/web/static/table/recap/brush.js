// Drawing on a canvas, in the page's own colours and type.

/** @typedef {CanvasRenderingContext2D} Brush */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {string} name one of base.css's colours */
export const paint = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @type {(brush: Brush, size: number, weight?: number) => void} */
function setType(brush, size, weight = 600) {
  brush.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

/** @type {(brush: Brush, box: Box, colour: string, radius?: number) => void} */
export function panel(brush, { x, y, width, height }, colour, radius = 28) {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fillStyle = colour;
  brush.fill();
}

/**
 * Text, wrapped and made as small as it must be to fit the box, half-way down it.
 * @param {Brush} brush
 * @param {string} text
 * @param {Box} box
 * @param {{size: number, colour: string, weight?: number, align?: "left" | "center"}} style
 */
export function write(brush, text, box, { size, colour, weight = 600, align = "center" }) {
  let lines;
  for (; ; size -= 1) {
    setType(brush, size, weight);
    lines = wrapped(brush, text, box.width);
    if (size <= 12 || lines.length * size * 1.15 <= box.height) break;
  }
  Object.assign(brush, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  const x = align === "center" ? box.x + box.width / 2 : box.x;
  const top = box.y + box.height / 2 - ((lines.length - 1) * size * 1.15) / 2;
  lines.forEach((line, at) => brush.fillText(line, x, top + at * size * 1.15, box.width));
}

/** @type {(brush: Brush, text: string, width: number) => string[]} */
function wrapped(brush, text, width) {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (brush.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
