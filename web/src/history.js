// The tab's history. The game stands on a second entry of its own, so that Back reaches the game and not the page before.

/** @typedef {"first" | "second"} Entry */

/** @type {unknown} */
let kept = history.state?.kept;
let fragment = location.hash;
let takesBack = false;
let isReturning = false;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function record(method, entry = history.state?.entry ?? "first") {
  history[method]({ entry, kept }, "", location.pathname + location.search + fragment);
}

export function keptWithTab() {
  return kept;
}

/** @param {unknown} value What a reload should find again. */
export function keepWithTab(value) {
  kept = value;
  record("replaceState");
}

/**
 * @param {string} wanted Where a reload should lead.
 * @param {boolean} hasWayBack Whether the game has a panel to close or a menu to open.
 */
export function showAddress(wanted, hasWayBack) {
  const before = fragment;
  [fragment, takesBack] = [wanted && `#${wanted}`, hasWayBack];
  if (fragment !== before || !history.state?.entry) record("replaceState");
  if (takesBack && !isReturning && history.state.entry === "first") record("pushState", "second");
}

/** @param {() => void} onBack */
export function watchHistory(onBack) {
  addEventListener("popstate", ({ state }) => {
    // An entry that the game didn't make is another link to this same page.
    if (!state?.entry) return location.reload();
    record("replaceState");
    isReturning = state.entry === "first" && takesBack;
    if (isReturning) onBack();
    // Going forward again keeps both entries, whereas Chrome skips one that is pushed without a tap.
    if (state.entry === "first") history.go(takesBack ? 1 : -1);
  });
}
