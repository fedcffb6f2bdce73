// What the game may ask of the page. `game/client/src/platform/browser/page.rs` is the other side.

import { copy, picker, showButtons, watchButtons } from "./buttons.js";
import { fail, lift, speak } from "./curtain.js";
import { holdAwake, toggleFullScreen } from "./device.js";
import { canvas, element, stage } from "./elements.js";
import { showFields } from "./fields.js";
import { showAddress, watchHistory } from "./history.js";
import * as network from "./network.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Shown
 * @property {import("./fields.js").Spot[]} fields
 * @property {import("./buttons.js").ButtonSpot[]} buttons
 * @property {boolean} takesBack Whether the browser's Back is the game's to answer.
 * @property {string[]} announcements
 * @property {string} fragment Where a reload should lead.
 * @property {string} language
 * @property {boolean} isPlaying
 * @property {boolean} hasKeys
 */

/** That of the longest download of everything. The game has lower limits for other files. */
const LONGEST_FILE = 256 << 20;
const MOST_LINES_SPOKEN = 20;
/** The engine has drawn something by then. */
const FIRST_FRAMES = 3;

const voice = element("voice", HTMLElement);
/** @type {unknown[]} */
const news = [];
/** @type {Shown | undefined} */
let last;
let frames = 0;
let offered = new Uint8Array();

/** @param {string} text */
function announce(text) {
  voice.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (voice.childElementCount > MOST_LINES_SPOKEN) voice.firstElementChild?.remove();
}

/** @param {string} json */
function exchange(json) {
  /** @type {Shown} */
  const shown = JSON.parse(json);
  if (++frames === FIRST_FRAMES) {
    lift();
    canvas.focus();
    performance.mark("far-acre-shown");
  }
  showFields(shown.fields, shown.hasKeys, news);
  showButtons(shown.buttons);
  shown.announcements.filter((text) => !last?.announcements.includes(text)).forEach(announce);
  showAddress(shown.fragment, shown.takesBack);
  if (shown.language !== last?.language) speak(shown.language);
  if (shown.isPlaying !== last?.isPlaying) holdAwake(shown.isPlaying);
  last = shown;
  // What is typed after a press waits a frame, so that the press acts on the text as it stood.
  const press = news.findIndex((item) => Object.hasOwn(Object(item), "Press"));
  return JSON.stringify(news.splice(0, press < 0 ? news.length : press + 1));
}

/** @param {File | undefined} file */
async function offer(file) {
  if (!file) return;
  const isTooLong = file.size > LONGEST_FILE;
  offered = new Uint8Array(isTooLong ? new ArrayBuffer(0) : await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  news.push({ File: { name: file.name, is_too_long: isTooLong } });
  picker.value = "";
}

/**
 * `#result=HASH` stands for the replay that this page's server keeps of that game. One that is gone opens as an empty file.
 * @param {string} hash
 */
async function offerResult(hash) {
  showAddress("", false);
  const response = await fetch(`results/${hash}/replay`).catch(() => Response.error());
  await offer(new File(response.ok ? [await response.blob()] : [], `far-acre-${hash}.faracre`));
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

/** @param {boolean} isServed Whether a Far Acre server sent this page. */
export async function connect(isServed) {
  await storage.load((cause) => news.push({ NotStored: cause }));
  const folder = new URL(".", location.href).href.slice(0, -1);
  const lookAway = () => news.length === 0 && news.push("LookedAway");
  document.addEventListener("visibilitychange", lookAway);
  matchMedia("(orientation: portrait)").addEventListener("change", ({ matches }) => matches && lookAway());
  watchHistory(() => news.push({ Press: "Back" }));
  watchButtons(news);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void offer(event.dataTransfer?.files[0]);
  });
  picker.onchange = () => offer(picker.files?.[0]);
  const [, result] = location.hash.match(/^#result=(\w+)$/) ?? [];
  if (result) void offerResult(result);

  /** @type {((state: string) => void) | undefined} The browser tests' way to see what is on show. */
  const probe = Reflect.get(globalThis, "farAcreProbe");
  const farAcre = {
    ...storage,
    ...network,
    exchange,
    download,
    copy,
    toggleFullScreen,
    probe,
    isProbed: () => probe !== undefined,
    width: () => stage.clientWidth,
    height: () => stage.clientHeight,
    today: () => Math.floor(Date.now() / 86_400_000),
    locale: () => navigator.language,
    prefersCalm: () => matchMedia("(prefers-reduced-motion)").matches,
    hasFinger: () => matchMedia("(pointer: coarse)").matches,
    canFillScreen: () => Boolean(document.fullscreenEnabled),
    folder: () => folder,
    homeServer: () => (isServed ? folder : undefined),
    fragment: () => location.hash.slice(1),
    visit: (/** @type {string} */ page) => location.assign(`${folder}/${page}`),
    takeFile: () => offered,
    pickFile: () => picker.click(),
    crash: (/** @type {string} */ detail) => fail("crashed", detail),
  };
  Object.assign(globalThis, { farAcre });
}
