//! Tables of counts, wherever they are shown or exported.

use crate::text::ByVoice;

phrases! { grid: GridText {
    column_with: ByVoice {
        clinical: "Condition present",
        agreement: "{reference_label} positive",
        classes: "Actual {class}",
    },
    column_without: ByVoice {
        clinical: "Condition absent",
        agreement: "{reference_label} negative",
        classes: "Actual other",
    },
    row_positive: ByVoice {
        clinical: "{test_label} positive",
        agreement: "{test_label} positive",
        classes: "Predicted {class}",
    },
    row_negative: ByVoice {
        clinical: "{test_label} negative",
        agreement: "{test_label} negative",
        classes: "Predicted other",
    },
    named_column_with: "{named} present",
    named_column_without: "{named} absent",
    axes_assumed: "Which axis is the gold standard was assumed when this table was read.",
    positive_assumed: "Which class is positive was assumed when this table was read.",
    both_assumed: "Which axis is the gold standard, and which class is positive, were assumed when this table was read.",
    rebuilt: "These counts were rebuilt from rounded figures. They are inferred, not published.",
    rows_excluded: "{n} {n|case|cases} in the original data {n|was|were} excluded from these counts.",
    rebuilt_among_others: "These counts were rebuilt from rounded figures, and other tables fit as well. They may not be the paper's.",
    actual: "Actual",
    predicted: "Predicted",
    class: "Class",
    per_class: "Each class [against the rest](one_vs_rest)",
    open_in_table: "Open in Counts",
    band: "Band, low to high",
}}
