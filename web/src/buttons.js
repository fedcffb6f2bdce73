// Lays HTML buttons over the game's buttons that copy, share, open a file, fill the screen or ask to notify.
// Safari allows those actions only inside the event handler of a tap.

import { toggleFullScreen } from "./device.js";
import { canvas, elementById, positionOverlay, stage } from "./elements.js";

/**
 * @typedef {object} ButtonInfo
 * @property {"copy" | "share" | "notify" | "pickFile" | "fullScreen"} action
 * @property {string} name
 * @property {string | null} text This text is copied or shared.
 * @property {import("./elements.js").Box} box
 * @property {boolean} hasFocus
 */

const container = elementById("buttons", HTMLElement);
export const filePicker = elementById("file", HTMLInputElement);
/** @type {ButtonInfo[]} */
let buttons = [];

/**
 * Uses the deprecated `execCommand`, because a page on plain http has no other access to the clipboard.
 * @param {string} text
 */
export function copy(text) {
  const textarea = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  textarea.select();
  const isCopied = document.execCommand("copy");
  textarea.remove();
  canvas.focus();
  return isCopied;
}

/** A desktop's share sheet rarely lists the chat programs that people use, so there the link is copied instead. */
export function hasShareSheet() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** @param {unknown[]} pendingEvents */
export function watchButtons(pendingEvents) {
  const activate = (/** @type {ButtonInfo | undefined} */ info) => {
    canvas.focus();
    const copyText = () => pendingEvents.push({ Copied: copy(info?.text ?? "") });
    // Closing the share sheet counts as an error, but needs no answer.
    if (info?.action === "share" && hasShareSheet()) navigator.share({ [info.text?.includes(" ") ? "text" : "url"]: info.text }).catch(({ name }) => name === "AbortError" || copyText());
    else if (info?.action === "share" || info?.action === "copy") copyText();
    if (info?.action === "notify") void Notification.requestPermission();
    if (info?.action === "pickFile") filePicker.click();
    if (info?.action === "fullScreen") toggleFullScreen();
  };
  container.onclick = ({ target }) => activate(buttons[[...container.children].findIndex((button) => button === target)]);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const focused = buttons.find((info) => info.hasFocus);
    if (!focused || event.target !== canvas || !["Enter", " "].includes(event.key)) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat) activate(focused);
  };
  stage.addEventListener("keydown", onKey, { capture: true });
}

/** @param {ButtonInfo[]} current */
export function showButtons(current) {
  buttons = current;
  while (container.childElementCount > buttons.length) container.lastElementChild?.remove();
  buttons.forEach(({ name, box }, index) => {
    const button = container.children[index] ?? container.appendChild(document.createElement("button"));
    if (button instanceof HTMLElement) positionOverlay(Object.assign(button, { ariaLabel: name }), box);
  });
}
