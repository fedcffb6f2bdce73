// Turns the game's SVG pictures into pixels.

/** The game has stopped asking for a picture that it hasn't collected after this long. */
const FORGET_AFTER_MS = 20_000;
const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
/** @type {Map<string, HTMLImageElement>} The browser is parsing these pictures, or has done so. */
const images = new Map();

/**
 * Returns a picture's pixels, which are empty if it is broken. A browser parses a picture between two frames, so the
 * first call returns nothing.
 * @param {string} svg
 * @param {number} width
 * @param {number} height
 * @param {boolean} isTransposed
 */
export function drawPicture(svg, width, height, isTransposed) {
  const image = images.get(svg);
  if (!image) {
    const started = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    images.set(svg, started);
    setTimeout(() => images.get(svg) === started && images.delete(svg), FORGET_AFTER_MS);
  }
  if (!image?.complete) return undefined;
  images.delete(svg);
  if (image.naturalWidth === 0) return new Uint8Array();
  // Setting the size also clears the canvas and its transform.
  Object.assign(context.canvas, { width, height });
  if (isTransposed) context.setTransform(0, 1, 1, 0, 0, 0);
  context.drawImage(image, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
