// Clinical tables that are pasted as they come, and the questions that they raise.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { PHONE } from "./site.js";

const sample = (name) => readFile(`tests/data/tables/${name}.txt`, "utf8");
const question = (page, kind) => page.locator(`[data-question=${kind}]`);

pageTest("figures wait for the answer, which the keyboard can give and the link keeps", { viewport: PHONE }, async (page) => {
  await page.open("table");
  await page.paste(page.locator("body"), await sample("test_named_real_time"));
  await hasValue(page.figure("accuracy"), 250 / 300);
  await hasValue(page.figure("sensitivity"), null);
  await isAccessible(page);
  await page.waitForURL(/way=/);
  await page.reload();
  await question(page, "axes").getByRole("button", { name: /^Culture/ }).press("Enter");
  await hasValue(page.figure("sensitivity"), 0.8);
  await hasText(page.locator("[data-matrix]"), /Culture[^]*Real-time PCR positive/);
  await page.locator(".results:focus").waitFor();
  await isAccessible(page);
  await page.locator('[data-actual="0"][data-predicted="0"]').fill("180");
  await page.waitForURL(/counts=180/);
  await page.reload();
  await hasValue(page.figure("sensitivity"), 0.9);
});

pageTest("neither axis need be the truth", async (page) => {
  await page.open("matrix?lang=zh");
  await page.paste(page.field("matrix"), await sample("zh_textbook_paired_fullwidth"));
  await page.locator("[data-answer=neither]").click();
  await hasValue(page.figure("positive_percent_agreement"), 34 / 38);
  assert.equal(await page.locator("[data-metric=sensitivity]").count(), 0);
});

pageTest("a printed rate settles the reading, and one that does not fit is reported", async (page) => {
  await page.open("matrix");
  const text = await sample("paper_spaces_collapsed");
  await page.paste(page.field("matrix"), text);
  await hasValue(page.figure("sensitivity"), 61 / 77);
  await hasText(page.locator(".reading"), /matches the printed/);
  await page.paste(page.field("matrix"), text.replace("86.7%", "68.7%"));
  await hasText(page.locator(".reading"), /68\.7%, does not follow from these counts/);
});

pageTest("the four counts can be picked from a text", { viewport: PHONE, hasTouch: true }, async (page) => {
  await page.open("matrix");
  await page.field("matrix").fill("Of 300 scans, 80 were rightly and 30 wrongly positive; 20 were missed, and 170 rightly cleared.");
  await page.button("80").tap();
  await isAccessible(page);
  for (const count of ["30", "20", "170"]) await page.button(count).press("Enter");
  await hasValue(page.figure("specificity"), 0.85);
  await page.button("Not these numbers?").click();
  await page.button("Cancel").click();
  await hasValue(page.figure("specificity"), 0.85);
});

pageTest("a table of right and wrong opens the picker, which takes a count that is not printed", { viewport: PHONE }, async (page) => {
  const text = "\tCorrectly classified\tMisclassified\nDiseased\t81\t14\nHealthy\t182\t23";
  const [field, printed] = [page.getByLabel("A count that is not printed"), page.locator(".picker .pasted")];
  await page.open("matrix");
  await page.paste(page.field("matrix"), text);
  await page.button("81").click();
  assert.equal(await page.locator("[data-value], [data-question]").count(), 0);
  assert.ok(await printed.evaluate((pre) => pre.scrollWidth === pre.clientWidth));
  await field.fill("2.5");
  await field.press("Enter");
  await page.locator(".picker [aria-invalid]").waitFor();
  await isAccessible(page);
  await field.fill("18");
  await page.button("Use").click();
  await page.getByRole("button", { name: /^18\s*FP/ }).click();
  await field.fill("1,818");
  await field.press("Enter");
  for (const count of ["14", "182"]) await page.button(count).click();
  await hasValue(page.figure("specificity"), 182 / 2000);
  await page.paste(page.field("matrix"), "\tTrue\tFalse\nPositive\t81\t23\nNegative\t182\t14");
  await page.button("Cancel").click();
  await page.locator("[data-question]").waitFor();
  await page.field("matrix").fill("Of 300 scans, 80 were rightly and 30 wrongly positive; 20 were missed, and 170 rightly cleared.");
  await page.button("170").waitFor();
  assert.ok(await printed.evaluate((pre) => pre.scrollWidth === pre.clientWidth));
});

pageTest("the reference of a table pasted into Counts is named, and can be renamed", async (page) => {
  await page.open("table");
  await page.paste(page.field("tp"), "FNA\tHistology (reference)\t\n\tPositive\tNegative\nPositive\t80\t30\nNegative\t20\t170");
  await hasText(page.locator(".grid caption").first(), /Histology/);
  await page.button("Table options").click();
  await page.field("comparator").fill("Surgery");
  await hasText(page.locator(".grid caption").first(), /Surgery/);
});

pageTest("one line of named counts replaces the matrix in the box", async (page) => {
  await page.open("matrix");
  await page.paste(page.field("matrix"), "[[7 2]\n [3 5]]");
  await page.paste(page.field("matrix"), "TP=80 FP=30 FN=20 TN=170");
  await hasValue(page.figure("sensitivity"), 0.8);
  assert.equal(await page.field("matrix").inputValue(), "TP=80 FP=30 FN=20 TN=170");
});

pageTest("bands are pasted straight after dragging, and their groups are asked about", async (page) => {
  await page.open("cutoff");
  await page.paste(page.field("separation"), "Score\tNon-survivors\tSurvivors\n0\t10\t319\n1-2\t32\t161\n≥3\t53\t18");
  await question(page, "positive").getByRole("button", { name: /^Non-survivors/ }).click();
  await page.getByRole("group", { name: /positive/i }).getByRole("button").last().click();
  // Of the 95 × 498 pairs, the case has the higher score in 35,648 and the same in 9,296.
  await hasValue(page.figure("auc"), (35648 + 9296 / 2) / (95 * 498));
});

pageTest("a block fills the fields of Compare", async (page) => {
  await page.open("compare");
  await page.paste(page.field("with_both"), "50\t30\n10\t10");
  await hasValue(page.figure("sensitivity", "test_a"), 0.8);
});

pageTest("a row that may count everyone is a question with two answers", async (page) => {
  await page.open("table");
  await page.paste(page.field("tp"), "Group\tPatients\tPositive\nDiseased\t80\t68\nHealthy\t120\t9");
  await question(page, "sizes").locator("[data-answer=yes]").click();
  await hasValue(page.figure("sensitivity"), 68 / 80);
  await hasValue(page.figure("specificity"), 111 / 120);
});

pageTest("where either axis may be the disease, the page asks which is the reference", async (page) => {
  await page.open("table");
  await page.paste(page.field("tp"), "\tCancer\tNo cancer\nPSA high\t45\t30\nPSA normal\t5\t120");
  await question(page, "pairing").getByRole("button", { name: /^PSA high/ }).click();
  await question(page, "axes").locator("[data-answer=columns]").click();
  await hasValue(page.figure("sensitivity"), 0.9);
});
