// Fits the engine to the browser and the device: pixels, sound, keys, full screen and the wake lock.

import { fail } from "./curtain.js";
import { canvas } from "./elements.js";

/** The longest side that every graphics card takes. */
const MOST_PIXELS = 4096;
const MOST_RATIO = 3;

function capPixels() {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const first = devicePixelRatio;
  const get = () => Math.min(real?.() ?? first, MOST_RATIO, (MOST_PIXELS - 1) / Math.max(innerWidth, innerHeight, 1));
  Object.defineProperty(window, "devicePixelRatio", { get });
  // With this the engine would measure the canvas in the device's own pixels, past the cap.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** A browser keeps sound back until a click, and the engine doesn't ask again. */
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
  const follow = () => contexts.forEach((context) => void (document.hidden ? context.suspend() : context.resume()).catch(() => {}));
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, follow, { capture: true });
  document.addEventListener("visibilitychange", follow);
}

export function prepareDevice() {
  capPixels();
  unlockSound();
  canvas.addEventListener("keydown", (event) => {
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F(?!11)\d+)$/.test(event.key);
    if (!isTheBrowsers) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => fail("crashed", "The browser took the graphics card away."));
  document.addEventListener("visibilitychange", () => holdAwake(wantsWake));
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

let wantsWake = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/**
 * A hidden page loses its lock, so it is asked for again on return.
 * @param {boolean} wanted
 */
export function holdAwake(wanted) {
  wantsWake = wanted;
  void wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted && !document.hidden ? navigator.wakeLock?.request().catch(() => {}) : undefined;
}
