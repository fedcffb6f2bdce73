// Gives the game its access to the page, as `farAcre`. The Rust side is `game/platform/src/browser/page.rs`.

import { canAskForNotifications, showAlert } from "./alerts.js";
import { fetchGameAssets, listAssets, readAsset } from "./assets.js";
import { copy, filePicker, hasShareSheet, showButtons, watchButtons } from "./buttons.js";
import { showFailure, hideLoadingOverlay, setLanguage } from "./loading_overlay.js";
import { reportKeyboardLayout, setWakeLock, toggleFullScreen } from "./device.js";
import { canvas, stageSize } from "./elements.js";
import { showFields } from "./fields.js";
import * as friends from "./friends.js";
import { setOnline } from "./hidden_frames.js";
import { updateAddress, watchHistory } from "./history.js";
import * as network from "./network.js";
import { drawPicture } from "./pictures.js";
import { announce, showItems } from "./screen_reader.js";
import * as storage from "./storage.js";
import * as text from "./text.js";
import { fetchTranslation, translation } from "./translations.js";

/**
 * @typedef {object} FrameState The game sends this to the page in every frame.
 * @property {import("./fields.js").FieldInfo[]} fields
 * @property {number} fieldTextShare This is the size of a field's text, as a fraction of the canvas's height.
 * @property {import("./buttons.js").ButtonInfo[]} buttons
 * @property {import("./screen_reader.js").ItemInfo[] | null} items Only a few frames a second have these.
 * @property {boolean} takesBack This is true if the game handles the browser's Back button.
 * @property {string[]} announcements
 * @property {string} fragment A reload will open this URL fragment.
 * @property {string} language
 * @property {boolean} isPlaying
 * @property {boolean} isOnline
 * @property {import("./alerts.js").AlertInfo | null} alert
 * @property {boolean} hasKeys
 * @property {boolean} isWaitingForPictures
 */

/** This is the size of the largest "Download all" zip. The game sets lower limits for other files. */
const MAX_FILE_BYTES = 256 << 20;
/** The engine has drawn something after this many frames. */
const FRAMES_UNTIL_VISIBLE = 3;

/** @type {unknown[]} These page events are waiting for the game to collect them. */
const pendingEvents = [];
/** @type {FrameState | undefined} */
let previousState;
let frameCount = 0;
let isShown = false;
let openedFileBytes = new Uint8Array();

/**
 * Updates the page from the game's state, and returns the pending events as JSON. The game calls it once a frame.
 * @param {string} json
 */
function exchange(json) {
  /** @type {FrameState} */
  const state = JSON.parse(json);
  if (++frameCount >= FRAMES_UNTIL_VISIBLE && !state.isWaitingForPictures && !isShown) {
    isShown = true;
    hideLoadingOverlay();
    canvas.focus();
    performance.mark("far-acre-shown");
    fetchGameAssets();
  }
  showFields(state.fields, state.fieldTextShare * stageSize.height, state.hasKeys, pendingEvents);
  showButtons(state.buttons);
  if (state.items) showItems(state.items, pendingEvents);
  state.announcements.filter((line) => !previousState?.announcements.includes(line)).forEach(announce);
  updateAddress(state.fragment, state.takesBack);
  if (state.language !== previousState?.language) {
    setLanguage(state.language);
    // If the texts can't be fetched, the game goes on in the language that it has.
    fetchTranslation(state.language).catch(() => {});
  }
  if (state.isPlaying !== previousState?.isPlaying) setWakeLock(state.isPlaying);
  if (state.isOnline !== previousState?.isOnline) setOnline(state.isOnline);
  showAlert(state.alert);
  previousState = state;
  // Events that follow a key press wait for the next frame, so that the press acts on the text as it was then.
  const press = pendingEvents.findIndex((item) => Object.hasOwn(Object(item), "Press"));
  return JSON.stringify(pendingEvents.splice(0, press < 0 ? pendingEvents.length : press + 1));
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const isTooLong = file.size > MAX_FILE_BYTES;
  openedFileBytes = new Uint8Array(isTooLong ? new ArrayBuffer(0) : await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  pendingEvents.push({ File: { name: file.name, is_too_long: isTooLong } });
  filePicker.value = "";
}

/**
 * Opens this server's replay of a finished game, for the address `#result=HASH`. A missing replay opens as an empty file.
 * @param {string} hash
 */
async function openResultReplay(hash) {
  updateAddress("", false);
  const response = await fetch(`results/${hash}/replay`).catch(() => Response.error());
  await openFile(new File(response.ok ? [await response.blob()] : [], `far-acre-${hash}.faracre`));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} isServed This is true if a Far Acre server sent the page. */
export async function installBridge(isServed) {
  await storage.load((cause) => pendingEvents.push({ NotStored: cause }));
  const folder = new URL(".", location.href).href.slice(0, -1);
  const reportLookedAway = () => pendingEvents.length === 0 && pendingEvents.push("LookedAway");
  document.addEventListener("visibilitychange", reportLookedAway);
  watchHistory(() => pendingEvents.push({ Press: "Back" }));
  watchButtons(pendingEvents);
  void reportKeyboardLayout(pendingEvents);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFile(event.dataTransfer?.files[0]);
  });
  filePicker.onchange = () => openFile(filePicker.files?.[0]);
  const [, result] = location.hash.match(/^#result=(\w+)$/) ?? [];
  if (result) void openResultReplay(result);

  /** @type {((state: string) => void) | undefined} The browser tests set this callback to receive the game's state. */
  const probe = Reflect.get(globalThis, "farAcreProbe");
  const farAcre = {
    ...storage,
    ...network,
    ...friends,
    ...text,
    exchange,
    drawPicture,
    readAsset,
    listAssets,
    translation,
    download,
    copy,
    toggleFullScreen,
    hasShareSheet,
    canAskForNotifications,
    isHidden: () => document.hidden,
    probe,
    isProbed: () => probe !== undefined,
    width: () => stageSize.width,
    height: () => stageSize.height,
    today: () => Math.floor(Date.now() / 86_400_000),
    locale: () => navigator.language,
    prefersCalm: () => matchMedia("(prefers-reduced-motion)").matches,
    hasFinger: () => matchMedia("(pointer: coarse)").matches,
    canFillScreen: () => Boolean(document.fullscreenEnabled),
    folder: () => folder,
    homeServer: () => (isServed ? folder : undefined),
    fragment: () => location.hash.slice(1),
    visit: (/** @type {string} */ page) => location.assign(`${folder}/${page}`),
    takeFile: () => openedFileBytes,
    pickFile: () => filePicker.click(),
    crash: (/** @type {string} */ detail) => showFailure("crashed", detail),
  };
  Object.assign(globalThis, { farAcre });
}
