// @ts-check
// Keeps one whole version of the tutor for use offline. Each build changes this file, and so replaces that version.

/// <reference lib="webworker" />
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
const FILES = "@FILES@".split(" ");
const PACKED = "DecompressionStream" in self ? ".gz" : "";
const GZIPPED = "@GZIPPED@".split(" ").map((file) => file + PACKED);
/** On a network that gives no page within so many milliseconds, the kept one is used. */
const PATIENCE = 3000;

// Several copies of the tutor may share a host, and so its caches.
const family = `chess-tutor ${worker.registration.scope} `;
const cacheName = family + APP;

async function keepThisVersion() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(APP)) throw new Error("the page is of another version");
  const cache = await caches.open(cacheName);
  await cache.addAll([...FILES, ...GZIPPED]);
  await Promise.all((await languagesInUse()).map(keepLanguage));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} The tags of those that earlier versions have kept. */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return files.flat().flatMap(({ url }) => url.match(/\/languages\/([\w-]+)\.txt/)?.[1] ?? []);
}

/** @param {string} tag */
async function keepLanguage(tag) {
  const [cache, path] = [await caches.open(cacheName), `${APP}/languages/${tag}.txt${PACKED}`];
  // Without it, the tutor still works offline in English.
  if (!(await cache.match(path))) await cache.add(path).catch(() => {});
}

async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page if it can be had, since that names the newest version.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, tooLate]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  return (await caches.match("./", { cacheName })) ?? fresh;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(String(event.data))));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const isOurPage = request.mode === "navigate" && path === new URL(worker.registration.scope).pathname;
  if (request.method === "GET") event.respondWith(isOurPage ? page(request) : file(request));
});
