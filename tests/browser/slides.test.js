// A teacher makes slides, keeps them and hands them out.
import assert from "node:assert/strict";
import { browser, eventually, hasProblems, hasText, hasValue, isAccessible, pageTest, server } from "./checks.js";
import { PHONE, PROJECTOR, newPage } from "./site.js";

const GUESS = "table?tp=90&fp=9&fn=10&tn=91&mode=present&hidden=ppv";

async function addSlide(page, address, caption) {
  await page.open(address);
  await page.button("Add slide").click();
  await page.field("caption").fill(caption);
  await page.keyboard.press("Enter");
  await hasText(page.locator(".adding"), /Added as slide/);
}

const hasCaptions = (page, expected) =>
  eventually(async () => assert.deepEqual(await page.field("caption").evaluateAll((all) => all.map((one) => one.value)), expected));

pageTest("a teacher's slides reach a student's phone as one link", { viewport: PROJECTOR }, async (page) => {
  await addSlide(page, "matrix?mode=present", "Spare");
  await addSlide(page, "cutoff?threshold=60&mode=present", "Move the line");
  await addSlide(page, GUESS, "<b>Are you ill?</b>");
  await isAccessible(page);
  await page.getByRole("link", { name: "My slides (3)" }).click();
  await page.button("Move slide 3 up").click();
  await page.keyboard.press("Enter");
  await page.button("Remove slide 2").click();
  await page.button("Undo").click();
  await hasCaptions(page, ["<b>Are you ill?</b>", "Spare", "Move the line"]);
  await page.button("Remove slide 2").click();
  await page.open("slides");
  await hasCaptions(page, ["<b>Are you ill?</b>", "Move the line"]);
  await isAccessible(page);
  await page.button("Share").click();
  await page.button("Copy link").click();
  await hasText(page.getByRole("dialog").getByRole("status"), /copied/);

  const student = await newPage(browser, server, { viewport: PHONE });
  await student.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await hasText(student.locator(".show h2").first(), /^<b>Are you ill\?<\/b>$/);
  await hasValue(student.figure("ppv"), null);
  await isAccessible(student);
  await student.button("Show the answer").click();
  await hasValue(student.figure("ppv"), 90 / 99);
  await student.button("Next").click();
  await hasValue(student.figure("sensitivity"), 0.5);
  await student.reload();
  await student.button("Finish").click();
  await student.getByRole("link", { name: "My slides (0)" }).waitFor();
  await student.button("Add to my slides").click();
  await hasCaptions(student, ["<b>Are you ill?</b>", "Move the line"]);
  assert.deepEqual(student.faults, []);
  await student.context().close();
});

pageTest("a remote plays slides of every screen, and each fits a projector", { viewport: PROJECTOR }, async (page) => {
  const screens = ["table", "rates", "cutoff", "matrix", "table"];
  const slides = screens.map((screen) => `slide=${screen}&caption=On+${screen}`).join("&");
  await page.open(`slides?${slides}`);
  await page.button("Play").click();
  for (const screen of screens) {
    await hasText(page.locator(".show-head"), new RegExp(screen));
    await page.locator(".answer[data-value]").first().waitFor();
    const scrolling = await page.locator("html, .card").evaluateAll((all) => all.filter((box) => box.scrollHeight > box.clientHeight + 1).length);
    assert.equal(scrolling, 0, screen);
    await page.keyboard.press("PageDown");
  }
  await page.button("Open in the calculator").click();
  await page.locator("[data-route=table] .home").waitFor();
});

pageTest("two tabs add to the same slides", async (page) => {
  await page.open("slides");
  const other = await page.context().newPage();
  await other.goto(`${server.url}#/${GUESS}`);
  await other.getByRole("button", { name: "Add slide" }).click();
  await other.keyboard.type("From the other tab");
  await other.keyboard.press("Enter");
  await hasCaptions(page, ["From the other tab"]);
});

pageTest("slides that cannot be read or stored are reported, and never written over", async (page) => {
  await page.open("slides?step=1&slides=2&slide=cutoff&caption=&slide=table%3Ftp%3D1");
  await hasProblems(page, ["damaged-link"]);
  await page.evaluate(() => localStorage.setItem("fourfold.slides", "from a later release"));
  await page.open("slides");
  await hasProblems(page, ["storage"]);
  await addSlide(page, GUESS, "");
  assert.equal(await page.evaluate(() => localStorage.getItem("fourfold.slides.unreadable")), "from a later release");

  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await addSlide(page, "cutoff?mode=present", "");
  await hasText(page.locator(".adding [data-problem=storage]"), /refuses to store/);
});

pageTest("the class link is beside Play", async (page) => {
  await addSlide(page, GUESS, "Are you ill?");
  await page.getByRole("link", { name: "My slides (1)" }).click();
  await page.button("Class link").click();
  await page.getByRole("dialog").getByRole("button", { name: /Copy.*link/ }).click();
  await eventually(async () => assert.match(await page.evaluate(() => navigator.clipboard.readText()), /#\/slides\?.*Are\+you\+ill/));
});

pageTest("the picture shows the counts that the table shows, and marks the figure that the eye reveals", async (page) => {
  await page.open(GUESS);
  await hasText(page.locator(".pictures"), /True positive: 90/);
  await page.button("Reveal: Positive predictive value").click();
  await hasText(page.locator(".pictures"), /predictive value\D+90\D+99/);
});

pageTest("what is typed for the next slide stays in its field", { viewport: PROJECTOR }, async (page) => {
  await addSlide(page, GUESS, "First");
  await page.field("prevalence").click();
  await page.keyboard.type("25", { delay: 100 });
  assert.equal(await page.field("prevalence").inputValue(), "25");
  assert.equal(await page.locator(".adding").count(), 0);
});
