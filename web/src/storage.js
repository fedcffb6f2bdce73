// The game's files, in IndexedDB. The game can't wait for an answer, so all are read at the start and written behind.
// Where storage is blocked they are kept with the tab's history entry, which lasts through a reload.

import { keepWithTab, keptWithTab } from "./history.js";

/** @typedef {{ bytes: Uint8Array, writtenAt: number }} KeptFile */
/** @typedef {Map<string, KeptFile | undefined>} Changes A name with no file has been removed. */

const DATABASE = "far-acre";
const STORE = "files";
/** The first release kept each file in local storage under this prefix. */
const LOCAL_PREFIX = "far-acre/";

/** @type {Map<string, KeptFile>} */
const files = new Map();
/** @type {Changes} */
let unwritten = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {string | undefined} Why the last write failed. */
let failure;
/** @type {(cause: string) => void} */
let reportFailure = () => {};
let isPromised = false;
let hasAskedForPromise = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/** @param {Changes} changes */
function apply(changes) {
  changes.forEach((file, name) => (file ? files.set(name, file) : files.delete(name)));
}

/**
 * @param {string} kept The time of writing, a space, and the bytes in base 64.
 * @returns {KeptFile}
 */
function decode(kept) {
  const [time, letters = ""] = kept.split(" ");
  try {
    return { bytes: Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0)), writtenAt: Number(time) || 0 };
  } catch {
    // The game says what is wrong with an empty file.
    return { bytes: new Uint8Array(), writtenAt: 0 };
  }
}

/** @returns {Map<string, KeptFile>} */
function inLocalStorage() {
  /** @type {Record<string, string>} */
  const entries = { ...history.state };
  try {
    Object.assign(entries, localStorage);
  } catch {
    // Storage is blocked, so there is nothing in it.
  }
  const ours = Object.entries(entries).filter(([key]) => key.startsWith(LOCAL_PREFIX));
  return new Map(ours.map(([key, kept]) => [key.slice(LOCAL_PREFIX.length), decode(kept)]));
}

/** @param {(cause: string) => void} onFailure */
export async function load(onFailure) {
  reportFailure = onFailure;
  try {
    const opened = await openDatabase();
    const store = opened.transaction(STORE).objectStore(STORE);
    const [names, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => files.set(String(name), contents[index]));
    database = opened;
    otherTabs = Object.assign(new BroadcastChannel(DATABASE), { onmessage: (/** @type {MessageEvent} */ { data }) => apply(data) });
    isPromised = (await navigator.storage?.persisted?.()) ?? false;
  } catch {
    // The tab keeps the files instead.
  }
  const earlier = inLocalStorage();
  for (const [name, file] of [...earlier, .../** @type {Map<string, KeptFile>} */ (keptWithTab() ?? new Map())]) {
    if (file.writtenAt >= (files.get(name)?.writtenAt ?? 0)) apply(unwritten.set(name, file));
  }
  if ((await flush()) && database) earlier.forEach((_, name) => localStorage.removeItem(LOCAL_PREFIX + name));
}

/**
 * One transaction, so that an autosave can't be removed unless its replay is written.
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
function commit(database, changes) {
  const transaction = database.transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  changes.forEach((file, name) => (file ? store.put(file, name) : store.delete(name)));
  transaction.commit?.();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** What fails is tried again with the next change. Gives whether all is written. */
async function flush() {
  const changes = unwritten;
  if (changes.size === 0) return true;
  unwritten = new Map();
  try {
    // Safari drops the connection of a tab that has been in the background.
    if (database && failure) database = await openDatabase();
    if (database) await commit(database, changes);
    else keepWithTab(files);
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
 * @param {KeptFile | undefined} file
 */
function change(name, file) {
  apply(unwritten.set(name, file));
  queueMicrotask(flush);
}

/** Some browsers put the question to the player, so it waits until there is a game to keep. */
async function askForPromise() {
  hasAskedForPromise = true;
  isPromised ||= (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function isForgetful() {
  return !database;
}

export function isLasting() {
  return isPromised;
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
 * @returns {string | undefined} Why writes are failing, if they are.
 */
export function write(name, bytes) {
  change(name, { bytes: bytes.slice(), writtenAt: Date.now() });
  if (database && !hasAskedForPromise && /^(saves|replays)\//.test(name)) void askForPromise();
  return failure;
}

/** @param {string} name */
export function remove(name) {
  change(name, undefined);
}

/**
 * @param {string} folder
 * @returns {string} Names and ages in seconds, as JSON.
 */
export function list(folder) {
  const inside = [...files].filter(([name]) => name.startsWith(`${folder}/`));
  return JSON.stringify(inside.map(([name, { writtenAt }]) => [name, Math.max(Date.now() - writtenAt, 0) / 1000]));
}
