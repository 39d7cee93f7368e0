use crate::text::en::study::StudyText;

pub static TEXT: StudyText = StudyText {
    tests: ["试验 A", "试验 B"],
    rates: ["灵敏度", "特异度"],
    field_in_group: "{group}（{field}）",
    scoped: ["试验 A 的{name}", "试验 B 的{name}", "{name}之差", "联合{within}"],
    given: "计算所用数据：{fields}。",
    beginnings: ["患病率为 {prevalence} 时，", "按公式的样本量，若实际例数与预期一致，则"],
    ranges: "在所有符合的四格表中，各格的范围为：{ranges}。",
    leftovers: [
        "**以下结果混用了你的数值和示例数值。**仍为示例数值的有：{fields}。",
        "**以下结果混用了你的数值和示例数值**，仍有 {count} 项为示例数值。",
    ],
    clear_leftovers: "清除示例数值",
    points: "{value} 个百分点",
    tables: "{heading}，各格依次为 {cells}：{tables}。",
};
