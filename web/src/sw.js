// Caches the game for offline play. The page is fetched afresh whenever possible.
// Other files have content hashes in their names, so they come from the cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILE_URLS = "%FILES%".split(" ").map((name) => new URL(name, worker.location.href).href);
const PAGE_URL = new URL(".", worker.location.href).href;
// Several copies of the game may share an origin.
const CACHE_PREFIX = `far-acre ${PAGE_URL} `;
const CACHE_NAME = `${CACHE_PREFIX}%BUILD_HASH%`;

worker.addEventListener("install", (event) => {
  const files = [new Request(PAGE_URL, { cache: "no-cache" }), ...FILE_URLS];
  event.waitUntil(caches.open(CACHE_NAME).then((cache) => cache.addAll(files)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isStale = (/** @type {string} */ name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)))));
});

/** @param {string} url */
function fromCache(url) {
  return caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true });
}

/**
 * Fetches the page, and falls back to the cached copy if the host is unreachable, failing or slow.
 * @param {Request} request
 */
async function fetchPage(request) {
  const fresh = fetch(request).catch(() => Response.error());
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, 3000));
  const first = await Promise.race([fresh, timeout]);
  return first?.ok || first?.type === "opaqueredirect" ? first : ((await fromCache(PAGE_URL)) ?? fresh);
}

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (url === PAGE_URL) event.respondWith(fetchPage(event.request));
  else if (url === `${PAGE_URL}status`) event.respondWith(fetch(event.request).catch(() => new Response("null")));
  else if (FILE_URLS.includes(url)) event.respondWith(fromCache(url).then((file) => file ?? fetch(event.request)));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const focusGame = async () => (await worker.clients.matchAll({ type: "window", includeUncontrolled: true })).find(({ url }) => url.startsWith(`${PAGE_URL}#`))?.focus();
  event.waitUntil(focusGame());
});
