// What holds on every screen: the address, the language, and access.
import assert from "node:assert/strict";
import { hasProblems, hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { ROUTES } from "./site.js";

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

for (const [lang, width, colorScheme] of [["en", 1440, "light"], ["zh", 360, "dark"], ["en", 360, "light"], ["zh", 1024, "light"]]) {
  pageTest(`axe finds no fault at ${width} px, ${lang}, ${colorScheme}`, { viewport: { width, height: 800 }, colorScheme }, async (page) => {
    for (const address of ["table?figure=mcc", "table?tp=1e14&fp=x&fn=0&tn=0", "rates?picture=nomogram", "matrix?figure=ppv&scope=class:0"]) {
      await page.open(`${address}&show=all&lang=${lang}`);
      await isAccessible(page);
    }
  });
}

for (const [width, size] of [[320, "100%"], [390, "150%"]]) {
  pageTest(`every screen fits ${width} px with text at ${size}`, { viewport: { width, height: 700 } }, async (page) => {
    for (const address of [...ROUTES, "table?tp=25&fp=995&fn=25&tn=8955"]) {
      await page.open(address);
      await page.addStyleTag({ content: `html { font-size: ${size} }` });
      const cut = await page.locator("html, .grid input, .grid .cell, nav a").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName));
      assert.deepEqual(cut, [], address);
    }
  });
}

for (const width of [390, 768]) {
  pageTest(`Examples keeps its whole label beside Undo at ${width} px`, { viewport: { width, height: 700 } }, async (page) => {
    for (const route of ["matrix", "compare"]) {
      await page.open(route);
      await page.button("Clear").click();
      await page.button("Undo").waitFor();
      assert.ok(await page.locator(".examples span").evaluate((label) => label.scrollWidth <= label.clientWidth), route);
    }
  });
}
