use crate::text::en::study_combine::StudyCombineText;

pub static TEXT: StudyCombineText = StudyCombineText {
    title: "两项试验",
    rule: "联合方式",
    rules: ["串联", "并联"],
    hints: [
        "[串联](serial_testing)：两项试验均为阳性，才判为阳性。",
        "[并联](parallel_testing)：任一项试验为阳性，即判为阳性。",
    ],
    prevalence: ["患病率", "患病率（选填）"],
    incomplete: "填入两项试验的灵敏度和特异度，即可得到联合试验的结果。",
    lead: [
        "若两项试验相互独立，串联后可检出 **{found}** 的{with}，并正确排除 **{cleared}** 的{without}。",
        "若两项试验相互独立，并联后可检出 **{found}** 的{with}，并正确排除 **{cleared}** 的{without}。",
    ],
    independence: "实际上，两项试验常在同一批人中出错。若不假定相互独立，联合灵敏度可能为 **{found}**，联合特异度可能为 **{cleared}**。",
    at_prevalence: "患病率为 {prevalence} 时的联合试验",
    predictive_ranges: "若不假定相互独立，阳性预测值可能为 {ppv}，阴性预测值可能为 {npv}。",
    tree: "受检者的去向",
    everyone: ["各占本组的比例", "假想的 {n} 人（已取整）"],
    groups: ["{with}：{n}", "{without}：{n}"],
    nodes: ["A 阳性", "A 阴性", "B 阳性", "B 阴性", "联合判为阳性", "联合判为阴性"],
    node: "{name}（{ill}，{well}）。",
    about: ["两项试验[串联](serial_testing)", "两项试验[并联](parallel_testing)"],
    symbols: "A、B 分别为两项试验的{rate}",
    as_typed: "这是该试验单独使用时的数值，即你填入的数。",
    why: [
        "两项试验都检出才算检出，所以灵敏度只会降低。",
        "两项试验都误诊才算误诊，所以特异度只会升高。",
        "两项试验都漏诊才算漏诊，所以灵敏度只会升高。",
        "两项试验都为阴性才能排除，所以特异度只会降低。",
    ],
    ratios: "其中 p 为患病率，[似然比](lr_positive)由联合灵敏度和联合特异度算出。",
    method: [
        "两项试验串联（均为阳性才判为阳性），并假定两者在患者和非患者中均相互独立。不作此假定时的范围为 Fréchet 界，不是置信区间。",
        "两项试验并联（任一阳性即判为阳性），并假定两者在患者和非患者中均相互独立。不作此假定时的范围为 Fréchet 界，不是置信区间。",
    ],
    predictive: "联合试验的预测值",
};
