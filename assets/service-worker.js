// Keeps one whole release for use without a network. The build writes RELEASE and FILES above this line.
//
// A new release takes over as soon as it is stored, but only pages opened afterwards see it. A page that is already
// open goes on with its own files, whose names no other release shares.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the site on this origin have caches of their own.
const PREFIX = `fourfold ${scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = `${scope}index.html`;

/** Stores all of the release or none of it: a file from another release, as during an upload, fails its hash. */
async function store() {
  const requests = Object.entries(FILES).map(([name, integrity]) => {
    const neverChanges = /-[0-9a-f]{8,}/.test(name);
    return new Request(name, { integrity, cache: neverChanges ? "default" : "reload" });
  });
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

/** @param {Request} request */
async function page(request) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser refuses a redirected response for a page.
  return stored ? new Response(stored.body, { headers: { "content-type": "text/html; charset=utf-8" } }) : fetch(request);
}

/** @param {Request} request */
async function file(request) {
  const options = { ignoreVary: true };
  const stored = (await caches.match(request, { ...options, cacheName: CACHE })) ?? (await caches.match(request, options));
  return stored ?? fetch(request);
}

/**
 * Drops the other releases, if the page just opened is the only one.
 * @param {string} opened
 */
async function tidy(opened) {
  await worker.clients.get(opened);
  const [pages, names] = await Promise.all([worker.clients.matchAll(), caches.keys()]);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some(({ id }) => id !== opened)) return;
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode !== "navigate") return event.respondWith(file(request));
  if (![scope, PAGE].includes(request.url.split(/[?#]/)[0])) return;
  event.respondWith(page(request));
  event.waitUntil(tidy(event.resultingClientId));
});
