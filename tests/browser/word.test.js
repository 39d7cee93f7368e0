// The Word report, read back by Mammoth.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import mammoth from "mammoth";
import { pageTest, server } from "./checks.js";
import { ROUTES } from "./site.js";

const STUDY = JSON.parse(readFileSync("tests/data/studies.json", "utf8"))[0];

/** Clicks the button, and gives the document's text, the cells of each row of its tables, and its pictures. */
async function report(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const { value } = await mammoth.convertToHtml({ path: await download.path() });
  const read = await page.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(html.replaceAll(/<br \/>|\u00a0/g, " "), "text/html");
    const rows = [...body.querySelectorAll("tr")].map((row) => [...row.cells].map((cell) => cell.textContent));
    return { text: body.textContent, rows, pictures: [...body.querySelectorAll("img")].map(({ src }) => src.slice(0, 33)) };
  }, value);
  return { ...read, name: download.suggestedFilename() };
}

async function fromShare(page) {
  await page.locator("[aria-haspopup=dialog]").click();
  return report(page, page.locator("dialog").getByRole("button", { name: /^Word/ }));
}

pageTest("a study's report has the numbers that R gives", async (page) => {
  const each = (key, columns) => columns.map((column) => `&${key}=${column}`).join("");
  const keys = each("test_column", STUDY.test_columns) + each("lower", STUDY.lower) + each("combine_column", STUDY.combine_columns);
  await page.open(`file?truth_column=diagnosis&positive_label=Sepsis&group_column=site${keys}`);
  await page.locator("input[type=file]").setInputFiles(`tests/data/${STUDY.file}`);
  const { text, rows, pictures, name } = await report(page, page.button("Word report"));
  const hasRow = (...cells) => assert.ok(rows.some((row) => cells.every((cell, place) => row[place]?.startsWith(cell))), cells.join(" | "));

  for (const { column, n, auc, delong_logit: limits, tp, fp, fn, tn } of STUDY.tests) {
    hasRow(column, `${n}`, auc ? `${auc.toFixed(3)} (${limits.map((limit) => limit.toFixed(3)).join(" to ")})` : "–");
    hasRow(column, ...[tp, fp, fn, tn].map(String));
  }
  const signed = (number) => number.toFixed(3).replace("-", "−");
  for (const { column, estimate } of STUDY.combined.coefficients) {
    const [label] = rows.find(([first]) => first.startsWith(`${column}, per `));
    hasRow(label, signed(estimate * (Number(label.split(" per ")[1]) || 1)));
  }
  hasRow("Intercept", signed(STUDY.combined.intercept.estimate));
  for (const { value, tests: [{ n, auc }] } of STUDY.groups) hasRow(value, `${n}`, auc.toFixed(3));
  assert.ok(text.includes(`apparent AUC of ${STUDY.combined.auc.toFixed(3)}`));
  assert.ok(text.includes("p < 0.001") && text.includes("(Tables 1 and 2, Figure 2)"));
  // The tests are compared although their tab was never opened.
  assert.ok(text.includes(`Sensitivity and specificity of ${STUDY.test_columns.slice(0, 2).join(" and ")}`));
  assert.equal(name, "fourfold-english.docx");
  // The flow, the curves and the forest plot. Each starts as a PNG file does.
  assert.deepEqual(pictures, Array(3).fill("data:image/png;base64,iVBORw0KGgo"));
});

pageTest("every screen with results has a report, in the page's language", async (page) => {
  for (const route of ROUTES.filter((route) => !["file", "practice", "lesson", "slides"].includes(route))) {
    await page.open(`${route}?lang=zh`);
    const { text, rows } = await fromShare(page);
    assert.ok(text.includes("统计学方法") && rows.length > 1, route);
  }
});

pageTest("a user's text stays text, in the single file too", async (page) => {
  const name = '</w:t><b>&amp; "x"';
  await page.goto(`${pathToFileURL(resolve(server.root, "fourfold.html"))}#/table?tp=40&fp=20&fn=10&tn=130&test=${encodeURIComponent(name)}`);
  const { text, rows } = await fromShare(page);
  assert.ok(text.includes(`${name} was compared with`));
  assert.deepEqual(rows[1], [`${name} positive`, "40", "20", "60"]);
});
