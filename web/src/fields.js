// Real inputs over the game's text fields: only they raise a phone's keyboard, take a paste and speak to a screen reader.

import { canvas, element, place, stage } from "./elements.js";

/**
 * @typedef {object} Spot
 * @property {unknown} field The game's own name for it.
 * @property {string} name
 * @property {import("./elements.js").Box} box
 * @property {string} text
 * @property {string} hint
 * @property {"Line" | "Address" | "Message"} kind
 * @property {number} maxChars
 * @property {boolean} hasFocus
 */

/** @type {Record<string, string>} */
const KEYS = { Enter: "Act", Escape: "Back", ArrowUp: "Up", ArrowDown: "Down" };
const holder = element("fields", HTMLElement);
/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();

/**
 * @param {Spot} spot
 * @param {unknown[]} news
 */
function create({ field, kind, maxChars }, news) {
  const input = Object.assign(document.createElement("input"), { maxLength: maxChars, autocomplete: "off", enterKeyHint: "go" });
  input.spellcheck = kind === "Message";
  input.autocapitalize = kind === "Address" ? "off" : "sentences";
  input.oninput = () => news.push({ Edit: [field, input.value] });
  input.onfocus = () => news.push({ Focus: field });
  input.onkeydown = (event) => {
    const leaves = input.value === "" && { ArrowLeft: "Left", ArrowRight: "Right" }[event.key];
    const key = KEYS[event.key] ?? leaves;
    if (!key || event.isComposing) return;
    event.preventDefault();
    news.push({ Press: key });
    // The next line may be begun before the game has taken this one.
    if (kind === "Message" && key === "Act") input.value = "";
  };
  return holder.appendChild(input);
}

/**
 * @param {Spot[]} spots
 * @param {boolean} hasKeys Whether the player is using keys, and so expects the caret to follow the game's focus.
 * @param {unknown[]} news What the game has yet to hear. While there is any, its spots are out of date.
 */
export function showFields(spots, hasKeys, news) {
  const wanted = new Map(spots.map((spot) => [JSON.stringify(spot.field), spot]));
  for (const [key, input] of inputs) {
    if (wanted.has(key)) continue;
    if (document.activeElement === input) canvas.focus();
    input.remove();
    inputs.delete(key);
  }
  const isCurrent = news.length === 0;
  for (const [key, spot] of wanted) {
    const isNew = !inputs.has(key);
    const input = inputs.get(key) ?? create(spot, news);
    inputs.set(key, input);
    place(input, spot.box);
    // An iPhone zooms in on smaller text.
    input.style.fontSize = `${Math.max(16, Math.round(0.4 * spot.box[3] * stage.clientHeight))}px`;
    Object.assign(input, { placeholder: spot.hint, ariaLabel: spot.name, className: spot.hasFocus ? "lit" : "" });
    if (!isCurrent) continue;
    if (input.value !== spot.text) input.value = spot.text;
    const isActive = document.activeElement === input;
    if (spot.hasFocus && !isActive && (hasKeys || (isNew && spots.length === 1))) input.focus();
    if (!spot.hasFocus && isActive) canvas.focus();
  }
}
