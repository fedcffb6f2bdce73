// Real buttons over those of the game's that Safari allows only within a tap's own event.

import { toggleFullScreen } from "./device.js";
import { canvas, element, place, stage } from "./elements.js";

/**
 * @typedef {object} ButtonSpot
 * @property {"copy" | "pickFile" | "fullScreen"} action
 * @property {string} name
 * @property {string | null} text What it copies.
 * @property {import("./elements.js").Box} box
 * @property {boolean} hasFocus
 */

const holder = element("buttons", HTMLElement);
export const picker = element("file", HTMLInputElement);
/** @type {ButtonSpot[]} */
let spots = [];

/**
 * By the old command, since a page on plain http has no other clipboard.
 * @param {string} text
 */
export function copy(text) {
  const scrap = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  scrap.select();
  const isCopied = document.execCommand("copy");
  scrap.remove();
  canvas.focus();
  return isCopied;
}

/** @param {unknown[]} news */
export function watchButtons(news) {
  const run = (/** @type {ButtonSpot | undefined} */ spot) => {
    canvas.focus();
    if (spot?.action === "copy") news.push({ Copied: copy(spot.text ?? "") });
    if (spot?.action === "pickFile") picker.click();
    if (spot?.action === "fullScreen") toggleFullScreen();
  };
  holder.onclick = ({ target }) => run(spots[[...holder.children].findIndex((button) => button === target)]);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const focused = spots.find((spot) => spot.hasFocus);
    if (!focused || event.target !== canvas || !["Enter", " "].includes(event.key)) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat) run(focused);
  };
  stage.addEventListener("keydown", onKey, { capture: true });
}

/** @param {ButtonSpot[]} shown */
export function showButtons(shown) {
  spots = shown;
  while (holder.childElementCount > spots.length) holder.lastElementChild?.remove();
  spots.forEach(({ name, box }, index) => {
    const button = holder.children[index] ?? holder.appendChild(document.createElement("button"));
    if (button instanceof HTMLElement) place(Object.assign(button, { ariaLabel: name }), box);
  });
}
