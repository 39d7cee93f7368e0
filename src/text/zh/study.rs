use crate::text::en::study::StudyText;

pub static TEXT: StudyText = StudyText {
    tests: ["试验 A", "试验 B"],
    rates: ["灵敏度", "特异度"],
    field_in_group: "{group}（{field}）",
    scoped: ["试验 A 的{name}", "试验 B 的{name}", "{name}之差"],
    given: "已知：{fields}。",
    beginnings: ["{heading}：", "若实际例数与预期一致，则"],
    ranges: "在所有符合的四格表中，各格的范围为：{ranges}。",
};
