// The start of the worker that reads files. The build puts the Wasm's script and READER_WASM above this line.
//
// The page sends a question's number, its request and the file. It hears percentages while the file is read, and then
// the number with the summary. Anything else means that the worker has failed.

const started = wasm_bindgen({ module_or_path: READER_WASM });
// Warming up goes in short rounds, and ends with the first question.
let roundsLeft = 12;

function warmUp() {
  if (roundsLeft-- <= 0) return;
  wasm_bindgen.warm_up();
  setTimeout(warmUp);
}

// A failure is reported when there is a question to answer.
started.then(() => setTimeout(warmUp), () => {});

addEventListener("message", async (event) => {
  const [number, request, file] = /** @type {MessageEvent} */ (event).data;
  roundsLeft = 0;
  try {
    await started;
    postMessage([number, wasm_bindgen.answer(request, file)]);
  } catch {
    postMessage(null);
  }
});
