// Fetches the game's pictures, scores and campaign planets. The packer joins them into packs, so that a player downloads
// only the title screen's before the game starts, and a climate's only when it is needed.

const START_PACK = "./start.pack.json";
const GAME_PACK = "./game.pack.json";
/** @type {Record<string, string>} */
const CLIMATE_PACKS = { ice: "./ice.pack.json", jungle: "./jungle.pack.json", volcanic: "./volcanic.pack.json" };
const RETRY_AFTER_MS = 5000;
/** The service worker caches the other packs with the rest of the game. Several copies of the game may share an origin. */
const CLIMATE_CACHE = `far-acre-climates ${new URL(".", location.href)}`;

/** @type {Map<string, string>} */
const files = new Map();
/** @type {Set<string>} These packs have come, are on their way, or have only just failed. */
const requested = new Set();

/**
 * Fetches a climate's pack, and keeps it for offline play in place of any older one.
 * @param {string} url
 */
async function fetchAndKeep(url) {
  // Only a secure context has caches, and a private window may refuse them.
  const cache = await globalThis.caches?.open(CLIMATE_CACHE).catch(() => undefined);
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok && cache) {
    const current = Object.values(CLIMATE_PACKS).map((pack) => new URL(pack, location.href).href);
    await Promise.all((await cache.keys()).filter((old) => !current.includes(old.url)).map((old) => cache.delete(old)));
    await cache.put(url, response.clone()).catch(() => {});
  }
  return response;
}

/** @param {string} url */
async function loadPack(url) {
  const response = await (Object.values(CLIMATE_PACKS).includes(url) ? fetchAndKeep(url) : fetch(url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  Object.entries(await response.json()).forEach(([path, text]) => files.set(path, text));
}

/** @param {string} url */
function requestPack(url) {
  if (requested.has(url)) return;
  requested.add(url);
  loadPack(url).catch(() => setTimeout(() => requested.delete(url), RETRY_AFTER_MS));
}

/** @param {string} path */
function requestPackHolding(path) {
  const [top, climate = ""] = path.split("/");
  requestPack((top === "climates" && CLIMATE_PACKS[climate]) || GAME_PACK);
}

export const fetchStartAssets = () => loadPack(START_PACK);
export const fetchGameAssets = () => requestPack(GAME_PACK);

/** @param {string} path */
export function readAsset(path) {
  if (!files.has(path)) requestPackHolding(path);
  return files.get(path);
}

/** @param {string} folder */
export function listAssets(folder) {
  requestPackHolding(folder);
  return [...files.keys()].filter((path) => path.startsWith(`${folder}/`)).sort().join("\n");
}
