//! How a paste was read, or why it was refused.
//!
//! `{a}`, `{b}` and `{c}` are numbers, and `{text}` and `{other}` quote the paste.

phrases! { paste: PasteText {
    several_matrices: "The text holds {a} matrices. This is number {b}, from line {c}.",
    skipped: "The text from line {a} was not read as part of the matrix.",
    totals_removed: "The totals add up.",
    sums_removed: "A row or a column is the sum of the others, so it was read as totals.",
    sums_kept: "The last row and column may be totals, but were read as a class.",
    numeric_labels: "The numbers along the edge were read as class names, not as counts.",
    numeric_labels_kept: "The first row and column were read as counts.",
    paired_by_position: "Rows and columns have different names, so they were paired in order.",
    paired: "Rows and columns have different names. “{text}” was paired with “{other}”.",
    may_be_verdicts: "These labels may say whether a result was right, and not what it was. If so, the counts are not in their usual places.",
    matches_printed: "This reading matches the printed {other}, {text}.",
    printed_disagrees: "The printed {other}, {text}, does not fit the table as it is labelled, but fits another reading of it.",
    misprinted: "**The printed {other}, {text}, does not follow from these counts.** If it is about this table, the source may have an error.",
    subtracted: "The negatives are each group's size minus its positives.",
    reordered: "The two axes listed the classes in different orders, so they were matched by name.",
    filled_in_one: "“{text}” is on one axis only, and was given zeros on the other.",
    filled_in_several: "{a} classes, starting with “{text}”, are on one axis only, and were given zeros on the other.",
    blanks_are_zeros: "Empty cells were read as 0.",
    blanks_from_totals: "The missing counts were worked out from the totals.",
    from_percentages: "The counts were worked out from the percentages and the size of each group.",
    from_fractions: "The counts were taken from the printed fractions.",
    excluded: "{a} “{text}” {a|result was|results were} excluded.",
    counted_as: "{a} “{text}” {a|result was|results were} counted as “{other}”.",
    statistics_dropped: "Percentages and statistics beside the counts were left out.",
    joined: "The columns came in {a} blocks, which were joined.",
    four_counts: "The four counts were read as two rows of two.",
    may_be_proportions: "Every row or every column adds up to the same round number. If these are percentages or \
        proportions, the overall figures and the intervals are wrong: paste the counts.",
    may_be_rounded: "Counts in scientific notation may have been rounded. Print them as whole numbers to be sure.",

    take_matrix: "Use matrix {a}",
    read_as_class: "Read as a class",
    read_as_totals: "Read as totals",
    read_as_counts: "Read as counts",
    read_as_labels: "Read as class names",
    pair_in_order: "Pair them in order",
    pair_other_way: "Pair them the other way",
    keep_apart: "They are different classes",
    point_is_thousands: "The point marks thousands",
    point_is_decimal: "It is a decimal point",
    count_otherwise: "Count them another way",
    undo_choices: "Undo my choices",

    no_matrix: "No matrix was found. Paste a square table of counts, with or without class names, or TP, FP, FN and \
        TN with their counts.",
    cases: "From line {a} this lists cases, not counts. Use the File tab, which counts them for you.",
    report: "From line {a} this is a report of rates. Paste the table of counts itself, such as a 2×2 table or the \
        output of scikit-learn's confusion_matrix.",
    studies: "From line {a} this has TP, FP, FN and TN for several studies, tests or classes. Paste the names and the four counts of one.",
    one_row: "Line {a} has {b} {b|number|numbers}, and there is no other row. Paste all the rows, or the four counts \
        of a 2×2 table.",
    scaled: "Line {a} has the scale factor {text}, so digits may have been lost. In MATLAB, print int32(C) or use \
        format long g, and paste again.",
    contradicted: "The names TP, FP, FN and TN from line {a} do not agree with the headings of the table, so one of the two is wrong.",
    verdicts: "The table at line {a} says whether each result was right, and not what it was, so the counts are not in their usual places.",
    incomplete_counts: "TP, FP, FN and TN do not each have one count. Write them as TP=45 FP=5 FN=3 TN=47.",
    proportions: "These are proportions, such as {text} on line {a}. They do not tell how many cases there were: paste the \
        counts.",
    negative: "Line {a} has {text}, but a count cannot be negative. Correct that cell.",
    fraction: "Line {a} has {text}, which is not a whole number. Paste the counts, not rates, weights or averages.",
    ambiguous: "{text} on line {a} could be thousands or a decimal. Choose one, or write the counts without separators.",
    not_a_number: "Line {a} has “{text}” where a count belongs. Correct that cell.",
    missing: "A count is missing on line {a}, and no total gives it. Fill it in.",
    ask_blanks: "Does an empty cell or a dash in this table mean 0?",
    ask_counts: "Line {a} suggests percentages, rates or averages. Is each number in the table a number of cases that were observed?",
    not_counts: "Percentages, rates and averages do not tell how many cases there were. Paste the counts, or enter a sensitivity and a specificity in Post-test.",
    ask_sizes: "Do the counts of “{text}” include those of “{other}”?",
    overlap: "The table at line {a} seems to give two tests or findings, so that some people are counted twice or not at all. Paste the positives of one test, with its negatives or the size of each group.",
    ask_mark: "Is “{text}” a count with a footnote mark?",
    ask_indeterminate: "How should the {a} “{text}” {a|result|results} be counted?",
    elided: "Part of the matrix was left out at line {a}. Print it in full, for example with cm.tolist() or \
        df.to_csv(), and paste again.",
    ragged: "Line {a} has {b} {b|number|numbers}, but other rows have {c}. Look for a missing or an extra cell.",
    not_square: "The table at line {a} has {b} {b|row|rows} and {c} {c|column|columns}. Give each class one row and \
        one column, or use the same class names on both axes. For a 2×2 table, add up the groups that count as one.",
    wrong_size: "In the table at line {a}, a group has a size of {b}, but its counts add up to {c}. Correct the table, or \
        paste it without the sizes.",
    wrong_total: "A total on line {a} is {b}, but its counts add up to {c}. Correct the table, or paste it without \
        totals.",
    may_be_totals: "The last row or column of the table at line {a} looks like totals, but then a sum is wrong or \
        the table is not square. Correct it, or paste it without totals.",
    may_be_labels: "The first row and column at line {a} count up. Are they class names or counts?",
    unnamed: "At line {a}, a row or a column has no class name. Name every class, or none.",
    repeated: "“{text}” comes twice, at line {a}. Paste one table, with a different name for each class.",
    unmatched: "The table at line {a} has a row or column “{text}” where the other axis has “{other}”. Say whether \
        they are one class, or spell them alike.",
    too_long: "The text is longer than the limit of 20 MB. Paste only the matrix.",
    too_many_classes: "The table has more rows or columns than the limit of 2,000 classes. Merge or leave out some classes.",
    total_too_large: "The counts add up to more than the limit of 10¹⁵. Look for cells that ran together.",
    too_many_tables: "The text holds too many tables: the limit is 1,000, with 20 million cells in all. Paste only one.",
}}
