// Links that people may have stored. Each must keep its meaning for good: add rows here, and never change one.
import { hasValue, pageTest } from "./checks.js";

const TABLE = "tp=40&fp=20&fn=10&tn=130";
const pressed = (name) => `:is(button[aria-pressed=true], option:checked):text-is("${name}")`;

/** An address, then its figures as [id, scope, value, attribute] and whatever else it shows as selectors. */
const LINKS = [
  [`table?${TABLE}&beta=2&show=all&lang=zh`, ["f_beta", "", 10 / 13], ["error_rate", "", 0.15], "html[lang=zh-Hans]"],
  ["table?tp=19&fp=0&fn=1&tn=0&interval=exact&level=95", ["sensitivity", "", 0.7513, "data-low"]],
  ["table?tp=10&fp=0&fn=0&tn=0&interval=exact&level=90", ["sensitivity", "", 0.05 ** 0.1, "data-low"]],
  ["table?tp=90&fp=5&fn=10&tn=95&prevalence=1&figure=npv&scope=prevalence", ["ppv", "prevalence", 0.1538], "[data-definition=npv] .about"],
  [`table?${TABLE}&reference=comparator&test=A&comparator=B&condition=C`, ["positive_percent_agreement", "", 0.8], "text=For C, A and B agree"],
  [`table?${TABLE}&example=fp.tn`, "[name=fp].example", "[name=tp]:not(.example)"],
  [`table?${TABLE}&picture=people&group=result&pinned_tp=1&pinned_fp=1&pinned_fn=3&pinned_tn=1`, ["sensitivity", "pinned", 0.25], pressed("By result")],
  [`table?${TABLE}&mode=present&picture=area&presented=accuracy.npv&hidden=npv`, ["accuracy", "", 0.85], ["npv", "", null], ".present", pressed("Area")],
  ["rates?sensitivity=80&specificity=90&prevalence=20&picture=tree&population=500", ["ppv", "prevalence", 2 / 3], "text=Of 500 people", pressed("Tree")],
  ["rates?sensitivity=0.8&specificity=0.9&prevalence=0.2&scale=fraction&picture=nomogram", ["ppv", "prevalence", 2 / 3], pressed("Nomogram")],
  ["rates?sensitivity=0.9&specificity=99.5&prevalence=50&scale=percent&picture=prevalence&axis=log", ["ppv", "prevalence", 9 / 14], pressed("Log")],
  ["rates?sensitivity=50&lr_positive=6&lr_negative=0.25&given=ratios&one_in=4&carried=yes", ["false_omission_rate", "prevalence", 1 / 13], "text=independently"],
  ["matrix?counts=7+2_3+2&label=yes&label=no&positive=1+assumed&axes=assumed&shade=row", ["sensitivity", "class:0", 7 / 9], '[data-orientation=assumed][data-positive="1"] [data-label=no]', pressed("Row share")],
  ["matrix?counts=7+2_3+2&draft=0+1+x", ["accuracy", "", null], "[data-problem=not-a-number]"],
  ["matrix?counts=8+2+0_2+6+2_0+2+8&reference=comparator&comparator=X&test=Y", ["kappa_quadratic", "", 0.8], '.axis:text-is("X")'],
  ["matrix?unlinked=1000-50000-40000", "[data-problem=too-large]"],
  ["file?tp=40&fp=20&fn=10&tn=130&threshold=0.5&direction=lower&left_out=61", ["sensitivity", "", 0.8], "text=61"],
  ["file?counts=9+1+0_6+3+1_5+0+5&label=a&label=b&label=c", ["f_beta", "macro", 0.5512]],
  ["file?truth_column=truth&test_column=cat+%E2%80%A6+owl&class_scores=cat+%E2%80%A6+owl%09logits&other_classes=cat+%E2%80%A6+owl%09no&classes_in_order=cat+%E2%80%A6+owl%09yes", "text=holds the choices"],
  ["file?truth_column=diagnosis&test_column=CRP&combine_column=CRP&group_column=site", "text=holds the choices"],
  [`matrix?counts=${"1+0+0+0+0+0+2_".repeat(6)}0+0+0+0+0+0+6&arrange=confusion&shade=errors`, ["accuracy", "", 7 / 24], pressed("By confusion"), pressed("Errors only")],
  ["file?truth_column=truth&cell=cat%09dog", "text=holds the choices"],
  ["practice?seed=7&a2=33.8", "text=1 of 8 right"],
  ["cutoff?source=curves&direction=higher&threshold=60&separation=20&spread=5&prevalence=50", ["sensitivity", "", 0.5], ["specificity", "", 0.97725]],
  ["cutoff?source=bands&direction=lower&cut=1&band1=a&with1=8&without1=1&band2=b&with2=2&without2=9", ["sensitivity", "", 0.8], ["lr_positive", "band:0", 8]],
  ["rebuild?total=871&with_condition=17&sensitivity=41.2&specificity=98.4&ppv=33.3&npv=98.8&accuracy=97.2", '[data-candidate="7,14,10,840"]'],
  ["combine?sensitivity_a=90&specificity_a=85&sensitivity_b=80&specificity_b=90&rule=parallel&prevalence=50", ["specificity", "", 0.765], ["ppv", "prevalence", 0.98 / 1.215]],
  [
    "compare?with_both=1&with_a_only=1&with_b_only=7&with_neither=12&without_both=20&without_a_only=12&without_b_only=2&without_neither=16",
    ["sensitivity", "difference", -6 / 21],
    ["specificity", "difference", -0.2],
  ],
  [`table?${TABLE}&origin=both_assumed`, "text=were assumed"],
  [`table?${TABLE}&origin=rebuilt_among_others`, "text=other tables fit"],
  ["rates?sensitivity=80&specificity=90&prevalence=20&origin=rebuilt", "text=come from a table in Counts"],
  ["plan?sensitivity=80&specificity=90&prevalence=10&margin=7", ["n_total", "", 1255]],
  [
    "matrix?label=Pos&label=Neg&column_label=Yes&column_label=No&heading=PCR&heading=Culture&way=columns+same+0&way=rows+same+0&counts=80+30_20+170&layout=clinical",
    ["accuracy", "", 250 / 300],
    ["sensitivity", "", null],
    '[data-question=axes] [data-answer=columns]:has-text("Culture")',
    '.as-pasted th:text-is("Yes")',
  ],
  ["matrix?way=columns+same+0&way=columns+reversed+0&counts=80+30_20+170", ["accuracy", "", null], "[data-question=pairing] [data-answer=reversed]"],
  ["matrix?percentages=asked&counts=80+20_10+90&positive=0", ["accuracy", "", null], "[data-question=percentages]"],
  ["matrix?counts=80+20_30+170&label=A&label=B&positive=asked", ["accuracy", "", 250 / 300], "[data-question=positive]", "[data-matrix]:not([data-positive])"],
  ["matrix?counts=80+20_30+170&label=A&label=B&positive=1&layout=clinical&comparator=Culture", ["sensitivity", "", 0.85], "[data-label=B][aria-pressed=true]", '.grid caption:has-text("Culture")'],
  ["matrix?counts=80+20_30+170&positive=0&layout=matrix", ["sensitivity", "class:0", 0.8], ".heatmap"],
  [`table?${TABLE}&comparator=Histology`, ["sensitivity", "", 0.8], '.grid caption:has-text("Histology")'],
  ["cutoff?source=bands&band1=a&with1=8&without1=1&band2=b&with2=2&without2=9&group_asked=X&group_asked=Y", '[data-question=positive] [data-answer=second]:has-text("Y")'],
  ["cutoff?threshold=60&mode=present&presented=youden_j.specificity&hidden=youden_j", ["specificity", "", 0.97725], ["youden_j", "", null], ".present"],
  ["matrix?counts=7+2_3+2&mode=present&intervals=yes&hidden=kappa", ["kappa", "", null], '.present .limits:text-is("0.388 – 0.837")'],
  ["slides?step=2&slides=2&slide=cutoff&caption=A&slide=table%3Ftp%3D8%26fp%3D1%26fn%3D2%26tn%3D9&caption=B", ["sensitivity", "", 0.8], '.show h2:text-is("B")'],
  [
    "rates?sensitivity=80&specificity=90&prevalence=20&rule_out=6&treat=60&test=My+assay&condition=PE&source=BMJ",
    ["pre_test_to_treat", "", 3 / 19],
    "[data-metric=false_omission_rate][data-zone=below]",
    "text=Probability of PE",
    "text=Source: BMJ",
  ],
  ["rates?sensitivity=80&specificity=90&prevalence=20&one_in=3&as_one_in=yes", ["ppv", "prevalence", 0.8]],
  [`rates?${TABLE}&prevalence=20&result=positive&saved=a1`, ["ppv", "prevalence", 0.6], pressed("Positive")],
  ["rates?bands=low%092%0950%0Ahigh%0938%0950&prevalence=50&result=2", ["post_test_probability", "band:1", 19 / 29], pressed("high")],
  [
    // The odds of 1/4 are multiplied by 4, 2/9, 9/2, 1/3 and 6.
    "rates?prevalence=20&lr_positive=4&result=positive&sensitivity_2=80&specificity_2=90&result_2=negative&test_2=Scan&edit=2" +
      "&tp_3=9&fp_3=2&fn_3=1&tn_3=8&result_3=positive&bands_4=a%091%093%0Ab%093%091&result_4=1&lr_positive_5=6&result_5=positive",
    ["post_test_probability", "step:1", 2 / 11],
    ["post_test_probability", "step:4", 2 / 3],
    "[name=sensitivity_2]",
  ],
  [
    // The lower Wilson limits of 40/43, 43/48 and 83/91 are 81.4%, 77.8% and 83.6%.
    "table?tp=40&fp=5&fn=3&tn=43&reference=comparator&accept_positive=80&accept_negative=80&accept_overall=83&left_out=7",
    "[data-limit=accept_positive][data-met=true]",
    "[data-limit=accept_negative][data-met=false]",
    "[data-limit=accept_overall][data-met=true]",
    "text=7 cases in the original data were excluded",
  ],
  ["file?counts=9+1+0_6+3+1_5+0+5&label=a&label=b&label=c&order=asked&show=all", ["accuracy", "", 17 / 30], "main:not(:has([data-metric=kappa_linear][data-value]))"],
  ["lesson?step=3&revealed=yes", ["sensitivity", "", 40 / 50]],
  ["lesson?step=6&guess=2&revealed=yes", ["ppv", "", 40 / 135], "text=You guessed 2%"],
  ["lesson?step=7&guess=5&revealed=yes&moved=20", ["ppv", "", 160 / 240]],
  ["lesson?step=13", "text=13 of 13"],
  ["rebuild?total=200&with_condition=50&test_positive=60&sensitivity=80", '[data-candidate="40,20,10,130"]'],
  ["plan?aim=target&expected=90&target=85&prevalence=30&dropout=10", ["n_cases", "", 363], ["n_enrol", "", Math.ceil(363 / 0.3 / 0.9)]],
  ["plan?aim=paired&rate=specificity&expected=70&expected_b=82&discordant=27&power=90", ["n_controls", "", 193]],
  ["plan?aim=auc&auc=0.68&ratio=2&level=90", ["n_cases", "", 23], ["n_controls", "", 45]],
];

pageTest("stored links keep their meaning", async (page) => {
  for (const [address, ...expected] of LINKS) {
    await page.open(address);
    for (const check of expected) {
      if (typeof check === "string") await page.locator(check).first().waitFor({ state: "attached" });
      else await hasValue(page.figure(check[0], check[1]), check[2], { attribute: check[3], within: 5e-5 });
    }
  }
});
