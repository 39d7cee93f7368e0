// The start of the worker that reads files. The build puts the Wasm's script and READER_WASM above this line.
//
// The page sends a question's number, its request and the file. It hears percentages while the file is read, and then
// the number with the summary. Anything else means that the worker has failed.

const started = wasm_bindgen({ module_or_path: READER_WASM });
// The failure is reported when there is a question to answer.
started.catch(() => {});

addEventListener("message", async (event) => {
  const [number, request, file] = /** @type {MessageEvent} */ (event).data;
  try {
    await started;
    postMessage([number, wasm_bindgen.answer(request, file)]);
  } catch {
    postMessage(null);
  }
});
