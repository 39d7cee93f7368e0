//! The `plan` screen.

phrases! { study_plan: StudyPlanText {
    title: "The study",
    hint: "The margin is half the width of the [confidence interval](confidence_interval): 5 means ±5 percentage points.",
    fields[4]: ["Expected sensitivity", "Expected specificity", "Prevalence", "Margin (±)"],
    incomplete: "Enter the rates that you expect and the margin that you want, to see how many people to enrol.",
    lead: "Enrol **{n} {n|person|people}** to estimate sensitivity and specificity within about ±{margin} {margin|point|points}, at {level} confidence. About **{n_with}** of them will have {condition}.",
    sizes[3]: ["For sensitivity", "For specificity", "For both"],
    expected: "Wilson intervals to expect at that size",
    expected_note: "These counts are expected, not observed, and are rounded to whole people.",
    optimistic: "The formula is optimistic here. Expect the interval for {rate} to reach **{reach} points** from its estimate, not {margin}. Consider enrolling more.",
    nobody: "The formula fails here: so small a study would probably have nobody in whom to measure {rate}. Choose a smaller margin.",
    curve: "Half the margin takes four times the people",
    axes[2]: ["Margin", "People to enrol"],
    point: "A margin of {margin} takes {n} {n|person|people}. ",
    symbols[2]: [
        "For sensitivity Se, with margin d, prevalence p, and z for the confidence level",
        "For specificity Sp, with margin d and prevalence p",
    ],
    method: "The sample size follows Buderer's formula: it is the larger of the sizes for sensitivity and for specificity, each rounded up, with no allowance for dropout.",
}}
