// What scripts/split-app.sh puts before start.js.
declare const FIRST: string;
declare const REST: string;
declare function init(options: { module_or_path: string }): Promise<unknown>;
declare function initSync(): WebAssembly.Exports;
