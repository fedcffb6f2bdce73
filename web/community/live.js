// Keeps the parts of a page that are marked `data-live` up to date, and drops second clicks. Every page works without it.

const EVERY = 3000;
/** A tab that nobody has touched for this long stops asking. */
const IDLE_AFTER = 30 * 60_000;

/** @type {HTMLElement[]} */
const parts = [...document.querySelectorAll("[data-live]")].filter((part) => part instanceof HTMLElement);
/**
 * A part's markup, without the number in each form that differs every time that the page is sent.
 * @param {Element} part
 */
const contentOf = (part) => part.innerHTML.replaceAll(/name="nonce" value="\d+"/g, "");
/** As the server last sent each. */
const sent = new Map(parts.map((part) => [part, contentOf(part)]));
let touchedAt = Date.now();

/** @param {string} address */
async function refresh(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    // Nothing is pulled from under the keyboard, from under a press, or from under a question.
    if (!fresh || contentOf(fresh) === sent.get(part) || part.matches(":has(:focus-visible, .confirm[open]), :active")) continue;
    sent.set(part, contentOf(fresh));
    part.replaceChildren(...fresh.childNodes);
  }
}

/** @param {string} address */
async function keepFresh(address) {
  if (!document.hidden && Date.now() < touchedAt + IDLE_AFTER) await refresh(address).catch(() => {});
  setTimeout(keepFresh, EVERY, address);
}

for (const kind of ["pointermove", "pointerdown", "keydown", "focus"]) addEventListener(kind, () => (touchedAt = Date.now()));
if (parts[0]?.dataset.live) setTimeout(keepFresh, EVERY, parts[0].dataset.live);

/**
 * The second half of a double click may land on the next page, where another button now lies under the pointer.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const [LONGEST_GAP, NEAR, KEY] = [600, 16, "far-acre-click"];
  const isByPointer = event.detail > 0;
  if (!isByPointer || !(event.target instanceof Element) || !event.target.closest("form button")) return;
  if (event.detail > 1) return event.preventDefault();
  // A finger's taps aren't counted across pages.
  const [time, x, y] = JSON.parse(sessionStorage.getItem(KEY) ?? "[0, 0, 0]");
  if (Date.now() - time < LONGEST_GAP && Math.hypot(event.screenX - x, event.screenY - y) < NEAR) event.preventDefault();
  else sessionStorage.setItem(KEY, JSON.stringify([Date.now(), event.screenX, event.screenY]));
}

addEventListener("click", dropSecondClick);
