// Times typing and dragging on the three calculators, then the first load, then memory.
import { firstResult, launch, newPage, serve } from "../tests/browser/site.js";
import { percentile, report, timeEdits } from "./timing.js";

const EDITS = 150;
const sweep = (least, most, step = 1) => Array.from({ length: EDITS }, (_, edit) => least + ((edit * step) % (most - least + 1)));

const server = await serve();
const browser = await launch();
const page = await newPage(browser, server, { serviceWorkers: "block" });

async function time(name, address, field, values) {
  await page.open(address);
  report(name, await timeEdits(page.locator(field), values));
}

const counts = sweep(100, 999, 37);
await time("table: typing a count", "table", "[name=tp]", counts);
await time("table: every group open, exact, a prevalence", "table?tp=1&fp=320&fn=270&tn=540&show=all&interval=exact&prevalence=2", "[name=tp]", counts);
await time("table: the same with counts near 10¹⁴", "table?tp=1&fp=3e13&fn=2e13&tn=5e14&show=all&interval=exact&prevalence=2", "[name=tp]", counts.map((count) => count * 1e11));
await time("table: pinned", "table?tp=1&fp=32&fn=27&tn=54&pinned_tp=9&pinned_fp=8&pinned_fn=7&pinned_tn=6", "[name=tp]", counts);
for (const picture of ["people", "tree", "area", "prevalence", "nomogram"]) {
  await time(`rates: typing, ${picture}`, `rates?picture=${picture}`, "[name=sensitivity]", sweep(50, 99, 7));
}
for (const picture of ["prevalence", "nomogram"]) {
  await time(`table: dragging, ${picture}`, `table?picture=${picture}`, ".picture input", sweep(20, 180, 7));
}
await time("rates: typing in Present", "rates?mode=present", "[name=prevalence]", sweep(2, 60, 7));
for (const classes of [3, 10, 40]) {
  const row = (actual) => Array.from({ length: classes }, (_, predicted) => (actual === predicted ? 1000 : (actual * 7 + predicted) % 9)).join("+");
  const matrix = Array.from({ length: classes }, (_, actual) => row(actual)).join("_");
  await time(`matrix: typing in a cell, ${classes} classes`, `matrix?counts=${matrix}`, ".heatmap input", counts);
}

/** The same visitor comes back once the site is stored, if `isSecond`. */
async function slowVisit(route, isSecond) {
  const slow = await newPage(browser, server, { serviceWorkers: isSecond ? "allow" : "block" });
  if (isSecond) {
    await slow.open(route);
    await slow.evaluate(() => navigator.serviceWorker.ready);
    await slow.waitForTimeout(1000);
  }
  const tools = await slow.context().newCDPSession(slow);
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const load = await firstResult(slow, route);
  await slow.context().close();
  return load;
}

console.log("\nFirst result at 1.6 Mbit/s, 150 ms latency and a 4× slower CPU");
for (const [route, isSecond] of [["table", false], ["matrix", false], ["table", true]]) {
  const loads = [];
  while (loads.length < 3) loads.push(await slowVisit(route, isSecond));
  const seconds = percentile(loads.map(({ ms }) => ms / 1000), 0.5);
  const download = isSecond ? "a second visit" : `${(loads[0].bytes / 1000).toFixed(0)} KB after gzip`;
  console.log(`${route.padEnd(16)}${download}, ${seconds.toFixed(2)} s, layout shift ${loads[0].shift}`);
}

await page.addInitScript(() => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => (window.app = await instantiateStreaming(...given));
});
await page.open("table");
const tools = await page.context().newCDPSession(page);
console.log("\nMemory");
for (const [edits, sum] of [[1000, "1,000"], [10_000, "11,000"]]) {
  const wasm = await page.field("tp").evaluate(async (input, edits) => {
    for (let edit = 0; edit < edits; edit++) {
      input.value = 100 + ((edit * 37) % 900);
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await scheduler.yield();
    }
    return window.app.instance.exports.memory.buffer.byteLength;
  }, edits);
  await page.waitForTimeout(1000);
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tools.send("Runtime.getHeapUsage");
  console.log(`after ${sum} edits: Wasm ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`);
}

await browser.close();
server.close();
