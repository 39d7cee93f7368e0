//! Words that the Study screens and their exports share.

phrases! { study: StudyText {
    tests[2]: ["Test A", "Test B"],
    rates[2]: ["sensitivity", "specificity"],
    field_in_group: "{group} ({field})",
    scoped[4]: ["{name} of test A", "{name} of test B", "{name} difference", "Combined {within}"],
    given: "The inputs were: {fields}.",
    beginnings[2]: [
        "At a prevalence of {prevalence}, ",
        "With counts as expected, a study of the formula's size would report that ",
    ],
    ranges: "Over all the tables that fit, the cells range as follows: {ranges}.",
    points: "{value} percentage {value|point|points}",
    tables: "{heading}, as {cells}: {tables}.",
}}
