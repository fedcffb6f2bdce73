// The game's files, in local storage. Where that is blocked they are kept with the tab's history entry, which lasts
// through a reload. Each is the time of writing, a space, and the bytes in base 64.

const PREFIX = "far-acre/";

/** @returns {Storage | undefined} */
function openStorage() {
  try {
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return undefined;
  }
}

const storage = openStorage();
/** @type {Record<string, string>} */
const files = storage ?? { ...history.state };

export function isForgetful() {
  return !storage;
}

function keepWithTab() {
  if (!storage) history.replaceState(files, "");
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function read(name) {
  const kept = files[PREFIX + name];
  try {
    return kept === undefined ? undefined : Uint8Array.from(atob(kept.split(" ")[1] ?? ""), (letter) => letter.charCodeAt(0));
  } catch {
    // The game says what is wrong with an empty file.
    return new Uint8Array();
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {string | undefined} Why it couldn't be written. The old file is then as it was.
 */
export function write(name, bytes) {
  try {
    files[PREFIX + name] = `${Date.now()} ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
    keepWithTab();
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error);
  }
}

/** @param {string} name */
export function remove(name) {
  delete files[PREFIX + name];
  try {
    keepWithTab();
  } catch {
    // The next write brings the history entry up to date.
  }
}

/**
 * @param {string} folder
 * @returns {string} Names and ages in seconds, as JSON.
 */
export function list(folder) {
  const inside = Object.entries(files).filter(([key]) => key.startsWith(`${PREFIX}${folder}/`));
  const age = (/** @type {string} */ kept) => Math.max(Date.now() - parseInt(kept) || 0, 0) / 1000;
  return JSON.stringify(inside.map(([key, kept]) => [key.slice(PREFIX.length), age(kept)]));
}
