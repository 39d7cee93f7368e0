import assert from "node:assert/strict";
import { eventually, hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { PHONE, PROJECTOR } from "./site.js";

const PICTURES = ["people", "tree", "area", "prevalence", "nomogram"];

/** Whether the page, or any card on it, needs scrolling. */
const overflows = (page) =>
  page.evaluate(() => [document.documentElement, ...document.querySelectorAll(".card")].some((box) => box.scrollHeight > box.clientHeight + 1));

pageTest("a lecturer lets the class guess, shows why, and hands out the link", { viewport: PROJECTOR }, async (page) => {
  await page.open("rates");
  await page.button("Present").click();
  await page.button("Hide answers").click();
  for (const [key, value] of [["sensitivity", "90"], ["specificity", "91"], ["prevalence", "1"]]) await page.field(key).fill(value);
  await hasText(page.locator(".picture"), /Condition present: 10/);
  assert.doesNotMatch(await page.locator("main").innerText(), /9\.17|98|89/);
  await page.keyboard.press("PageDown");
  await hasText(page.figure("ppv", "prevalence"), /9\.17%/);
  await hasText(page.locator(".picture"), /9 \(tinted\) out of 98 \(outlined\)/);
  await hasValue(page.figure("false_omission_rate", "prevalence"), null);
  await page.button("Pin to compare").click();
  await page.button("Tree").click();
  await page.field("prevalence").fill("10");
  await page.waitForURL(/[?&]prevalence=10/);

  await page.reload();
  await hasValue(page.figure("ppv", "prevalence"), 90 / 171);
  await hasValue(page.figure("ppv", "pinned_prevalence"), 90 / 981);
  await hasText(page.figure("false_omission_rate", "prevalence"), /\?/);
  assert.equal(await page.button("Tree").getAttribute("aria-pressed"), "true");
  await page.figure("false_omission_rate", "prevalence").click();
  await hasValue(page.figure("false_omission_rate", "prevalence"), 10 / 829);
  await page.keyboard.press("Escape");
  await page.locator("[data-definition=false_omission_rate]").waitFor();
});

pageTest("Present fits a projector with every picture", { viewport: PROJECTOR }, async (page) => {
  for (const [index, picture] of PICTURES.entries()) {
    for (const route of ["table", "rates"]) {
      await page.open(`${route}?mode=present&picture=${picture}&lang=${index % 2 ? "zh" : "en"}`);
      await page.locator(".picture").waitFor();
      assert.equal(await overflows(page), false, `${route} with ${picture}`);
    }
  }
  await isAccessible(page);
});

pageTest("Cut-off and Matrix are presented, revealed with a remote, and show intervals", { viewport: PROJECTOR }, async (page) => {
  await page.open("cutoff?source=bands&direction=lower&cut=1&with1=8&without1=1&with2=2&without2=9");
  await page.button("Present").click();
  await page.button("Hide answers").click();
  await hasValue(page.figure("sensitivity"), null);
  assert.doesNotMatch(await page.locator("main").innerText(), /80\.0|90\.0|AUC/);
  await page.keyboard.press("PageDown");
  await page.getByRole("checkbox", { name: "Intervals" }).check();
  // Wilson's limits for 8 of 10.
  await hasText(page.figure("sensitivity"), /80\.0%[^]*49\.0 – 94\.3/);
  await hasValue(page.figure("specificity"), null);
  assert.equal(await overflows(page), false);

  await page.open("matrix?counts=9+1+0_6+3+1_5+0+5&label=a&label=b&label=c&layout=clinical&axes=assumed");
  await page.button("Present").click();
  await hasText(page.locator(".present"), /rows were taken as actual/);
  await hasValue(page.figure("accuracy"), 17 / 30);
  await page.locator("[data-label=b]").click();
  await hasValue(page.figure("ppv", "class:1"), 3 / 4);
  assert.equal(await overflows(page), false);
  await isAccessible(page);
});

pageTest("a slide's sentence and pinned values go with the prevalence typed on it", { viewport: PROJECTOR }, async (page) => {
  await page.open("table?tp=90&fp=9&fn=10&tn=91&mode=present");
  await page.button("Pin to compare").click();
  await page.field("prevalence").fill("1");
  await hasText(page.locator(".lead"), /about 9 of 98 positive results/);
  await hasText(page.figure("ppv", "prevalence"), /9\.17%[^]*pinned 90\.9%/);
});

pageTest("Present fits a phone", { viewport: PHONE }, async (page) => {
  for (const route of ["table", "rates", "cutoff", "matrix"]) {
    await page.open(`${route}?mode=present&intervals=yes`);
    await isAccessible(page);
  }
});

pageTest("a hidden figure is not given away by its complement or its definition", async (page) => {
  await page.open("table?hidden=sensitivity");
  await hasValue(page.figure("false_negative_rate"), null);
  assert.doesNotMatch(await page.locator(".results").innerText(), /89\.5|10\.5/);
  assert.doesNotMatch(await page.locator("[data-definition], .lead").allInnerTexts().then(String), /231|89\.5/);
});

pageTest("a slide's predictive values follow the prevalence that its picture shows", { viewport: PROJECTOR }, async (page) => {
  await page.open("table?tp=90&fp=10&fn=10&tn=90&mode=present&picture=prevalence&axis=linear");
  await page.locator(".picture input").fill("20");
  await hasValue(page.figure("ppv", "prevalence"), 0.5);
  await hasText(page.locator(".picture"), /After a positive: 50\.0%/);
  assert.equal(await page.figure("ppv").count(), 0);
});

pageTest("the pin shows each figure beside its earlier value", async (page) => {
  await page.open("table?tp=40&fp=20&fn=10&tn=130");
  await page.button("Picture and teaching options").click();
  await page.button("Pin to compare").click();
  await page.field("fn").fill("40");
  await hasValue(page.figure("sensitivity"), 0.5);
  await hasValue(page.figure("sensitivity", "pinned"), 0.8);
});

pageTest("both markers follow the pointer and the keyboard", async (page) => {
  const prevalence = async () => parseFloat(await page.field("prevalence").inputValue());
  for (const [picture, key] of [["prevalence", "ArrowRight"], ["nomogram", "ArrowDown"]]) {
    await page.open(`rates?picture=${picture}`);
    const slider = page.locator(".picture input");
    await slider.click();
    await eventually(async () => assert.ok(Math.abs((await prevalence()) - 50) < 2));
    const before = await prevalence();
    await slider.press(key);
    await eventually(async () => assert.ok((await prevalence()) > before));
  }
});

pageTest("the gallery opens an example on its own screen", async (page) => {
  await page.open("table?tp=1&fp=2&fn=3&tn=4");
  await page.button("Examples").click();
  await isAccessible(page);
  await page.getByRole("button", { name: "mammography" }).click();
  await hasText(page.figure("ppv", "prevalence"), /4\.44%/);
  await page.button("Example: mammography").click();
  await page.getByRole("button", { name: "two neurologists" }).click();
  await hasText(page.locator(".lead"), /The two agree on 64 of 149/);
  await hasValue(page.figure("kappa_quadratic"), 0.5246, { within: 5e-5 });
});

pageTest("Escape and Back close what is open over a slide, and nothing else", { viewport: PROJECTOR }, async (page) => {
  await page.open("rates");
  await page.getByRole("link", { name: "Counts" }).click();
  await page.button("Present").click();
  await page.button("Figures").click();
  await page.keyboard.press("Escape");
  await page.locator(".presented").waitFor({ state: "detached" });
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await page.button("Share").click();
    await page.button("QR code").click();
    await page.locator("dialog svg").waitFor();
    await close();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.ok(await page.locator("[data-route=table] .present").isVisible());
  }
  // The dialog leaves no entry of its own behind.
  await page.waitForFunction(() => globalThis.navigation.canGoForward);
  await page.goBack();
  await page.locator("main[data-route=rates]").waitFor();
});
