// Times a paste until its figures are laid out and its heatmap drawn, beside NumPy and scikit-learn.
// The inputs are those that the library's benchmark leaves in target/bench/.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch, newPage, serve } from "../tests/browser/site.js";
import { percentile } from "./timing.js";

const RUNS = 5;
const files = [3, 30, 1000, 2000].flatMap((classes) => ["labelled", "numpy"].map((layout) => `target/bench/${classes}-${layout}.txt`));
const python = spawnSync(process.env.PYTHON ?? "python3", ["benches/peers.py", ...files], { encoding: "utf8" });
const peers = python.status === 0 ? python.stdout.trim().split("\n").map((line) => line.split(" ").map(Number)) : [];

function paste(text) {
  const box = document.querySelector("[name=matrix]");
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return new Promise((done) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.body.getBoundingClientRect();
      done([performance.now() - start, Number(document.querySelector("[data-metric=accuracy]").dataset.value)]);
    }).observe(box.closest("main"), { subtree: true, childList: true });
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
}

const server = await serve();
const browser = await launch();
console.log(`${"paste".padEnd(20)}${"page, ms".padStart(10)}${"NumPy + scikit-learn".padStart(24)}`);
for (const [index, file] of files.entries()) {
  const times = [];
  // Each run has a new page, since a user's first paste meets code that has not warmed up.
  for (let run = 0; run < RUNS; run++) {
    const page = await newPage(browser, server, { serviceWorkers: "block" });
    await page.open("matrix");
    await page.waitForTimeout(300);
    const [time, accuracy] = await page.evaluate(paste, readFileSync(file, "utf8"));
    if (peers[index] && !(Math.abs(accuracy - peers[index][1]) < 1e-9)) throw new Error(`${file}: the accuracy differs from scikit-learn's`);
    times.push(time);
    await page.context().close();
  }
  console.log(`${file.slice(13, -4).padEnd(20)}${percentile(times, 0.5).toFixed(1).padStart(10)}${(peers[index]?.[0].toFixed(1) ?? "–").padStart(24)}`);
}
await browser.close();
server.close();
