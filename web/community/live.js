// Keeps the parts of a page that are marked `data-live` up to date. Every page works without it.

const EVERY = 3000;
/** A tab that nobody has touched for this long stops asking. */
const IDLE_AFTER = 30 * 60_000;

/** @type {HTMLElement[]} */
const parts = [...document.querySelectorAll("[data-live]")].filter((part) => part instanceof HTMLElement);
/** As the server last sent each. */
const sent = new Map(parts.map((part) => [part, part.innerHTML]));
let touchedAt = Date.now();

/** @param {string} address */
async function refresh(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    // Nothing is pulled from under the keyboard, or from under a press.
    if (!fresh || fresh.innerHTML === sent.get(part) || part.matches(":has(:focus-visible), :active")) continue;
    sent.set(part, fresh.innerHTML);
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
