import assert from "node:assert/strict";
import { eventually, hasProblems, hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { PHONE } from "./site.js";

const CELLS = ["tp", "fp", "fn", "tn"];
const cells = (page) => Promise.all(CELLS.map((cell) => page.field(cell).inputValue()));
const hasCells = (page, counts) => eventually(async () => assert.deepEqual(await cells(page), counts.map(String)));

for (const lang of ["en", "zh"]) {
  pageTest(`the home page is calm, and a phone reaches its picture soon (${lang})`, async (page) => {
    await page.open(`table?lang=${lang}`);
    assert.ok((await page.locator(":is(a, button, input, select, textarea):visible").count()) <= 40);
    for (const metric of ["false_negative_rate", "false_positive_rate", "accuracy", "f_beta"]) assert.ok(await page.figure(metric).isVisible());
    await page.setViewportSize(PHONE);
    await eventually(async () => assert.ok((await page.locator(".picture").boundingBox()).y <= 1000));
    await page.locator(".purpose a").click();
    await page.locator("main[data-route=lesson]").waitFor();
  });
}

pageTest("remarks come one at a time, the most important first", async (page) => {
  await page.open("table?tp=2&fp=9&fn=8&tn=3");
  assert.equal(await page.locator(".message").count(), 1);
  await hasText(page.locator(".message"), /worse than chance/);
  await page.button("2 more remarks").click();
  assert.equal(await page.locator(".message").count(), 3);
});

pageTest("typing keeps the caret, the selection and the layout", async (page) => {
  await page.open("table?tp=1234&fp=200&fn=100&tn=130&figure=specificity");
  const top = async () => (await page.figure("npv").boundingBox()).y;
  const before = await top();
  await page.field("tn").click();
  await page.keyboard.press("Home");
  await page.keyboard.type("45");
  await hasText(page.locator("[data-definition=specificity]"), /45,130/);
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("ArrowDown");
  await hasCells(page, [1234, 200, 100, 45139]);
  await page.field("tn").fill("");
  await hasValue(page.figure("npv"), null);
  assert.equal(await top(), before);
});

pageTest("a message waits while more typing could mend the text, then offers both readings", async (page) => {
  await page.open("table?tp=&fp=20&fn=10&tn=130");
  await page.field("tp").pressSequentially("1.234");
  await hasValue(page.figure("sensitivity"), null);
  await hasProblems(page, []);
  await page.field("tp").blur();
  await hasProblems(page, ["ambiguous"]);
  await page.button("1234").click();
  await hasValue(page.figure("sensitivity"), 1234 / 1244);
  await page.field("tp").pressSequentially("x");
  await hasProblems(page, ["not-a-number"]);
});

pageTest("a block pasted into a cell says how it landed, and can be read the other way or undone", async (page) => {
  await page.open("table?tp=1&fp=2&fn=3&tn=4");
  await page.paste(page.field("fn"), "40\t20\r\n10\t130\r\n");
  await hasCells(page, [40, 20, 10, 130]);
  await page.button("TP is at the bottom right (scikit-learn)").click();
  await hasCells(page, [130, 20, 10, 40]);
  await page.button("Undo").click();
  await hasCells(page, [1, 2, 3, 4]);
  await page.paste(page.field("tp"), "1\n234");
  await hasProblems(page, ["no-matrix"]);
  await hasCells(page, [1, 2, 3, 4]);
});

pageTest("a refused paste leaves the table's warning on show", async (page) => {
  await page.open("table?tp=40&fp=20&fn=10&tn=130&origin=both_assumed");
  await page.paste(page.field("tp"), "1\n234");
  await hasProblems(page, ["no-matrix"]);
  await page.getByText("were assumed").waitFor();
});

pageTest("a table entered the wrong way round is mended in one click", async (page) => {
  await page.open("table?tp=40&fp=10&fn=20&tn=130");
  await page.button("Table options").click();
  await page.button("Swap the axes").click();
  await hasValue(page.figure("sensitivity"), 0.8);
  await page.button("Swap the positive class").click();
  await hasValue(page.figure("specificity"), 0.8);
});

pageTest("Ctrl+Z and Back both undo Clear", async (page) => {
  await page.open("table?tp=1&fp=2&fn=3&tn=4");
  await page.button("Clear").click();
  await page.keyboard.press("ControlOrMeta+z");
  await hasCells(page, [1, 2, 3, 4]);
  await page.button("Clear").click();
  await page.field("tp").fill("9");
  await page.goBack();
  await hasCells(page, [1, 2, 3, 4]);
});

pageTest("labels, links and search all open definitions", async (page) => {
  await page.open("table");
  await page.button("Gold standard").click();
  await hasText(page.locator("[data-definition=gold_standard]"), /258 have the condition/);
  await page.getByRole("link", { name: "comparator", exact: true }).click();
  await page.locator("[data-definition=comparator]").waitFor();
  await page.getByRole("searchbox").fill("精度");
  await hasText(page.locator(".terms"), /Positive predictive value[^]*Accuracy/);
  await page.getByRole("searchbox").fill("查全率");
  await page.keyboard.press("Enter");
  await page.locator("[data-definition=sensitivity]").waitFor();
});

pageTest("on a phone the definition opens under its row", { viewport: PHONE }, async (page) => {
  await page.open("table");
  await page.figure("lr_negative").click();
  await page.locator("[data-metric=lr_negative] + [data-definition=lr_negative]").waitFor();
  await page.figure("lr_negative").click();
  await page.locator("[data-definition]").waitFor({ state: "detached" });
});

pageTest("another prevalence stands apart from the table's own", async (page) => {
  await page.open("table?tp=90&fp=5&fn=10&tn=95");
  await page.button("Use another prevalence").click();
  await page.field("prevalence").fill("1");
  await hasValue(page.figure("ppv", "prevalence"), 0.009 / 0.0585);
  await hasValue(page.figure("ppv"), 90 / 95);
  const slider = page.getByRole("slider", { name: "logarithmic" });
  for (const [key, percent] of [["Home", "0.01"], ["End", "99"]]) {
    await slider.press(key);
    await eventually(async () => assert.equal(await page.field("prevalence").inputValue(), percent));
  }
  await isAccessible(page);
});

pageTest("without a gold standard, only agreement is shown, under the user's names", async (page) => {
  await page.open("table?tp=285&fp=15&fn=14&tn=222");
  await page.figure("sensitivity").click();
  await page.button("Table options").click();
  await page.getByRole("checkbox").check();
  await hasText(page.locator("[data-definition=positive_percent_agreement]"), /95\.3%/);
  await page.button("Add names").click();
  await page.field("test").fill("<b>Strip</b>");
  await page.field("comparator").fill("ELISA");
  await hasText(page.figure("positive_percent_agreement"), /95\.3%[^]*92\.3 – 97\.2/);
  await hasText(page.locator(".lead"), /^<b>Strip<\/b> and ELISA agree on 507 of 536/);
  assert.equal(await page.locator("[data-metric=sensitivity], [data-metric=ppv], [data-metric=accuracy]").count(), 0);
  await isAccessible(page);
});

pageTest("a screen reader hears one summary after an edit", async (page) => {
  await page.open("table");
  await page.field("tp").fill("73");
  await hasText(page.locator("main [role=status]"), /^The test is positive in 73 of 100[^]*54 of 86 without it\.$/);
  assert.equal(await page.locator("main :is([role=status], [aria-live])").count(), 1);
});

pageTest("show=all opens the folded figures, but not the gallery", async (page) => {
  await page.open("table?tp=1&fp=2&fn=3&tn=4&show=all");
  assert.equal(await page.locator(".toggle[aria-expanded=false]").count(), 0);
  assert.equal(await page.locator(".examples").getAttribute("aria-expanded"), "false");
});
