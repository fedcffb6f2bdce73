// Keeps the parts of a page that are marked `data-live` up to date, and drops second clicks. Every page works without it.

const REFRESH_INTERVAL_MS = 3000;
/** A tab that nobody has touched for this long stops asking. */
const IDLE_AFTER_MS = 30 * 60_000;

/** @type {HTMLElement[]} */
const parts = [...document.querySelectorAll("[data-live]")].filter((part) => part instanceof HTMLElement);
/**
 * Returns a part's markup without its forms' nonces, which differ every time that the page is sent.
 * @param {Element} part
 */
const contentOf = (part) => part.innerHTML.replaceAll(/name="nonce" value="\d+"/g, "");
/** Maps each part to its markup as the server last sent it. */
const sent = new Map(parts.map((part) => [part, contentOf(part)]));
let touchedAt = Date.now();

/** @param {string} address */
async function refresh(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    // A part is not replaced while it has keyboard focus, is being pressed, or shows a confirmation.
    if (!fresh || contentOf(fresh) === sent.get(part) || part.matches(":has(:focus-visible, .confirm[open]), :active")) continue;
    sent.set(part, contentOf(fresh));
    part.replaceChildren(...fresh.childNodes);
  }
}

/** @param {string} address */
async function keepFresh(address) {
  if (!document.hidden && Date.now() < touchedAt + IDLE_AFTER_MS) await refresh(address).catch(() => {});
  setTimeout(keepFresh, REFRESH_INTERVAL_MS, address);
}

for (const kind of ["pointermove", "pointerdown", "keydown", "focus"]) addEventListener(kind, () => (touchedAt = Date.now()));
if (parts[0]?.dataset.live) setTimeout(keepFresh, REFRESH_INTERVAL_MS, parts[0].dataset.live);

/**
 * The second half of a double click may land on the next page, where another button now lies under the pointer.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const [MAX_GAP_MS, MAX_DISTANCE, STORAGE_KEY] = [600, 16, "far-acre-click"];
  const isByPointer = event.detail > 0;
  if (!isByPointer || !(event.target instanceof Element) || !event.target.closest("form button")) return;
  if (event.detail > 1) return event.preventDefault();
  // A browser doesn't count a finger's taps across pages, so the last tap is kept in session storage.
  const [time, x, y] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[0, 0, 0]");
  if (Date.now() - time < MAX_GAP_MS && Math.hypot(event.screenX - x, event.screenY - y) < MAX_DISTANCE) event.preventDefault();
  else sessionStorage.setItem(STORAGE_KEY, JSON.stringify([Date.now(), event.screenX, event.screenY]));
}

addEventListener("click", dropSecondClick);
