// The lesson, as a student on a phone and a lecturer with a clicker take it.
import assert from "node:assert/strict";
import { eventually, hasText, hasValue, isAccessible, pageTest } from "./checks.js";
import { PHONE, PROJECTOR } from "./site.js";

const STEPS = 13;
const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

/** How many different pictures the canvas shows in the frames after a key is pressed. */
function picturesAfter(page, key) {
  return page.evaluate(async (pressed) => {
    const canvas = document.querySelector(".crowd canvas");
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pressed, bubbles: true }));
    const seen = new Set();
    await new Promise((rendered) => setTimeout(rendered, 100));
    for (let frame = 0; frame < 8; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  }, key);
}

for (const [name, viewport] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  for (const lang of ["en", "zh"]) {
    pageTest(`a clicker goes through the lesson to Practice, and each step fits a ${name} in ${lang}`, { viewport, reducedMotion: "reduce" }, async (page) => {
      await page.open(`lesson?lang=${lang}`);
      for (let press = 0; press < 2 * STEPS; press++) {
        await hasText(page.locator(".lesson-top .quiet"), new RegExp(` ${1 + Math.floor(press / 2)}\\D+${STEPS}`));
        await page.locator(".crowd svg").waitFor();
        assert.deepEqual(await overflow(page), [0, 0], `after ${press} presses`);
        await page.keyboard.press("PageDown");
      }
      await page.locator(".lesson .next").click();
      await page.locator("main[data-route=practice]").waitFor();
    });
  }
}

pageTest("a guess is answered, travels in the link, and opens in the calculator", { viewport: PHONE }, async (page) => {
  await page.open("lesson?step=6");
  assert.equal(await page.locator("[data-metric]").count(), 0);
  await page.field("guess").fill("60");
  await isAccessible(page);
  await page.button("Check").click();
  await hasText(page.locator(".verdict"), /You guessed 60%, which is too high/);
  await hasValue(page.figure("ppv"), 40 / 135);
  await isAccessible(page);
  await eventually(() => assert.match(page.url(), /step=6&guess=60&revealed=yes/));
  await page.button("Open in the calculator").click();
  assert.equal(await page.field("fp").inputValue(), "95");
  await page.goBack();
  await hasText(page.locator(".verdict"), /60%/);
});

pageTest("a choice is answered at once, and the focus goes on to Next", async (page) => {
  await page.open("lesson?step=3");
  await page.button("All 1,000 people").click();
  await hasText(page.locator(".verdict"), /All 1,000 people: not quite.*50 who are ill/);
  await page.keyboard.press("Enter");
  await hasText(page.locator(".lesson-top"), /4 of 13/);
});

pageTest("a tap on the slider's thumb is a guess", async (page) => {
  await page.open("lesson?step=4");
  await page.field("guess").click();
  await page.button("Check").click();
  await hasText(page.locator(".verdict"), /You guessed 50%/);
});

pageTest("the cut-off is dragged in the picture", { viewport: PROJECTOR }, async (page) => {
  await page.open("lesson?step=9");
  await page.locator(".crowd input").fill("5");
  await hasValue(page.figure("sensitivity"), 1);
  await hasValue(page.figure("specificity"), 348 / 950);
  assert.equal(await page.field("guess").inputValue(), "6");
  await page.field("guess").fill("17");
  await page.button("Check").click();
  await hasValue(page.figure("sensitivity"), 1);
  await page.field("guess").fill("10");
  await hasValue(page.figure("sensitivity"), 0.8);
  await isAccessible(page);
});

pageTest("the marks move, unless the reader has asked for less motion", async (page) => {
  await page.open("lesson?step=6");
  await page.locator(".crowd svg").waitFor();
  assert.ok((await picturesAfter(page, "PageDown")) > 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await picturesAfter(page, "PageUp"), 1);
});

pageTest("the lesson is first under Teach", async (page) => {
  await page.open("table");
  await page.button("Teach").click();
  await page.locator(".menu-links a:visible").first().click();
  await page.locator("main[data-route=lesson]").waitFor();
});
