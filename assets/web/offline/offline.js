// The service worker, which keeps one whole version of the game for playing offline.
//
// Every file but the page lies in a folder that is named after its contents, and the page names
// one folder. So whichever page is loaded, old or new, its files all belong together.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// assets/web/build.sh fills these in.
const FOLDER = "VERSION_FOLDER/";
const GAME_FILES = "GAME_FILE_NAMES".split(" ").map((name) => FOLDER + name);

/** Several copies of the site may share an origin, and so its caches. */
const OURS = `splatank ${worker.registration.scope} `;
const CACHE = OURS + FOLDER;
const PAGE = "./";
const MANIFEST = "manifest.json";
/** A network that is slower than this is as good as none. */
const PATIENCE_MILLISECONDS = 4000;

/** If any part fails, the version before stays in use. */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(FOLDER)) throw new Error("the site is changing");
  const cache = await caches.open(CACHE);
  await cache.addAll([...GAME_FILES, MANIFEST]);
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * From the network if it can be had, and otherwise as it was kept.
 * @param {string} name
 */
async function newest(name) {
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
  const fresh = await fetch(name, options).catch(() => undefined);
  return (fresh?.ok ? fresh : await caches.match(name, { cacheName: CACHE })) ?? Response.error();
}

/**
 * The playground's files are kept when they are first used.
 * @param {Request} request
 */
async function file(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const fresh = await fetch(request);
  // With no room for it, it is only fetched again.
  if (fresh.ok) cache.put(request, fresh.clone()).catch(() => {});
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(worker.registration.scope.length).replace(/[?#].*/s, "");
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(newest(PAGE));
  else if (path === MANIFEST) event.respondWith(newest(MANIFEST));
  else if (path.startsWith(FOLDER)) event.respondWith(file(event.request));
});
