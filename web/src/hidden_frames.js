// Keeps the game's frames going in a hidden tab while it is at an online table, so that its player stays in their seat.
// A hidden tab gets no animation frames and few timers, but a worker's messages still reach it.

/** @type {Map<number, FrameRequestCallback>} */
const pendingFrames = new Map();
/** @type {Worker | undefined} */
let ticker;
let isOnline = false;

function runPendingFrames() {
  for (const [id, callback] of [...pendingFrames]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
}

function startOrStopTicker() {
  if (isOnline && document.hidden) ticker ??= Object.assign(new Worker("./ticker.js"), { onmessage: runPendingFrames });
  else ticker = void ticker?.terminate();
}

export function installHiddenFrames() {
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => pendingFrames.delete(id) && callback(time));
    pendingFrames.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => pendingFrames.delete(id) && cancel(id);
  document.addEventListener("visibilitychange", startOrStopTicker);
}

/** @param {boolean} value */
export function setOnline(value) {
  isOnline = value;
  startOrStopTicker();
}
