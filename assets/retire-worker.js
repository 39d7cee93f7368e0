// Stands in for the service worker during development, and removes one that a release left at the same address.

addEventListener("install", () => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  worker.skipWaiting();
  worker.registration.unregister();
});
