import assert from "node:assert/strict";
import { eventually, hasProblems, hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { plantedGroups, plantedMatrix } from "./planted.js";
import { PHONE } from "./site.js";

const each = (page, selector, name) => page.locator(selector).evaluateAll((all, name) => all.map((one) => one.dataset[name]), name);
const hasCounts = (page, counts) => eventually(async () => assert.deepEqual(await each(page, "[data-count]", "count"), counts.map(String)));
const cell = (page, actual, predicted) => page.locator(`[data-actual="${actual}"][data-predicted="${predicted}"]`);

pageTest("it opens on the weather example", async (page) => {
  await page.open("matrix");
  await hasText(page.figure("sensitivity", "class:0"), /^0\.778$/);
  await hasText(page.figure("false_positive_rate", "class:1"), /^0\.222$/);
  await hasValue(page.figure("incorrect"), 5);
});

pageTest("an engineer pastes a notebook's output anywhere, and is told what was assumed", async (page) => {
  await page.open("table");
  await page.paste(page.locator("body"), "[[140   5]\n [ 15  40]]");
  await hasText(page.locator(".reading"), /rows were taken as actual[^]*TP is 40/);
  await hasValue(page.figure("sensitivity", "class:1"), 40 / 55);
  await page.button("Rows are predictions").click();
  await hasCounts(page, [140, 15, 5, 40]);
  await page.button("Make “0” positive").click();
  await page.button("Options").click();
  await page.button("Open in Counts").click();
  await hasValue(page.figure("sensitivity"), 140 / 155);
  await page.goBack();
  await hasCounts(page, [140, 15, 5, 40]);
});

pageTest("each sample paste can be read", async (page) => {
  await page.open("matrix");
  for (const [tool, correct] of [["scikit-learn", 130], ["pandas", 129], ["R caret", 177], ["Weka", 144], ["Excel", 222]]) {
    await page.button(tool).click();
    await hasValue(page.figure("correct"), correct);
  }
  // A clinical table gets the figures of Counts.
  await page.button("四格表").click();
  await hasValue(page.figure("sensitivity"), 165 / 210);
  await hasValue(page.figure("accuracy"), 895 / 1020);
});

pageTest("a refused paste keeps its text and shows no figure, and a table of bands is offered to the cut-off screen", async (page) => {
  await page.open("matrix");
  await page.paste(page.field("matrix"), "[[0.9 0.1]\n [0.2 0.8]]");
  await hasProblems(page, ["proportions"]);
  await hasValue(page.figure("accuracy"), null);
  assert.match(await page.field("matrix").inputValue(), /0\.9 0\.1/);
  await page.paste(page.field("matrix"), "\tDisease present\tDisease absent\nlow\t40\t2\nmiddle\t10\t20\nhigh\t3\t70");
  await page.button("Read as counts by ordered band").click();
  await page.locator("main[data-route=cutoff]").waitFor();
});

pageTest("cells and classes are edited in place", async (page) => {
  await page.open("matrix");
  await cell(page, 0, 1).click();
  await page.keyboard.type("12");
  await page.keyboard.press("Enter");
  await page.keyboard.type("x");
  await hasProblems(page, ["not-a-number"]);
  await hasValue(page.figure("accuracy"), null);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4");
  await hasCounts(page, [7, 12, 4, 2]);
  await page.button("Options").click();
  await page.getByRole("button", { name: "Rename" }).click();
  await page.button("Add a class").click();
  await page.getByRole("textbox", { name: "Name of class 3" }).fill("maybe");
  await page.button("Move “maybe” up").click();
  await hasCounts(page, [7, 0, 12, 0, 0, 0, 4, 0, 2]);
  await isAccessible(page);
  await page.button("Remove “yes” and its cases").click();
  await hasCounts(page, [0, 0, 0, 2]);
});

pageTest("selecting a class marks its regions and shows its own table", async (page) => {
  await page.open("matrix?counts=9+1+0_6+3+1_5+0+5&label=a&label=b&label=c");
  await page.figure("ppv", "class:1").click();
  await hasText(page.locator("[data-definition=ppv]"), /predicts “b” 4 times and is right 3 times/);
  const sum = async (region) => (await each(page, `[data-count].${region}`, "count")).reduce((total, count) => total + Number(count), 0);
  assert.deepEqual(await Promise.all(["tp", "fp", "fn", "tn"].map(sum)), [3, 1, 7, 19]);
  await hasText(page.locator(".one-class .cell.tn"), /19/);
  await page.getByRole("columnheader", { name: "Recall" }).click();
  await hasText(page.locator(".per-class tbody"), /^b\s[^]*\nc\s[^]*\na\s/);
  await isAccessible(page);
});

pageTest("both conventions for an undefined class are shown", async (page) => {
  await page.open("matrix?counts=90+0+0_7+0+0_3+0+0");
  await hasText(page.figure("ppv", "macro"), /0\.900\s+over 1 of 3 classes/);
  await hasValue(page.figure("ppv", "macro_zero_filled"), 0.3);
});

pageTest("labels stay text, also through a link", async (page) => {
  const labels = ["<b>", "=1+1", "a&b#c"];
  await page.open("matrix");
  await page.paste(page.field("matrix"), `\t${labels.join("\t")}\n${labels.map((label) => `${label}\t5\t1\t2`).join("\n")}`);
  await page.waitForURL(/label=%3Cb/);
  await page.reload();
  await eventually(async () => assert.deepEqual(await each(page, "[data-label]", "label"), labels));
  assert.equal(await page.locator("[data-matrix] b").count(), 0);
});

pageTest("a large matrix is drawn on a canvas, with a readout and a searchable table", async (page) => {
  const names = Array.from({ length: 200 }, (_, index) => `class${index}`);
  const rows = names.map((name, actual) => [name, ...names.map((_, predicted) => (actual === predicted ? 50 + actual : 1))].join("\t"));
  await page.open("matrix");
  await page.paste(page.field("matrix"), `\t${names.join("\t")}\n${rows.join("\n")}`);
  await hasValue(page.figure("incorrect"), 200 * 199);
  assert.equal(await page.field("matrix").inputValue(), "");
  await page.button("As given").click();
  const canvas = page.locator("canvas");
  const { width } = await canvas.boundingBox();
  await canvas.hover({ position: { x: (width * 100.5) / 200, y: (width * 100.5) / 200 } });
  await hasText(page.locator(".readout"), /“class100”, predicted “class100”: 150/);
  await canvas.press("ArrowRight");
  await hasText(page.locator(".readout"), /predicted “class101”: 1/);
  await page.locator(".results").getByRole("button", { name: "Next" }).click();
  await hasValue(page.figure("support", "class:20"), 70 + 199);
  await page.getByRole("searchbox", { name: "Find a class" }).fill("class199");
  await hasValue(page.figure("sensitivity", "class:199"), 249 / 448);
  await isAccessible(page);
});

pageTest("the groups of a large matrix are listed, and it zooms by pointer, keyboard and name", async (page) => {
  await page.open("matrix");
  await page.paste(page.field("matrix"), plantedMatrix(200));
  await hasText(page.locator(".beside"), /^3 groups[^]*12 classes[^]*7 classes[^]*4 classes/);
  const [canvas, zoom, names] = ["canvas", ".zoom", ".row-names span"].map((selector) => page.locator(selector));
  await page.locator(".groups button").first().click();
  await hasText(page.locator(".beside"), /within group 1[^]*1–12 of 132/);
  assert.deepEqual((await names.allTextContents()).sort(), plantedGroups(200)[0].map((member) => `class${member}`).sort());
  await isAccessible(page);

  await canvas.press("0");
  await canvas.press("+");
  await hasText(zoom, /100 of 200/);
  const { width } = await canvas.boundingBox();
  await canvas.dragTo(canvas, { sourcePosition: { x: 0.105 * width, y: 0.105 * width }, targetPosition: { x: 0.295 * width, y: 0.2 * width } });
  await hasText(zoom, /20 of 200/);

  await page.getByRole("searchbox", { name: "Go to a class" }).fill("CLASS199");
  await page.keyboard.press("Enter");
  await hasText(page.locator(".beside"), /Confusions of “class199”/);
  await names.getByText("class199").click();
  await hasText(page.locator(".one-class .cell.tp"), /200/);
});

pageTest("a table that its edge cuts fades there, until its end is in sight", { viewport: PHONE }, async (page) => {
  await page.open(`matrix?counts=${Array(12).fill(Array(12).fill(1000).join("+")).join("_")}`);
  const frame = page.locator(".axes .scroll");
  const fades = () => frame.evaluate((own) => getComputedStyle(own).webkitMaskImage !== "none");
  await eventually(async () => assert.ok(await fades()));
  await frame.evaluate((own) => own.scrollTo(own.scrollWidth, 0));
  await eventually(async () => assert.ok(!(await fades())));
});
