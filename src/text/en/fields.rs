//! Messages about fields and links.

phrases! { fields: FieldsText {
    not_a_number: "**{field}:** this is not a number.",
    percentage: "**{field}:** enter the number itself, not a percentage.",
    negative: "**{field}:** this cannot be negative.",
    fraction: "**{field}:** a count must be a whole number.",
    too_large: "**{field}:** this is past the limit of 10¹⁵.",
    total_too_large: "**{field}:** with this, the total is past the limit of 10¹⁵.",
    ranges[6]: [
        "**{field}:** enter 0% to 100%.",
        "**{field}:** enter more than 0% and less than 100%.",
        "**{field}:** enter a number above 1.",
        "**{field}:** enter 50% to 99.9%.",
        "**{field}:** enter 0.001 to 1000.",
        "**{field}:** enter at least 1.",
    ],
    impossible_ratios: "No test has these two ratios. If one result raises the odds, the other must lower them: LR+ above 1 and LR− below 1.",
    ambiguous: "**{field}:** the separator could mark thousands or decimals. Which do you mean?",
    one_or_four: "**{field}:** is this one count or four?",
    four_counts: "**{field}:** this looks like four counts.",
    as_four: "Fill the table: {counts}",
    as_one: "One count: {count}",
    maybe_fraction: "**{field}:** which do you mean? The answer applies to every rate of 1 or less here.",
    unknown_screen: "This link asks for a screen called “{value}”, which does not exist. It may have been cut short.",
    repeated_key: "This link gives “{key}” two different values, so it was left empty.",
    unknown_option: "This link sets “{key}” to “{value}”, which is not a choice. The default is used.",
}}
