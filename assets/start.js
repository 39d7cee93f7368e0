// Starts an app whose Wasm is in two parts. The first shows a plain table or rates at once, and the rest follows
// straight after. Until it has come, a placeholder stands in for each of its functions.

/** Addresses that the first part can open alone. For any other, both are fetched side by side. */
const PLAIN = /^(#\/?((table|rates)(\?((tp|fp|fn|tn|sensitivity|specificity|prevalence|example|lang)=[^&]*&?)*)?)?)?$/;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {WebAssembly.Instance | undefined} */
let joined;

async function fetchRest() {
  const bytes = await (await fetch(REST)).arrayBuffer();
  compiled ??= await WebAssembly.compile(bytes);
}

/** For a user who is quicker than the download. Wasm cannot wait for a promise, so this request blocks. */
function fetchRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", REST, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0)));
}

/** Puts the functions of the rest in the place of their placeholders, and returns the table that holds them. */
function join() {
  const primary = initSync();
  joined ??= new WebAssembly.Instance((compiled ??= fetchRestNow()), { primary });
  return Object.values(primary).filter((part) => part instanceof WebAssembly.Table).at(-1);
}

/** @param {string} slot */
function placeholder(slot) {
  return (/** @type {unknown[]} */ ...values) => {
    let table;
    try {
      table = join();
    } catch (cause) {
      // The app has stopped in the middle of a step, as it does in a panic.
      throw new WebAssembly.RuntimeError(String(cause));
    }
    return table?.get(Number(slot))(...values);
  };
}

Object.assign(globalThis, { placeholders: new Proxy({}, { get: (_, slot) => placeholder(String(slot)) }) });

const isPlain = PLAIN.test(location.hash);
if (!isPlain) await fetchRest();
await init({ module_or_path: FIRST });
dispatchEvent(new Event("TrunkApplicationStarted"));
// If this fails, the first use of the rest tries again.
if (isPlain) setTimeout(() => fetchRest().then(join, () => {}));

export {};
