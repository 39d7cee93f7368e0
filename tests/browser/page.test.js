// What holds on every screen: the address, the language, loading, and access.
import assert from "node:assert/strict";
import { hasProblems, hasText, hasValue, isAccessible, pageTest, server } from "./checks.js";
import { firstResult } from "./site.js";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });

pageTest("each screen keeps its input, and typing adds nothing to the history", async (page) => {
  await page.open("table?tp=&fp=20&fn=10&tn=130");
  const entries = await page.evaluate(() => history.length);
  await page.field("tp").pressSequentially("40");
  await tab(page, "Matrix").click();
  await page.field("matrix").waitFor();
  await page.goBack();
  await hasValue(page.figure("sensitivity"), 0.8);
  await page.goForward();
  await tab(page, "Counts").click();
  await hasValue(page.figure("sensitivity"), 0.8);
  assert.equal(await page.evaluate(() => history.length), entries + 2);
});

pageTest("the address keeps up with a held key", async (page) => {
  await page.open("table?tp=0&fp=20&fn=10&tn=130");
  await page.field("tp").focus();
  for (let press = 0; press < 250; press++) await page.keyboard.down("ArrowUp");
  await page.waitForURL(/tp=250&/);
});

pageTest("the language follows the browser, then the last choice, and a link overrides both", { locale: "zh-TW" }, async (page) => {
  const language = () => page.locator("html").getAttribute("lang");
  await page.open("table");
  assert.equal(await language(), "zh-Hans");
  await page.button("English").click();
  await page.open("table");
  assert.equal(await language(), "en");
  await page.open("table?lang=zh");
  assert.equal(await language(), "zh-Hans");
});

pageTest("the page works where storage is denied", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }));
  await page.open("table");
  await page.button("中文").click();
  await hasText(page.figure("sensitivity"), /灵敏度/);
});

pageTest("a damaged link says what is wrong", async (page) => {
  for (const [address, cause] of [["tabl?tp=1", /“tabl”/], ["matrix?counts=7+2_3", /“counts”/]]) {
    await page.open(address);
    await hasProblems(page, ["damaged-link"]);
    await hasText(page.locator("[data-problem]"), cause);
  }
});

pageTest("something shows while the Wasm loads, and a plain message if it cannot", { serviceWorkers: "block" }, async (page) => {
  const request = new Promise((asked) => page.route("**/*.wasm", asked));
  await page.goto(server.url, { waitUntil: "commit" });
  await hasText(page.locator("#app"), /Loading/);
  await (await request).fulfill({ status: 404 });
  await page.getByText("could not run").waitFor();
  page.faults.length = 0;
});

/** The size reached, in KB after gzip. `docs/performance.md` says what it is made of. */
const FIRST_RESULT = { table: 297, rates: 297, matrix: 426, cutoff: 339, practice: 328, rebuild: 346, combine: 346, compare: 346, plan: 346 };

for (const [route, reached] of Object.entries(FIRST_RESULT)) {
  pageTest(`the first result on ${route} needs no more than 10% above the size reached, and nothing jumps`, { serviceWorkers: "block" }, async (page) => {
    const blocking = [];
    page.on("request", (request) => request.resourceType() === "xhr" && blocking.push(request.url()));
    const { bytes, shift } = await firstResult(page, route);
    assert.deepEqual({ blocking, shift }, { blocking: [], shift: 0 });
    assert.ok(bytes > 100_000 && bytes <= 1100 * reached, `${bytes} bytes`);
  });
}

pageTest("a tab waits for its code, and the page goes on working if that does not come", { serviceWorkers: "block" }, async (page) => {
  const requests = [];
  await page.route("**/*_matrix.wasm", (request) => requests.push(request));
  await page.open("table?tp=40&fp=20&fn=10&tn=130");
  await tab(page, "Matrix").click();
  await page.getByText("Loading…").waitFor();
  await requests[0].abort();
  await page.getByText("could not be loaded").waitFor();
  await page.field("tp").fill("90");
  await hasValue(page.figure("sensitivity"), 0.9);
  await page.unroute("**/*_matrix.wasm");
  await tab(page, "Matrix").click();
  await hasValue(page.figure("correct"), 9);
  assert.equal(await page.locator("#parts p:visible").count(), 0);
  page.faults.length = 0;
});

pageTest("other steps fetch the code that they need, or the page says that it cannot run", { serviceWorkers: "block" }, async (page) => {
  await page.addInitScript(() => {
    const fetchAsUsual = fetch;
    window.fetch = (address) => (String(address).endsWith("_bg.wasm") ? fetchAsUsual(address) : new Promise(() => {}));
  });
  const goToMatrix = () => page.evaluate(() => (location.hash = "#/matrix"));
  await page.open("table");
  await goToMatrix();
  await hasValue(page.figure("correct"), 9);
  await page.open("table");
  await page.route("**/*_matrix.wasm", (request) => request.abort());
  await goToMatrix();
  await page.getByText("could not run").waitFor();
  page.faults.length = 0;
});

pageTest("a panic takes the figures away", async (page) => {
  await page.open("table");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await page.getByText("could not run").waitFor();
  assert.equal(await page.figure("sensitivity").isVisible(), false);
});

for (const [lang, width, colorScheme] of [["en", 1440, "light"], ["zh", 360, "dark"], ["en", 360, "light"], ["zh", 1024, "light"]]) {
  pageTest(`axe finds no fault at ${width} px, ${lang}, ${colorScheme}`, { viewport: { width, height: 800 }, colorScheme }, async (page) => {
    for (const address of ["table?figure=mcc", "table?tp=1e14&fp=x&fn=0&tn=0", "rates?picture=nomogram", "matrix?figure=ppv&scope=class:0"]) {
      await page.open(`${address}&show=all&lang=${lang}`);
      await isAccessible(page);
    }
  });
}
