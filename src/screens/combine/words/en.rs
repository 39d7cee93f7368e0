//! The `combine` screen.

use crate::stats::study::combine::Rule;
use crate::text::{ByRate, ByResult};

phrase_set! { ByRule for Rule { serial: Serial, parallel: Parallel } }

phrases! { screen combine: CombineText {
    name: "Combine",
    summary_in_menu: "Two tests in series or in parallel",
    title: "Two tests",
    rule: "How the tests are combined",
    rules: ByRule { serial: "In series", parallel: "In parallel" },
    hints: ByRule {
        serial: "[In series](serial_testing), a person is positive only if both tests are.",
        parallel: "[In parallel](parallel_testing), a person is positive if either test is.",
    },
    prevalence: "Prevalence",
    optional_prevalence: "Prevalence (optional)",
    incomplete: "Enter the sensitivity and specificity of both tests to combine them.",
    lead: ByRule {
        serial: "In series, the combined result is positive in **{found}** of {with} and negative in **{cleared}** of those without, if the tests are independent.",
        parallel: "In parallel, the combined result is positive in **{found}** of {with} and negative in **{cleared}** of those without, if the tests are independent.",
    },
    independence: "Real tests often fail on the same people. Without independence, the combined sensitivity could be **{found}** and the specificity **{cleared}**.",
    at_prevalence: "Combined, at a prevalence of {prevalence}",
    predictive_ranges: "Without independence, PPV could be {ppv} and NPV {npv}.",
    tree: "Results of the two tests",
    everyone_in_shares: "Percentage of each group",
    everyone_counted: "{n} hypothetical people, rounded",
    group_with: "With {condition}: {n}",
    group_without: "Without: {n}",
    after_a: ByResult { positive: "A positive", negative: "A negative" },
    after_b: ByResult { positive: "B positive", negative: "B negative" },
    after_both: ByResult { positive: "Combined: positive", negative: "Combined: negative" },
    node: "{name} ({ill}, {well}). ",
    about: ByRule {
        serial: "Both tests [in series](serial_testing)",
        parallel: "Both tests [in parallel](parallel_testing)",
    },
    symbols: "With A and B for each test's {rate}",
    as_typed: "This is the test's own figure, as you entered it.",
    why_in_series: ByRate {
        sensitivity: "A case is found only if both tests find it, so sensitivity can only fall.",
        specificity: "A false positive needs both tests to be wrong, so specificity can only rise.",
    },
    why_in_parallel: ByRate {
        sensitivity: "A case is missed only if both tests miss it, so sensitivity can only rise.",
        specificity: "A person counts as negative only if both tests are negative, so specificity can only fall.",
    },
    ratios: "Here p is the prevalence, and the [likelihood ratio](lr_positive) comes from the combined sensitivity and specificity.",
    method: ByRule {
        serial: "The tests were combined in series (positive only if both are), assuming that they are conditionally independent given disease status. The ranges without that assumption are Fréchet bounds, not confidence intervals.",
        parallel: "The tests were combined in parallel (positive if either is), assuming that they are conditionally independent given disease status. The ranges without that assumption are Fréchet bounds, not confidence intervals.",
    },
    predictive: "Combined predictive values",
    example_name: "made-up tests",
    example_lesson: "Round, made-up rates. In series the tests gain specificity, and in parallel sensitivity.",
    beginning: "At a prevalence of {prevalence}, ",
    combined: "Combined {within}",
    figures_caption: "Accuracy of the two tests and of their combination",
    tree_caption: "Expected results of the two tests and of their combination, if the tests are independent.",
}}
