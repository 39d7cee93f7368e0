//! Words that other phrases are built from.

use crate::text::{ByCell, ByVoice};

phrases! { words: WordsText {
    test: ByVoice { clinical: "the test", agreement: "the test", classes: "the model" },
    test_at_start: ByVoice { clinical: "The test", agreement: "The test", classes: "The model" },
    test_label: ByVoice { clinical: "Test", agreement: "Test", classes: "Predicted" },
    reference: ByVoice { clinical: "the gold standard", agreement: "the comparator", classes: "the actual labels" },
    reference_label: ByVoice { clinical: "Gold standard", agreement: "Comparator", classes: "Actual" },
    condition: "the condition",
    class: "“{named}”",
    unnamed_class: "this class",
    with: ByVoice {
        clinical: "people with {condition}",
        agreement: "people with {condition}",
        classes: "cases of {class}",
    },
    without: ByVoice {
        clinical: "people without {condition}",
        agreement: "people without {condition}",
        classes: "cases of other classes",
    },
    agreement_cells: ByCell { tp: "Both positive", fp: "Test only", fn_: "Comparator only", tn: "Both negative" },
    undefined: "undefined",
    range_to: " to ",
    all_zero: "every count is zero",
    none_with: ByVoice {
        clinical: "nobody has {condition}",
        agreement: "{reference} has no positives",
        classes: "no case is {class}",
    },
    none_without: ByVoice {
        clinical: "everyone has {condition}",
        agreement: "{reference} has no negatives",
        classes: "every case is {class}",
    },
    none_positive: ByVoice {
        clinical: "nobody tested positive",
        agreement: "{test} has no positives",
        classes: "{class} is never predicted",
    },
    none_negative: ByVoice {
        clinical: "nobody tested negative",
        agreement: "{test} has no negatives",
        classes: "{class} is always predicted",
    },
    one_cell: "every case is in the same cell",
    worse_than_chance: "the results are worse than chance",
    one_class: "one axis has only one class",
    no_class_defined: "no class has a value to average",
    no_disagreement: "there are no discordant results",
    no_shared_class: "the two have no class in common",
    no_pairs: "no case has two ratings",
    too_many_classes: "there are more than 100 classes",
    not_computable: "it could not be computed reliably",
    no_false_positives: "there are no false positives",
    no_true_negatives: "there are no true negatives",
    no_errors_of_one_kind: "one kind of error never occurs",
    equal_to_chance: "the results are no better than chance",
    without_named: "people without {named}",
    p_value: "p-value",
    assumed: "assumed",
}}
