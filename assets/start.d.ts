// What scripts/split-app.sh puts before start.js.
/** The address of each part of the Wasm begins with this. */
declare const APP: string;
declare const PARTS: string[];
declare function init(options: { module_or_path: string }): Promise<unknown>;
declare function initSync(): WebAssembly.Exports;
