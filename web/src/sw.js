// Keeps the game for playing offline. The page is asked for afresh whenever it can be; the rest is named by its content.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "%FILES%".split(" ").map((name) => new URL(name, worker.location.href).href);
const PAGE = new URL(".", worker.location.href).href;
// Several copies of the game may share an origin.
const FAMILY = `far-acre ${PAGE} `;
const CACHE = `${FAMILY}%EDITION%`;

worker.addEventListener("install", (event) => {
  const files = [new Request(PAGE, { cache: "no-cache" }), ...FILES];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(files)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isStale = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)))));
});

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/**
 * The kept page stands in for a host that is out of reach, failing or slow.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request).catch(() => Response.error());
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, 3000));
  const first = await Promise.race([fresh, patience]);
  return first?.ok || first?.type === "opaqueredirect" ? first : ((await kept(PAGE)) ?? fresh);
}

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (url === PAGE) event.respondWith(page(event.request));
  else if (url === `${PAGE}status`) event.respondWith(fetch(event.request).catch(() => new Response("null")));
  else if (FILES.includes(url)) event.respondWith(kept(url).then((file) => file ?? fetch(event.request)));
});
