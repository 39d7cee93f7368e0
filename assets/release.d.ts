// What scripts/finish-site.sh writes at the top of the service worker.

/** Changes whenever any file does. */
declare const RELEASE: string;
/** The address of each file of the release, and its hash. */
declare const FILES: Record<string, string>;
