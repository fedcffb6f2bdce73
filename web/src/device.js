// Adapts the engine to the browser and the device: resolution, sound, keys, full screen and the wake lock.

import { showFailure } from "./loading_overlay.js";
import { canvas } from "./elements.js";

/** Every graphics card supports a canvas whose sides are this long. */
const MAX_CANVAS_SIDE_PIXELS = 4096;
const MAX_PIXEL_RATIO = 3;

function capPixelRatio() {
  const realRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const initialRatio = devicePixelRatio;
  const get = () => Math.min(realRatio?.() ?? initialRatio, MAX_PIXEL_RATIO, (MAX_CANVAS_SIDE_PIXELS - 1) / Math.max(innerWidth, innerHeight, 1));
  Object.defineProperty(window, "devicePixelRatio", { get });
  // If this property existed, the engine would measure the canvas in device pixels and ignore the cap.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** Resumes sound at each click or key, because browsers block it until the first one and the engine doesn't retry. */
function unlockSound() {
  if (!("AudioContext" in globalThis)) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const syncWithVisibility = () => contexts.forEach((context) => void (document.hidden ? context.suspend() : context.resume()).catch(() => {}));
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, syncWithVisibility, { capture: true });
  document.addEventListener("visibilitychange", syncWithVisibility);
}

export function prepareDevice() {
  capPixelRatio();
  unlockSound();
  canvas.addEventListener("keydown", (event) => {
    const isBrowserShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F(?!11)\d+$/.test(event.key);
    if (!isBrowserShortcut) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => showFailure("crashed", "The browser took the graphics card away."));
  document.addEventListener("visibilitychange", () => setWakeLock(wantsWakeLock));
}

/**
 * Tells the game which letter is on each key, where the browser knows. Elsewhere the game learns that as keys are pressed.
 * @param {unknown[]} pendingEvents
 */
export async function reportKeyboardLayout(pendingEvents) {
  /** @type {Map<string, string> | undefined} */
  const layout = await Reflect.get(navigator, "keyboard")?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((letter, key) => key.startsWith("Key") && [...letter].length === 1 && pendingEvents.push({ KeyLetter: [key, letter] }));
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

let wantsWakeLock = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/**
 * Keeps the screen on, or lets it sleep. A hidden page loses its lock, so this is called again when the page returns.
 * @param {boolean} wanted
 */
export function setWakeLock(wanted) {
  wantsWakeLock = wanted;
  void wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted && !document.hidden ? navigator.wakeLock?.request().catch(() => {}) : undefined;
}
