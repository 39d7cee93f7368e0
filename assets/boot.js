// Shows the failure notice if the app cannot start, or panics once it has. The app is hidden then, so that no
// figure stays on screen that has stopped following its input.

/** @param {unknown} error */
function failed(error) {
  const starting = document.querySelector(".loading") !== null;
  if (starting || error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.failed = "";
}

addEventListener("error", (event) => failed(event.error), true);
addEventListener("unhandledrejection", (event) => failed(event.reason));
