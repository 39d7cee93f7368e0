//! The frame of the page, and controls that every screen has.

use crate::text::ByFamily;

phrases! { shell: ShellText {
    name: "Fourfold",
    tagline: "2×2 table and confusion matrix calculator",
    language: "English",
    example: "Example: {name}",
    example_value: "Example value",
    examples: "Examples",
    clear: "Clear",
    undo: "Undo",
    more_remarks: "{n} more {n|remark|remarks}",
    results: "Results",
    total: "Total",
    intervals: ByFamily { score: "{level} CI, score method", exact: "{level} CI, exact method" },
    no_intervals: "Confidence intervals",
    level: "Confidence level",
    method: "Methods",
    families: ByFamily { score: "Score (Wilson)", exact: "Exact (Clopper-Pearson)" },
    beta: "β of the F-score",
    beta_hint: "Above 1 favours recall, below 1 precision",
    disclaimer: "An aid to calculation and teaching, not medical advice. Nothing you enter leaves this device.",
    show_example: "Example",
}}
