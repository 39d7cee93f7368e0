use super::en::{ByRule, CombineText};
use crate::text::{ByRate, ByResult};

pub static TEXT: CombineText = CombineText {
    name: "联合试验",
    summary_in_menu: "两项试验串联或并联",
    title: "两项试验",
    rule: "联合方式",
    rules: ByRule { serial: "串联", parallel: "并联" },
    hints: ByRule {
        serial: "[串联](serial_testing)：两项试验均为阳性，才判为阳性。",
        parallel: "[并联](parallel_testing)：任一项试验为阳性，即判为阳性。",
    },
    prevalence: "患病率",
    optional_prevalence: "患病率（选填）",
    incomplete: "填入两项试验的灵敏度和特异度，即可得到联合试验的结果。",
    lead: ByRule {
        serial: "若两项试验相互独立，串联后可检出 **{found}** 的{with}，并正确排除 **{cleared}** 的{without}。",
        parallel: "若两项试验相互独立，并联后可检出 **{found}** 的{with}，并正确排除 **{cleared}** 的{without}。",
    },
    independence: "实际上，两项试验常在同一批人中出错。若不假定相互独立，联合灵敏度可能为 **{found}**，联合特异度可能为 **{cleared}**。",
    at_prevalence: "患病率为 {prevalence} 时的联合试验",
    predictive_ranges: "若不假定相互独立，阳性预测值可能为 {ppv}，阴性预测值可能为 {npv}。",
    tree: "两项试验的结果分布",
    everyone_in_shares: "各占本组的比例",
    everyone_counted: "假想的 {n} 人（已取整）",
    group_with: "{with}：{n}",
    group_without: "{without}：{n}",
    after_a: ByResult { positive: "A 阳性", negative: "A 阴性" },
    after_b: ByResult { positive: "B 阳性", negative: "B 阴性" },
    after_both: ByResult { positive: "联合判为阳性", negative: "联合判为阴性" },
    node: "{name}（{ill}，{well}）。",
    about: ByRule {
        serial: "两项试验[串联](serial_testing)", parallel: "两项试验[并联](parallel_testing)"
    },
    symbols: "A、B 分别为两项试验的{rate}",
    as_typed: "这是该试验单独使用时的数值，即你填入的数。",
    why_in_series: ByRate {
        sensitivity: "两项试验都检出才算检出，所以灵敏度只会降低。",
        specificity: "两项试验都误诊才算误诊，所以特异度只会升高。",
    },
    why_in_parallel: ByRate {
        sensitivity: "两项试验都漏诊才算漏诊，所以灵敏度只会升高。",
        specificity: "两项试验都为阴性才能排除，所以特异度只会降低。",
    },
    ratios: "其中 p 为患病率，[似然比](lr_positive)由联合灵敏度和联合特异度算出。",
    method: ByRule {
        serial: "两项试验串联（均为阳性才判为阳性），并假定两者在患者和非患者中均相互独立。不作此假定时的范围为 Fréchet 界，不是置信区间。",
        parallel: "两项试验并联（任一阳性即判为阳性），并假定两者在患者和非患者中均相互独立。不作此假定时的范围为 Fréchet 界，不是置信区间。",
    },
    predictive: "联合试验的预测值",
    example_name: "虚构的试验",
    example_lesson: "数值为虚构。串联提高特异度，并联提高灵敏度。",
    beginning: "患病率为 {prevalence} 时，",
    combined: "联合{within}",
    figures_caption: "两项试验及其联合的诊断效能",
    tree_caption: "两项试验相互独立时，各项试验及其联合的预期结果",
};
