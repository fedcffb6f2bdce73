// Finds the page's elements, and positions overlays on the canvas.

/**
 * Returns the element with this id, and throws if it is missing or of another type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function elementById(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @typedef {[number, number, number, number]} Box A box holds left, top, width and height, as fractions of the canvas. */

/**
 * @param {HTMLElement} overlay
 * @param {Box} box
 */
export function positionOverlay(overlay, box) {
  const [left, top, width, height] = box.map((fraction) => `${100 * fraction}%`);
  Object.assign(overlay.style, { left, top, width, height });
}

export const canvas = elementById("game", HTMLCanvasElement);
export const stage = elementById("stage", HTMLElement);

const measureStage = () => ({ width: stage.clientWidth, height: stage.clientHeight });
/** Frames read the size from here, because asking the stage after any change would lay the page out in mid-frame. */
export let stageSize = measureStage();
new ResizeObserver(() => (stageSize = measureStage())).observe(stage);
