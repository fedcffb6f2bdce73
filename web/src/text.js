// Measures and draws the text that the game's own font lacks, such as Chinese, Arabic or emoji.

const FAMILIES = '"Noto Sans", system-ui, sans-serif';
const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/**
 * Returns a line's width in ems.
 * @param {string} text
 */
export function measureText(text) {
  context.font = `700 100px ${FAMILIES}`;
  return context.measureText(text).width / 100;
}

/**
 * Returns the pixels of a line that is centred vertically in a box of this size.
 * @param {string} text
 * @param {number} size
 * @param {string} colour
 * @param {number} width
 * @param {number} height
 */
export function drawText(text, size, colour, width, height) {
  // Setting the size also clears the canvas.
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font: `700 ${size}px ${FAMILIES}`, fillStyle: colour, textBaseline: "alphabetic" });
  context.fillText(text, 0, height / 2 + 0.39 * size, width);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
