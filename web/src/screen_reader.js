// Gives a screen reader an element for each text and button that the game draws, and says what changes.

import { canvas, elementById, positionOverlay } from "./elements.js";

/**
 * @typedef {object} ItemInfo
 * @property {string} id
 * @property {boolean} isText This is false for a button.
 * @property {string} label
 * @property {boolean | null} isOn This is null unless the button is a switch or one of several options.
 * @property {import("./elements.js").Box} box
 * @property {boolean} hasFocus
 */

const MAX_ANNOUNCEMENTS = 20;
const container = elementById("items", HTMLElement);
const liveRegion = elementById("announcements", HTMLElement);
/** @type {Map<string, {element: HTMLElement, json: string}>} Each item keeps its element, so that a reader keeps its place. */
let shown = new Map();

/** @param {string} text */
export function announce(text) {
  liveRegion.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (liveRegion.childElementCount > MAX_ANNOUNCEMENTS) liveRegion.firstElementChild?.remove();
}

/**
 * @param {ItemInfo} item
 * @param {unknown[]} pendingEvents
 */
function createElement({ id, isText }, pendingEvents) {
  const element = Object.assign(document.createElement(isText ? "p" : "div"), { id: `item-${id}` });
  if (isText) return element;
  element.role = "button";
  element.onclick = () => pendingEvents.push({ Activate: id });
  return element;
}

/**
 * @param {ItemInfo[]} items
 * @param {unknown[]} pendingEvents
 */
export function showItems(items, pendingEvents) {
  const earlier = shown;
  shown = new Map();
  for (const item of items) {
    const json = JSON.stringify(item);
    const element = earlier.get(item.id)?.element ?? createElement(item, pendingEvents);
    if (earlier.get(item.id)?.json !== json) {
      Object.assign(element, { textContent: item.label, ariaPressed: item.isOn?.toString() ?? null });
      positionOverlay(element, item.box);
    }
    shown.set(item.id, { element, json });
  }
  earlier.forEach(({ element }, id) => shown.has(id) || element.remove());
  [...shown.values()].forEach(({ element }, index) => container.children[index] === element || container.insertBefore(element, container.children[index] ?? null));
  // The keyboard's focus stays on the canvas, which names the item that has the game's own focus.
  const focused = items.find((item) => item.hasFocus);
  if (focused) canvas.setAttribute("aria-activedescendant", `item-${focused.id}`);
  else canvas.removeAttribute("aria-activedescendant");
}
