//! Words that the Study screens and their exports share.

phrases! { study: StudyText {
    tests[2]: ["Test A", "Test B"],
    rates[2]: ["sensitivity", "specificity"],
    field_in_group: "{group} ({field})",
    scoped[3]: ["{name} of test A", "{name} of test B", "{name} difference"],
    given: "Given: {fields}.",
    beginnings[2]: ["{heading}: ", "If the counts came out as expected, the study would report that "],
    ranges: "Over all the tables that fit, the cells range as follows: {ranges}.",
}}
