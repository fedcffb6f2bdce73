/**
 * One of the page's own elements.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @typedef {[number, number, number, number]} Box Left, top, width and height, as shares of the canvas. */

/**
 * @param {HTMLElement} overlay
 * @param {Box} box
 */
export function place(overlay, box) {
  const [left, top, width, height] = box.map((share) => `${100 * share}%`);
  Object.assign(overlay.style, { left, top, width, height });
}

export const canvas = element("game", HTMLCanvasElement);
export const stage = element("stage", HTMLElement);
