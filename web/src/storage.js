// Stores the game's files in IndexedDB. The game can't wait, so all files are read at the start, and writes happen in the background.
// If storage is blocked, the files are kept in the tab's history entry, which survives a reload.

import { saveInHistory, savedInHistory } from "./history.js";
import { completionOf, resultOf } from "./indexed_db.js";

/** @typedef {{ bytes: Uint8Array, writtenAt: number }} StoredFile */
/** @typedef {Map<string, StoredFile | undefined>} Changes A name that maps to undefined marks a removed file. */

const DATABASE_NAME = "far-acre";
const STORE_NAME = "files";
/** The first release kept each file in local storage under this prefix. */
const LEGACY_KEY_PREFIX = "far-acre/";

/** @type {Map<string, StoredFile>} */
const files = new Map();
/** @type {Changes} */
let unwritten = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {string | undefined} This says why the last write failed, if it did. */
let failure;
/** @type {(cause: string) => void} */
let reportFailure = () => {};
let isPersistent = false;
let hasRequestedPersistence = false;

function openDatabase() {
  const request = indexedDB.open(DATABASE_NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
  return resultOf(request);
}

/** @param {Changes} changes */
function applyInMemory(changes) {
  changes.forEach((file, name) => (file ? files.set(name, file) : files.delete(name)));
}

/**
 * @param {string} encoded The text holds the time of writing, a space, and the bytes in base 64.
 * @returns {StoredFile}
 */
function decodeLegacyFile(encoded) {
  const [time, base64 = ""] = encoded.split(" ");
  try {
    return { bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)), writtenAt: Number(time) || 0 };
  } catch {
    // A damaged entry becomes an empty file, which the game reports as unreadable.
    return { bytes: new Uint8Array(), writtenAt: 0 };
  }
}

/** @returns {Map<string, StoredFile>} */
function readLegacyFiles() {
  /** @type {Record<string, string>} */
  const entries = { ...history.state };
  try {
    Object.assign(entries, localStorage);
  } catch {
    // Storage is blocked, so there is nothing in it.
  }
  const ours = Object.entries(entries).filter(([key]) => key.startsWith(LEGACY_KEY_PREFIX));
  return new Map(ours.map(([key, encoded]) => [key.slice(LEGACY_KEY_PREFIX.length), decodeLegacyFile(encoded)]));
}

/** @param {(cause: string) => void} onFailure */
export async function load(onFailure) {
  reportFailure = onFailure;
  try {
    const opened = await openDatabase();
    const store = opened.transaction(STORE_NAME).objectStore(STORE_NAME);
    const [names, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => files.set(String(name), contents[index]));
    database = opened;
    otherTabs = Object.assign(new BroadcastChannel(DATABASE_NAME), { onmessage: (/** @type {MessageEvent} */ { data }) => applyInMemory(data) });
    isPersistent = (await navigator.storage?.persisted?.()) ?? false;
  } catch {
    // IndexedDB is unavailable, so the tab's history entry will hold the files.
  }
  const legacyFiles = readLegacyFiles();
  for (const [name, file] of [...legacyFiles, .../** @type {Map<string, StoredFile>} */ (savedInHistory() ?? new Map())]) {
    if (file.writtenAt >= (files.get(name)?.writtenAt ?? 0)) applyInMemory(unwritten.set(name, file));
  }
  if ((await flush()) && database) legacyFiles.forEach((_, name) => localStorage.removeItem(LEGACY_KEY_PREFIX + name));
}

/**
 * Writes all changes in one transaction, so that an autosave can't be removed unless its replay is written.
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
function commit(database, changes) {
  const transaction = database.transaction(STORE_NAME, "readwrite");
  const store = transaction.objectStore(STORE_NAME);
  changes.forEach((file, name) => (file ? store.put(file, name) : store.delete(name)));
  transaction.commit?.();
  return completionOf(transaction);
}

/** Writes the pending changes, and returns whether it succeeded. Failed writes are retried with the next change. */
async function flush() {
  const changes = unwritten;
  if (changes.size === 0) return true;
  unwritten = new Map();
  try {
    // Safari drops the connection of a tab that has been in the background.
    if (database && failure) database = await openDatabase();
    if (database) await commit(database, changes);
    else saveInHistory(files);
    otherTabs?.postMessage(changes);
    failure = undefined;
  } catch (error) {
    changes.forEach((_, name) => unwritten.set(name, files.get(name)));
    const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error);
    if (!failure) reportFailure(cause);
    failure = cause;
  }
  return !failure;
}

/**
 * @param {string} name
 * @param {StoredFile | undefined} file
 */
function queueChange(name, file) {
  applyInMemory(unwritten.set(name, file));
  queueMicrotask(flush);
}

/** Some browsers prompt the player for this, so it is called only once there is a game to keep. */
async function requestPersistence() {
  hasRequestedPersistence = true;
  isPersistent ||= (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Tells whether files last only as long as the tab. */
export function isForgetful() {
  return !database;
}

/** Tells whether the browser has promised not to clear the files by itself. */
export function isLasting() {
  return isPersistent;
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function read(name) {
  return files.get(name)?.bytes;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {string | undefined} The result says why writes are failing, if they are.
 */
export function write(name, bytes) {
  queueChange(name, { bytes: bytes.slice(), writtenAt: Date.now() });
  if (database && !hasRequestedPersistence && /^(saves|replays)\//.test(name)) void requestPersistence();
  return failure;
}

/** @param {string} name */
export function remove(name) {
  queueChange(name, undefined);
}

/**
 * @param {string} folder
 * @returns {string} The JSON lists each file's name and its age in seconds.
 */
export function list(folder) {
  const inside = [...files].filter(([name]) => name.startsWith(`${folder}/`));
  return JSON.stringify(inside.map(([name, { writtenAt }]) => [name, Math.max(Date.now() - writtenAt, 0) / 1000]));
}
