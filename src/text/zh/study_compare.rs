use crate::text::en::study_compare::StudyCompareText;

pub static TEXT: StudyCompareText = StudyCompareText {
    title: "配对结果",
    hint: "每位受试者都接受了两项试验和[金标准](gold_standard)检查。请按两项试验的结果分别填入例数。",
    groups: ["{with}", "{without}"],
    results: ["均为阳性", "仅 A 阳性", "仅 B 阳性", "均为阴性"],
    incomplete: "填齐任一组的四个例数（至少有 1 人），即可比较两项试验。",
    difference: "A 减 B",
    points: "百分点",
    split: "仅 A 判对 {a} 例，仅 B 判对 {b} 例",
    verdicts: [
        "**{rate}未见明确差异**：试验 A 减试验 B 的差值为 {difference} 个百分点（{level} 置信区间 {low} 至 {high}）。",
        "**试验 {better} 的{rate}更高**，高出 {gap} 个百分点（{level} 置信区间 {low} 至 {high}）。",
    ],
    test_disagrees: [
        "但 McNemar 确切检验提示有差异（P 值 {p}），下结论需谨慎。",
        "但 McNemar 确切检验未能证实这一差异（P 值 {p}），下结论需谨慎。",
    ],
    not_equivalence: "未见明确差异不等于两项试验等效：差值若接近置信区间的任一端，仍可能有实际意义。",
    about: "试验 A 减试验 B",
    symbols: "本组共 n 人，其中仅 A 判对 a 人，仅 B 判对 b 人",
    discordant: "两项试验结果一致的人不影响差值。差值来自 {n} 人中仅 A 判对的 {a} 人和仅 B 判对的 {b} 人。",
    tosses: "两项试验结果不一致的有 {tosses} 人，A 与 B 判对的人数为 {a} 比 {b}。",
    method: "差值按同一批受试者的试验 A 减试验 B 计算，单位为百分点，其置信区间采用 Tango 得分法。P 值来自双侧 McNemar 确切检验，未作多重比较校正。",
    question: "在同一批受试者中，试验 A 的{rate}比试验 B 高多少个百分点？",
    always_tango: "确切法只用于各项试验自身的率，差值仍用 Tango 得分区间。",
    in_points: "{value} 个百分点",
    difference_names: ["灵敏度之差", "特异度之差"],
    points_caution: "它的单位是百分点：90% 比 80% 高 10 个百分点。即使两项试验各自的置信区间有重叠，差值的置信区间也可能不含 0。",
    no_gold_standard: "没有金标准？到“例数”页评价一致性",
};
