// The page's one download: its size, what shows while it comes, and what happens when it does not.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { eventually, hasText, hasValue, pageTest, server } from "./checks.js";
import { firstResult, ROUTES } from "./site.js";

// The target is 700 KB, which the page misses. This keeps it from growing unnoticed.
const MOST_BYTES_AFTER_GZIP = 1_110_000;
const APP_WASM = "**/app-*.wasm";
const TABLE = "table?tp=7&fp=3&fn=3&tn=2";
const FIRST_VISIT = { serviceWorkers: "block" };

const visit = (page) => page.goto(`${server.url}#/${TABLE}`, { waitUntil: "commit" });

pageTest("the page is at most 1,110 KB after gzip", FIRST_VISIT, async (page) => {
  server.sent.clear();
  await page.open("table");
  const wasm = [...server.sent.keys()].filter((name) => name.endsWith(".wasm"));
  const bytes = [...server.sent.values()].reduce((sum, size) => sum + size);
  assert.equal(wasm.length, 1);
  assert.ok(bytes <= MOST_BYTES_AFTER_GZIP, `${bytes} bytes`);
});

pageTest("once the page has started, every screen opens without a network", FIRST_VISIT, async (page) => {
  await page.open("table");
  await page.context().setOffline(true);
  for (const route of ROUTES) {
    await page.evaluate((address) => (location.hash = address), `#/${route}`);
    await page.locator(`main[data-route=${route}]`).waitFor();
  }
});

for (const route of ROUTES.filter((route) => route !== "file")) {
  pageTest(`nothing jumps as ${route} loads`, FIRST_VISIT, async (page) => {
    assert.equal((await firstResult(page, route)).shift, 0);
  });
}

pageTest("the purpose and the share downloaded show while the Wasm comes, and a broken download is retried", FIRST_VISIT, async (page) => {
  const breakOff = new Promise((halfSent) => {
    server.intercept = async (name, response) => {
      if (!name.endsWith(".wasm")) return false;
      server.intercept = undefined;
      const wasm = await readFile(join(server.root, name));
      response.writeHead(200, { "content-type": "application/wasm" }).write(wasm.subarray(0, wasm.length / 2));
      halfSent(() => response.destroy());
      return true;
    };
  });
  await visit(page);
  await hasText(page.locator("#loading"), /2×2 tables.*四格表/s);
  await eventually(async () => assert.equal(await page.locator("progress").evaluate((bar) => bar.position.toFixed(2)), "0.50"));
  (await breakOff)();
  await page.locator("#retry").click();
  await hasValue(page.figure("sensitivity"), 0.7);
});

pageTest("Retry keeps the page for as long as there is no connection", FIRST_VISIT, async (page) => {
  await page.route(APP_WASM, (request) => request.abort());
  await visit(page);
  await page.locator("#retry").waitFor();
  await page.unroute(APP_WASM);
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), page.locator("#retry").click()]);
  await page.locator("#retry").waitFor();
  await page.context().setOffline(false);
  await page.locator("#retry").click();
  await hasValue(page.figure("sensitivity"), 0.7);
  assert.equal(await page.locator("#failure").isVisible(), false);
});

pageTest("Retry loads the page again when the server no longer has its Wasm", FIRST_VISIT, async (page) => {
  await page.route(APP_WASM, (request) => request.fulfill({ status: 404 }), { times: 1 });
  await visit(page);
  await page.locator("#retry").click();
  await hasValue(page.figure("sensitivity"), 0.7);
  assert.equal(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type), "reload");
});

pageTest("a panic takes the figures away, and Retry brings them back", async (page) => {
  await page.open(TABLE);
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  assert.equal(await page.figure("sensitivity").isVisible(), false);
  await page.locator("#retry").click();
  await page.figure("sensitivity").waitFor();
});

for (const part of ["reader-*.js", "reader-*.wasm"]) {
  pageTest(`a file opens after ${part} has failed to load ahead of need`, FIRST_VISIT, async (page) => {
    const failed = new Promise((aborted) => {
      server.intercept = (name, response) => {
        if (!name.startsWith("reader") || extname(name) !== extname(part)) return false;
        server.intercept = undefined;
        response.writeHead(503).end(aborted);
        return true;
      };
    });
    await page.open("file");
    await failed;
    // Nothing shows when the worker has heard of the failure.
    await page.waitForTimeout(300);
    const buffer = Buffer.from("actual,predicted\ncat,cat\ncat,dog\ndog,dog\nfox,fox\n");
    await page.locator("input[type=file]").setInputFiles({ name: "cases.csv", mimeType: "text/csv", buffer });
    await hasValue(page.figure("accuracy"), 3 / 4);
  });
}

async function downloadSingleFile(page) {
  await page.locator("[aria-haspopup=dialog]").click();
  await page.getByRole("button", { name: "one file" }).click();
  return page.locator("dialog [role=status]");
}

for (const [cause, answer] of [["is down", (request) => request.abort()], ["lacks it", (request) => request.fulfill({ status: 404 })]]) {
  pageTest(`the single file is reported as not downloaded when the server ${cause}`, FIRST_VISIT, async (page) => {
    page.on("download", () => page.faults.push("saved a file"));
    await page.route("**/fourfold.html", answer);
    await page.open("table");
    await hasText(await downloadSingleFile(page), /could not be downloaded/);
  });
}

pageTest("in WeChat, a download says how to reach a browser that can save it", { userAgent: "Mozilla/5.0 (iPhone) MicroMessenger/8.0.50" }, async (page) => {
  await page.open("table");
  await hasText(await downloadSingleFile(page), /WeChat/);
});
