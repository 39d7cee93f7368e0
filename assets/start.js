// Starts an app whose Wasm is in parts (scripts/parts.txt). Those that the address needs come first, and the others
// follow straight after. Until a part has come, a placeholder stands in for each of its functions.

/** Addresses that the first part can open alone. */
const PLAIN = /^(#\/?((table|rates)(\?((tp|fp|fn|tn|sensitivity|specificity|prevalence|example|lang)=[^&]*&?)*)?)?)?$/;

/**
 * What each screen needs besides the first part and `shared`.
 * @type {Record<string, string[]>}
 */
const NEEDS = {
  table: [],
  rates: [],
  matrix: ["matrix", "paste"],
  file: ["file", "matrix", "cutoff"],
  cutoff: ["cutoff"],
  practice: ["practice"],
  rebuild: ["study"],
  combine: ["study"],
  compare: ["study"],
  plan: ["study"],
};

function isStored() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    // Plain HTTP, a sandboxed frame or a private window.
    return false;
  }
}

/** @param {string} address */
function partsToOpen(address) {
  // A stored site has nothing to download, and may have no network for a blocking request.
  if (isStored()) return PARTS;
  if (PLAIN.test(address)) return [];
  const screen = Object.keys(NEEDS).find((name) => address.startsWith(`#/${name}`));
  return screen ? ["shared", ...NEEDS[screen]] : PARTS;
}

/** @type {Record<string, WebAssembly.Module>} */
const compiled = {};
/** @type {Record<string, WebAssembly.Table>} */
const tables = {};

/** @type {Record<string, Promise<unknown>>} */
const downloads = {};

/**
 * Starts a part's download, unless one is under way or has succeeded.
 * @param {string} part
 */
function fetchPart(part) {
  const download = async () => {
    const bytes = await (await fetch(`${APP}_${part}.wasm`)).arrayBuffer();
    compiled[part] ??= await WebAssembly.compile(bytes);
  };
  return compiled[part] ? Promise.resolve() : (downloads[part] ??= download().finally(() => delete downloads[part]));
}

/**
 * For any other step that is quicker than the download, such as a paste.
 * Wasm cannot wait for a promise, so this request blocks.
 * @param {string} part
 */
function fetchPartNow(part) {
  const request = new XMLHttpRequest();
  request.open("GET", `${APP}_${part}.wasm`, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0)));
}

/**
 * Puts a part's functions in the place of their placeholders, and returns the table that holds them.
 * @param {string} part
 */
function join(part) {
  if (tables[part]) return tables[part];
  const [primary, module] = [initSync(), (compiled[part] ??= fetchPartNow(part))];
  new WebAssembly.Instance(module, { primary });
  // Each part has a table of its own, which is the first that it imports.
  const [{ name }] = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "table");
  return (tables[part] = /** @type {WebAssembly.Table} */ (primary[name]));
}

/**
 * @param {string} part
 * @param {string} slot
 */
function placeholder(part, slot) {
  return (/** @type {unknown[]} */ ...values) => {
    let table;
    try {
      table = join(part);
    } catch (cause) {
      // The app has stopped in the middle of a step, as it does in a panic.
      throw new WebAssembly.RuntimeError(String(cause));
    }
    return table.get(Number(slot))(...values);
  };
}

const placeholders = PARTS.map((part) => [part, new Proxy({}, { get: (_, slot) => placeholder(part, String(slot)) })]);
Object.assign(globalThis, { placeholders: Object.fromEntries(placeholders) });

/** @type {HTMLElement | undefined} */
let awaited;

/**
 * Holds back a click on a tab or on Share until its code has come, so that the page neither blocks nor stops.
 * @param {MouseEvent} event
 */
async function clickWhenLoaded(event) {
  const control = /** @type {HTMLElement} */ (event.target).closest("nav a, [aria-haspopup=dialog]");
  const { dataset } = document.documentElement;
  const parts = control instanceof HTMLAnchorElement ? partsToOpen(control.hash) : PARTS;
  awaited = undefined;
  delete dataset.parts;
  if (!(control instanceof HTMLElement) || event.ctrlKey || event.metaKey || parts.every((part) => compiled[part])) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  [awaited, dataset.parts] = [control, "loading"];
  const results = await Promise.allSettled(parts.map(fetchPart));
  if (awaited !== control) return;
  if (results.every(({ status }) => status === "fulfilled")) control.click();
  else dataset.parts = "failed";
}

addEventListener("click", clickWhenLoaded, true);
await Promise.all(partsToOpen(location.hash).map(fetchPart));
await init({ module_or_path: `${APP}_bg.wasm` });
dispatchEvent(new Event("TrunkApplicationStarted"));
// If one of these fails, the first use of that part tries again.
setTimeout(() => PARTS.forEach((part) => fetchPart(part).then(() => join(part), () => {})));

export {};
