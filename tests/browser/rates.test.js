import assert from "node:assert/strict";
import { hasProblems, hasText, hasValue, pageTest } from "./checks.js";

const answers = (page) => [page.figure("ppv", "prevalence"), page.figure("false_omission_rate", "prevalence")];

async function enter(page, values) {
  for (const [key, value] of Object.entries(values)) await page.field(key).fill(value);
  await page.locator("input:focus").blur();
}

pageTest("fractions are asked about once, for every field", async (page) => {
  await page.open("rates?sensitivity=");
  await enter(page, { sensitivity: "0.8" });
  await hasProblems(page, ["ambiguous"]);
  await page.button("80%").click();
  await enter(page, { specificity: "0.9", prevalence: "0.2" });
  await hasValue(answers(page)[0], 2 / 3);
  await hasText(page.locator("label:has([name=prevalence])"), /= 20%/);
});

pageTest("a probability can be given as one in so many", async (page) => {
  await page.open("rates?sensitivity=80&specificity=90&prevalence=0.2");
  await page.button("1 in …").click();
  assert.equal(await page.field("one_in").inputValue(), "500");
  await enter(page, { one_in: "5" });
  await hasValue(answers(page)[0], 2 / 3);
});

pageTest("a result is carried forward to a next test", async (page) => {
  await page.open("rates?lr_positive=4&prevalence=20");
  await hasValue(answers(page)[1], null);
  await page.getByRole("button", { name: "another test" }).click();
  await hasText(page.locator(".caution"), /independently/);
  await hasValue(answers(page)[0], null);
  await enter(page, { lr_positive: "9" });
  await hasValue(answers(page)[0], 0.9);
});

pageTest("swapped ratios and a perfect rate are remarked on", async (page) => {
  await page.open("rates?lr_positive=0.25&lr_negative=6&prevalence=25");
  await page.button("Swap them").click();
  await hasValue(answers(page)[0], 2 / 3);
  await page.open("rates?sensitivity=100&specificity=90&prevalence=25");
  await hasText(page.locator(".caution"), /no study can show zero risk/);
});

pageTest("the rates come over from the table", async (page) => {
  await page.open("table?tp=40&fp=15&fn=10&tn=135");
  await page.getByRole("link", { name: "Post-test", exact: true }).click();
  await enter(page, { sensitivity: "50", specificity: "50", prevalence: "20" });
  await page.button("Use the rates from Counts").click();
  await hasValue(answers(page)[0], 2 / 3);
});
