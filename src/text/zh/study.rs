use crate::text::en::study::StudyText;

pub static TEXT: StudyText = StudyText {
    tests: ["试验 A", "试验 B"],
    rates: ["灵敏度", "特异度"],
    field_in_group: "{group}（{field}）",
    scoped: ["试验 A 的{name}", "试验 B 的{name}", "{name}之差", "联合{within}"],
    given: "计算所用数据：{fields}。",
    beginnings: ["患病率为 {prevalence} 时，", "按公式所得样本量，若实际例数与预期一致，则"],
    ranges: "在所有符合条件的四格表中，各格的范围为：{ranges}。",
    points: "{value} 个百分点",
    tables: "{heading}，各格依次为 {cells}：{tables}。",
};
