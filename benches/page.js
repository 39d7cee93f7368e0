// Times typing and dragging on the three calculators, and the first load.
import { launch, newPage, serve } from "../tests/browser/site.js";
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

const sizes = [...server.sent].map(([name, bytes]) => `${name} ${(bytes / 1000).toFixed(0)}`);
console.log(`\nFetched, KB after gzip: ${sizes.join(", ")}`);

const loads = [];
for (let run = 0; run < 3; run++) {
  const slow = await newPage(browser, server, { serviceWorkers: "block" });
  const tools = await slow.context().newCDPSession(slow);
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await slow.addInitScript(() => {
    new MutationObserver(() => (window.firstResult ??= document.querySelector("[data-value]") && performance.now())).observe(document, { subtree: true, childList: true });
  });
  await slow.goto(server.url, { waitUntil: "commit" });
  await slow.waitForFunction(() => window.firstResult, null, { timeout: 30_000 });
  loads.push(
    await slow.evaluate(() => {
      const needed = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].filter((entry) => entry.startTime < window.firstResult);
      return [window.firstResult, needed.reduce((bytes, entry) => bytes + entry.encodedBodySize, 0)];
    }),
  );
  await slow.context().close();
}
const seconds = (percentile(loads.map(([time]) => time), 0.5) / 1000).toFixed(2);
console.log(`First result: ${(loads[0][1] / 1000).toFixed(0)} KB after gzip; ${seconds} s at 1.6 Mbit/s, 150 ms latency and a 4× slower CPU`);

await browser.close();
server.close();
