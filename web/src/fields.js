// Lays HTML inputs over the game's text fields, because only they open a phone's keyboard, accept a paste and work with screen readers.

import { canvas, elementById, positionOverlay, stage } from "./elements.js";

/**
 * @typedef {object} FieldInfo
 * @property {unknown} field The game identifies the field by this value.
 * @property {string} name
 * @property {import("./elements.js").Box} box
 * @property {import("./elements.js").Box} visibleBox This part of the field hasn't scrolled out of sight.
 * @property {string} text
 * @property {string} hint
 * @property {"Line" | "Address" | "Message"} kind
 * @property {number} maxChars
 * @property {boolean} hasFocus
 */

/** @type {Record<string, string>} */
const GAME_KEYS = { Enter: "Act", Escape: "Back", ArrowUp: "Up", ArrowDown: "Down" };
const container = elementById("fields", HTMLElement);
/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();

/**
 * @param {FieldInfo} info
 * @param {unknown[]} pendingEvents
 */
function createInput({ field, kind, maxChars }, pendingEvents) {
  const input = Object.assign(document.createElement("input"), { maxLength: maxChars, autocomplete: "off", enterKeyHint: "go" });
  input.spellcheck = kind === "Message";
  input.autocapitalize = kind === "Address" ? "off" : "sentences";
  input.oninput = () => pendingEvents.push({ Edit: [field, input.value] });
  input.onfocus = () => pendingEvents.push({ Focus: field });
  input.onkeydown = (event) => {
    const sidewaysKey = input.value === "" && { ArrowLeft: "Left", ArrowRight: "Right" }[event.key];
    const key = GAME_KEYS[event.key] ?? sidewaysKey;
    if (!(key || event.key === "Tab") || event.isComposing) return;
    event.preventDefault();
    pendingEvents.push(key ? { Press: key } : { Tab: event.shiftKey });
    // The player may start the next message before the game has collected this one.
    if (kind === "Message" && key === "Act") input.value = "";
  };
  return container.appendChild(input);
}

/** @param {FieldInfo} info */
function clipPathFor({ box: [, top, , height], visibleBox: [, visibleTop, , visibleHeight] }) {
  return `inset(${(100 * (visibleTop - top)) / height}% 0 ${(100 * (top + height - visibleTop - visibleHeight)) / height}%)`;
}

/** Slides the game up by as much as a phone's keyboard would cover of the field that is being typed in. */
function keepFieldAboveKeyboard() {
  const MARGIN = 8;
  const input = [...inputs.values()].find((input) => input === document.activeElement);
  // Measuring lays the page out, so a frame does it only while a field is being typed in.
  const visibleBottom = () => (visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight);
  const covered = input ? stage.offsetTop + input.offsetTop + input.offsetHeight + MARGIN - visibleBottom() : 0;
  stage.style.translate = covered > 0 ? `0 ${-covered}px` : "";
}

/**
 * @param {FieldInfo[]} fields
 * @param {number} textSize This is the size of a field's text, in pixels.
 * @param {boolean} hasKeys This is true if the player is using keys, and so expects the caret to follow the game's focus.
 * @param {unknown[]} pendingEvents While any events are pending, `fields` is out of date.
 */
export function showFields(fields, textSize, hasKeys, pendingEvents) {
  const wanted = new Map(fields.map((info) => [JSON.stringify(info.field), info]));
  for (const [key, input] of inputs) {
    if (wanted.has(key)) continue;
    if (document.activeElement === input) canvas.focus();
    input.remove();
    inputs.delete(key);
  }
  const isCurrent = pendingEvents.length === 0;
  for (const [key, info] of wanted) {
    const isNew = !inputs.has(key);
    const input = inputs.get(key) ?? createInput(info, pendingEvents);
    inputs.set(key, input);
    positionOverlay(input, info.box);
    input.style.clipPath = clipPathFor(info);
    // An iPhone zooms in on an input whose text is smaller than 16 px.
    input.style.fontSize = `${Math.max(16, Math.round(textSize))}px`;
    Object.assign(input, { ariaPlaceholder: info.hint, ariaLabel: info.name, className: info.hasFocus ? "focused" : "" });
    if (!isCurrent) continue;
    if (input.value !== info.text) input.value = info.text;
    const isActive = document.activeElement === input;
    if (info.hasFocus && !isActive && (hasKeys || (isNew && fields.length === 1))) input.focus();
    if (!info.hasFocus && isActive) canvas.focus();
  }
  keepFieldAboveKeyboard();
}
