// Manages the tab's history. The game pushes a second entry, so that Back reaches the game instead of leaving the page.

/** @typedef {"first" | "second"} Entry */

/** @type {unknown} */
let savedValue = history.state?.kept;
let fragment = location.hash;
let gameHandlesBack = false;
let isReturning = false;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function writeEntry(method, entry = history.state?.entry ?? "first") {
  history[method]({ entry, kept: savedValue }, "", location.pathname + location.search + fragment);
}

export function savedInHistory() {
  return savedValue;
}

/** @param {unknown} value The value survives a reload of this tab. */
export function saveInHistory(value) {
  savedValue = value;
  writeEntry("replaceState");
}

/**
 * @param {string} newFragment A reload will open this URL fragment.
 * @param {boolean} handlesBack This is true if the game has a panel to close or a menu to open.
 */
export function updateAddress(newFragment, handlesBack) {
  const before = fragment;
  [fragment, gameHandlesBack] = [newFragment && `#${newFragment}`, handlesBack];
  if (fragment !== before || !history.state?.entry) writeEntry("replaceState");
  if (gameHandlesBack && !isReturning && history.state.entry === "first") writeEntry("pushState", "second");
}

/** @param {() => void} onBack */
export function watchHistory(onBack) {
  addEventListener("popstate", ({ state }) => {
    // If the game didn't make this entry, the player has followed another link to the same page.
    if (!state?.entry) return location.reload();
    writeEntry("replaceState");
    isReturning = state.entry === "first" && gameHandlesBack;
    if (isReturning) onBack();
    // Going forward keeps both entries. Pushing a new one wouldn't, because Chrome skips entries that are pushed without a tap.
    if (state.entry === "first") history.go(gameHandlesBack ? 1 : -1);
  });
}
