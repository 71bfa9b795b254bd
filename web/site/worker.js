// The service worker, which caches one version of the arcade for offline play.
// The build fills in the first three constants.
const VERSION = "$VERSION";
const FILES = "$FILES".split(" ");
/** These are kept only once a player has needed them. */
const OPTIONAL_FILES = "$OPTIONAL_FILES".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies at other paths of the same host keep caches of their own.
const PREFIX = `quarters ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const kept = await Promise.all(OPTIONAL_FILES.map((file) => caches.match(file)));
  const files = [...FILES, ...OPTIONAL_FILES.filter((_, index) => kept[index])];
  // A version that is deployed again must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // The page comes last, and marks the version as whole. It is fetched by name, since itch.io refuses
  // a folder's address. It is copied, since other hosts redirect, which a navigation would refuse.
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!page.ok) throw new Error(`index.html: HTTP ${page.status}`);
  await cache.put(".", new Response(await page.blob()));
}

/**
 * The versions that have downloaded whole, oldest first.
 * @returns {Promise<string[]>}
 */
async function cachedVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all(names.map((cacheName) => caches.match(".", { cacheName })));
  return names.filter((_, index) => pages[index]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  // A site's servers can change without a new version.
  if (request.url.endsWith("/online.json")) return fetch(request).catch(() => new Response("{}"));
  const isNavigation = request.mode === "navigate";
  const versions = await cachedVersions();
  // The newest version takes over only as a page starts, so two are never mixed. This does not wait
  // for the new worker, which a browser may hold back for minutes.
  if (isNavigation) {
    const outdated = versions.splice(0, versions.length - 1);
    await Promise.all(outdated.map((name) => caches.delete(name)));
  }
  const isPage = isNavigation && new URL(request.url).pathname.endsWith("/index.html");
  const cacheName = versions[0] ?? CACHE;
  const cached = await caches.match(isPage ? "." : request, { cacheName, ignoreSearch: true });
  return cached ?? fetch(request);
}

/** @param {string} file */
async function keep(file) {
  if (!OPTIONAL_FILES.includes(file)) return;
  for (const cacheName of await cachedVersions()) {
    if (!(await caches.match(file, { cacheName }))) await (await caches.open(cacheName)).add(file);
  }
}

worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
