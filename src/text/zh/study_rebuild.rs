use crate::text::en::study_rebuild::StudyRebuildText;

pub static TEXT: StudyRebuildText = StudyRebuildText {
    title: "文献数据",
    hint: "填入总例数和文献给出的任意几项指标。请照抄原文的位数：80 与 80.0 不同。",
    counts: ["总例数", "患者例数"],
    figures: ["患者例数", "灵敏度", "特异度", "阳性预测值", "阴性预测值", "符合率"],
    alternatives: ["、", "或"],
    incomplete: "填入总例数和至少一项其他指标，即可找出符合条件的四格表。",
    none: "**没有符合条件的四格表**：在这个总例数下，这些数字不可能全部正确。",
    one: "**符合条件的四格表只有一个。**{n_with} 名{with}中有 {tp} 名阳性，{n_without} 名{without}中有 {tn} 名阴性。",
    several: "**符合条件的四格表有 {count} 个**，仅凭这些数字无法确定文献用的是哪一个。",
    at_least: "**符合条件的四格表至少有 {count} 个**（搜索已达上限）。",
    undecided: "搜索已达上限，仍未找到四格表，因此**无法判断**是否有解。请再补充一项指标。",
    add_figure: "若已知{figures}，可进一步缩小范围。",
    add_decimals: "若能找到小数位数更多的指标，可以缩小范围。",
    suspects: [
        "未能把矛盾归于某一项指标。请核对总例数，并确认各项指标来自同一批受试者。",
        "去掉**{figures}**后，其余各项可以相符。请核对这一项和总例数。",
        "去掉**{figures}**中的任何一项，其余各项都可以相符。请核对这几项和总例数。",
    ],
    leave_out: "去掉{figure}",
    open: ["打开此表，查看全部指标", "打开"],
    ranges: "各格的范围",
    listed: ["前 {count} 个（按患者例数从少到多）", "全部 {count} 个四格表"],
    method: "四格表通过搜索整数解还原：各项指标经四舍五入后须与给定数字一致，恰逢尾数为 5 时，进位或舍去均视为一致。所得例数为推算值，并非原文数据。",
    show_fewer: "收起",
    show_more: "再显示 {count} 个",
};
