use crate::text::{ByVoice, en::grid::GridText};

pub static TEXT: GridText = GridText {
    column_with: ByVoice { clinical: "有病", agreement: "{reference_label}阳性", classes: "真实：{class}" },
    column_without: ByVoice { clinical: "无病", agreement: "{reference_label}阴性", classes: "真实：其他" },
    row_positive: ByVoice {
        clinical: "{test_label}阳性", agreement: "{test_label}阳性", classes: "预测：{class}"
    },
    row_negative: ByVoice {
        clinical: "{test_label}阴性", agreement: "{test_label}阴性", classes: "预测：其他"
    },
    named_column_with: "患有{named}",
    named_column_without: "未患{named}",
    axes_assumed: "读取此表时，行与列中哪一方是金标准未经确认。",
    positive_assumed: "读取此表时，哪一类为阳性未经确认。",
    both_assumed: "读取此表时，行与列中哪一方是金标准、哪一类为阳性均未经确认。",
    rebuilt: "这些例数由经四舍五入的率反推得到，并非原文数据。",
    rows_excluded: "原始数据中另有 {n} 例未纳入分析。",
    rebuilt_among_others: "这些例数由经四舍五入的率反推得到，符合条件的四格表不止这一个，未必就是原文所用的。",
    actual: "真实类别",
    predicted: "预测类别",
    class: "类别",
    per_class: "各类别（[一对其余](one_vs_rest)）",
    open_in_table: "在“四格表”页打开",
    band: "分段（由低到高）",
};
