// Keeps one version of the arcade for offline play. The build fills in the first two constants.
const VERSION = "$VERSION";
const FILES = "$FILES".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies at other paths of the same host keep caches of their own.
const PREFIX = `quarters ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  // A version that is put back must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([".", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

/**
 * The versions that have downloaded whole, oldest first.
 * @returns {Promise<string[]>}
 */
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all(names.map((cacheName) => caches.match(".", { cacheName })));
  return names.filter((_, index) => pages[index]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  // A site's servers can change without a new version.
  if (request.url.endsWith("/online.json")) return fetch(request).catch(() => new Response("{}"));
  const isStart = request.mode === "navigate";
  const held = await versions();
  // The newest version takes over only as a page starts, so two are never mixed. This does not wait
  // for the new worker, which a browser may hold back for minutes.
  if (isStart) await Promise.all(held.splice(0, held.length - 1).map((old) => caches.delete(old)));
  const isPage = isStart && new URL(request.url).pathname.endsWith("/index.html");
  const cacheName = held[0] ?? CACHE;
  const kept = await caches.match(isPage ? "." : request, { cacheName, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
