// Probabilities and pairs of models, with the real worker. The values are those of `tests/data/models.json`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hasText, hasValue, isAccessible, pageTest } from "./checks.js";

const upload = (page, text) =>
  page.locator("input[type=file]").setInputFiles({ name: "cases.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

pageTest("class probabilities give a matrix, their own figures and a column of areas", async (page) => {
  await page.open("file");
  await page.locator("input[type=file]").setInputFiles("tests/data/models/classes_10.csv");
  await hasValue(page.figure("top_5"), 0.9558139534884);
  await page.getByRole("columnheader", { name: "AUC" }).click();
  await hasText(page.locator(".per-class tbody"), /^bat\s[^]*\nsloth\s[^]*\ncheetah\s/);
  await page.figure("auc", "class:0").click();
  await hasText(page.locator("[data-definition=auc]"), /one case of “bat”[^]*0\.851/);
  await isAccessible(page);
});

pageTest("logits are asked about", async (page) => {
  await page.open("file");
  await upload(page, "truth,cat,dog,owl\ncat,2.5,0.5,0.5\ndog,3.5,1.5,1.5\nowl,-1.5,-1.5,0.5\n");
  await hasValue(page.figure("accuracy"), 2 / 3);
  await hasValue(page.figure("log_loss"), null);
  await page.locator("[data-question=class_scores] [data-answer=logits]").click();
  await hasValue(page.figure("log_loss"), Math.log(Math.exp(2) + 2) - 4 / 3);
});

pageTest("a single probability has its Brier score one step down", async (page) => {
  await page.open("file");
  await upload(page, "truth,score\n1,0.9\n1,0.6\n0,0.2\n0,0.7\n");
  await page.button("As a probability of “1”").click();
  await hasValue(page.figure("brier"), 0.175);
});

pageTest("two models are compared by who is right", async (page) => {
  await page.open("file");
  await page.locator("input[type=file]").setInputFiles("tests/data/models/two_models.csv");
  await page.button("Analyse 2 tests").click();
  await hasValue(page.figure("mcnemar_p", "pair"), 0.002060265680963);
  await page.button("model_b").click();
  await hasValue(page.figure("accuracy"), 0.8198433420366);
  await page.figure("mcnemar_p", "pair").click();
  await hasText(page.locator("[data-definition=mcnemar_p]"), /P\(X ≤ 30\)/);
  await isAccessible(page);
});

pageTest("a confusion lists its rows, which can be downloaded", async (page) => {
  await page.open("file");
  await page.locator("input[type=file]").setInputFiles("tests/data/models/classes_10.csv");
  await page.getByRole("button", { name: "“donkey” predicted as “hyena”" }).click();
  await hasText(page.locator(".cell-rows"), /9 rows have “donkey”[^]*prob_hyena\s+prob_donkey/);
  await page.button("By confusion").click();
  await hasText(page.locator(".heatmap .picked"), /^9$/);
  await page.locator('[data-actual="2"][data-predicted="2"]').click();
  await hasText(page.locator(".cell-rows"), /62 rows/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Download as CSV").click()]);
  assert.equal(readFileSync(await download.path(), "utf8").trim().split("\n").length, 63);
  await isAccessible(page);
});
