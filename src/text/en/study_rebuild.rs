//! The `rebuild` screen.

phrases! { study_rebuild: StudyRebuildText {
    title: "The paper",
    hint: "Enter the total and whichever figures the paper gives, digit for digit: 80 is not 80.0.",
    counts[2]: ["Total", "With the condition"],
    figures[6]: ["the number with the condition", "sensitivity", "specificity", "PPV", "NPV", "accuracy"],
    alternatives[2]: [", ", " or "],
    incomplete: "Enter the total and at least one other figure to find the tables that fit.",
    none: "**No table fits**, so these figures cannot all be right for this total.",
    one: "**Exactly one table fits.** Of {n_with} with {condition}, {tp} tested positive. Of {n_without} without, {tn} tested negative.",
    several: "**{count} tables fit**, so these figures do not say which is the paper's.",
    at_least: "**At least {count} {count|table fits|tables fit}.** The search stopped at its limit.",
    undecided: "The search stopped at its limit before it found a table, so it **cannot tell** whether one fits. Add another figure.",
    add_figure: "Knowing {figures} would narrow them.",
    add_decimals: "A figure with more decimals would narrow them.",
    suspects[3]: [
        "No single figure was found to blame. Check the total, and whether all the figures are about the same people.",
        "The rest fit if **{figures}** is left out. Check that figure, and the total.",
        "The rest fit if any one of these is left out: **{figures}**. Check them, and the total.",
    ],
    leave_out: "Leave out {figure}",
    open[2]: ["Open this table with all its figures", "Open"],
    ranges: "The range of each cell",
    listed[2]: ["The first {count}, from the fewest with the condition", "All {count} tables"],
    method: "Tables were rebuilt by searching for whole-number counts whose rates round to the figures given, with a value exactly halfway allowed to round either way. They are inferred, not published, counts.",
    show_fewer: "Show fewer",
    show_more: "Show {count} more",
}}
