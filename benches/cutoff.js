// Times dragging and typing on the cutoff and practice screens.
import { launch, newPage, serve } from "../tests/browser/site.js";
import { report, timeEdits } from "./timing.js";

const EDITS = 200;
/** Values from `least` to `most`, over and over. */
const sweep = (least, most) => Array.from({ length: EDITS }, (_, step) => least + (step % (most - least + 1)));

const server = await serve();
const browser = await launch();
const page = await newPage(browser, server);
const handle = page.locator(".picture input[type=range]");

await page.open("cutoff");
report("cutoff: dragging the threshold", await timeEdits(handle, sweep(10, 90)));
report("cutoff: dragging the separation", await timeEdits(page.field("separation"), sweep(0, 40)));
await page.button("Counts by band").click();
report("cutoff: dragging the cut between six bands", await timeEdits(handle, sweep(0, 6)));
report("cutoff: typing in six bands", await timeEdits(page.field("with1"), sweep(1, EDITS)));

const bands = Array.from({ length: 40 }, (_, band) => `with${band + 1}=${band + 1}&without${band + 1}=${40 - band}`);
await page.open(`cutoff?direction=higher&${bands.join("&")}`);
report("cutoff: typing in 40 bands", await timeEdits(page.field("with1"), sweep(2, EDITS)));

await page.open("practice");
// A field's length is in its style, which is all that changes while an answer is typed.
report("practice: typing an answer", await timeEdits(page.field("a2"), sweep(0, 1).map((long) => (long ? "84" : "8"))));

await browser.close();
server.close();
