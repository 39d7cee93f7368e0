//! A paste's notes and refusals in words, with the choices that change them.

use crate::{
    input::{
        labels::{Meaning, terms},
        paste::{Choices, Flaw, Limit, Note, Refusal},
    },
    stats::metric::Metric,
    text::{Concept, Language, Rich, Term, fill, format::count},
};
use std::{error::Error, fmt};

/// Fills the blanks `{a}`, `{b}` and `{c}` with numbers, and `{text}` and `{other}` with the user's words.
fn phrase(template: &'static str, numbers: &[u64], words: &[&str]) -> Rich {
    let numbers: Vec<String> = numbers.iter().map(|&number| count(number)).collect();
    let mut values: Vec<(&str, &str)> = ["a", "b", "c"].into_iter().zip(numbers.iter().map(String::as_str)).collect();
    values.extend(["text", "other"].into_iter().zip(words.iter().copied()));
    fill(template, &values)
}

/// The name of a printed rate as the text has it, unless that is in the other language.
fn rate_name(printed: &str, language: Language) -> String {
    let term = |word: &crate::input::labels::Term| match (word.rate()?, word.is(Meaning::Agreement)) {
        (Metric::Sensitivity, true) => Some(Term::from(Concept::PositiveAgreement)),
        (_, true) => Some(Concept::NegativeAgreement.into()),
        (metric, false) => Some(metric.into()),
    };
    let is_foreign = printed.is_ascii() != (language == Language::English);
    let own = terms(printed)
        .first()
        .filter(|_| is_foreign)
        .and_then(term)
        .and_then(|term| language.entry(term).names().next());
    own.map_or(printed.to_owned(), str::to_lowercase)
}

/// Buttons for this many of several matrices, around the one taken.
const MATRICES_OFFERED: usize = 6;

#[doc(hidden)]
impl Note {
    pub fn describe(&self, language: Language) -> Rich {
        let text = language.paste();
        let of_rate =
            |template, printed: &str, name: &str| phrase(template, &[], &[printed, &rate_name(name, language)]);
        match *self {
            Note::SeveralMatrices { taken, found, line } => {
                phrase(text.several_matrices, &[found as u64, taken as u64 + 1, line as u64], &[])
            }
            Note::Skipped { line } => phrase(text.skipped, &[line as u64], &[]),
            Note::TotalsRemoved => text.totals_removed.into(),
            Note::SumsRemoved => text.sums_removed.into(),
            Note::SumsKept => text.sums_kept.into(),
            Note::NumericLabels | Note::NumberedColumns => text.numeric_labels.into(),
            Note::NumericLabelsKept => text.numeric_labels_kept.into(),
            Note::PairedByPosition => text.paired_by_position.into(),
            Note::Paired { ref row, ref column, .. } => phrase(text.paired, &[], &[row, column]),
            Note::MayBeVerdicts => text.may_be_verdicts.into(),
            Note::MatchesPrinted { ref name, ref printed } => of_rate(text.matches_printed, printed, name),
            Note::PrintedDisagrees { ref name, ref printed } => of_rate(text.printed_disagrees, printed, name),
            Note::Misprinted { ref name, ref printed } => of_rate(text.misprinted, printed, name),
            Note::Subtracted => text.subtracted.into(),
            Note::Reordered => text.reordered.into(),
            Note::FilledIn { ref label, classes } => phrase(
                if classes > 1 { text.filled_in_several } else { text.filled_in_one },
                &[classes as u64],
                &[label],
            ),
            Note::BlanksAreZeros => text.blanks_are_zeros.into(),
            Note::BlanksFromTotals => text.blanks_from_totals.into(),
            Note::FromPercentages => text.from_percentages.into(),
            Note::FromFractions => text.from_fractions.into(),
            Note::Indeterminate { ref label, count, ref counted_as } => match counted_as {
                Some(other) => phrase(text.counted_as, &[count], &[label, other]),
                None => phrase(text.excluded, &[count], &[label]),
            },
            Note::MissingExcluded { ref label, count } => phrase(text.excluded, &[count], &[label]),
            Note::StatisticsDropped => text.statistics_dropped.into(),
            Note::Joined { blocks } => phrase(text.joined, &[blocks as u64], &[]),
            Note::FourCounts => text.four_counts.into(),
            Note::MayBeProportions => text.may_be_proportions.into(),
            Note::MayBeRounded => text.may_be_rounded.into(),
        }
    }

    /// The other readings on offer: a button's label, and the choices to read the text with.
    pub fn fixes(&self, current: Choices, language: Language) -> Vec<(Rich, Choices)> {
        let text = language.paste();
        let (label, choices) = match *self {
            Note::SeveralMatrices { taken, found, .. } => {
                let first = taken.saturating_sub(MATRICES_OFFERED / 2).min(found.saturating_sub(MATRICES_OFFERED));
                let offer = |other: usize| {
                    (phrase(text.take_matrix, &[other as u64 + 1], &[]), Choices { matrix: Some(other), ..current })
                };
                return (first..found).take(MATRICES_OFFERED).filter(|&other| other != taken).map(offer).collect();
            }
            Note::Paired { crosswise, .. } => {
                let other_way = (text.pair_other_way.into(), Choices { pair_crosswise: Some(!crosswise), ..current });
                return [vec![other_way], Note::PairedByPosition.fixes(current, language)].concat();
            }
            Note::Indeterminate { .. } => (text.count_otherwise, Choices { indeterminate: None, ..current }),
            Note::SumsRemoved => (text.read_as_class, Choices { totals: Some(false), ..current }),
            Note::SumsKept => (text.read_as_totals, Choices { totals: Some(true), ..current }),
            Note::NumericLabels => (text.read_as_counts, Choices { numeric_labels: Some(false), ..current }),
            Note::NumericLabelsKept => (text.read_as_labels, Choices { numeric_labels: Some(true), ..current }),
            Note::PairedByPosition => (text.keep_apart, Choices { pair_by_position: Some(false), ..current }),
            Note::FilledIn { .. } if current.pair_by_position == Some(false) => {
                (text.pair_in_order, Choices { pair_by_position: Some(true), ..current })
            }
            _ => return Vec::new(),
        };
        vec![(label.into(), choices)]
    }
}

#[doc(hidden)]
impl Refusal {
    /// The cause, its line and the way out.
    pub fn describe(&self, language: Language) -> Rich {
        let text = language.paste();
        match *self {
            Refusal::NoMatrix => text.no_matrix.into(),
            Refusal::Cases { line } => phrase(text.cases, &[line as u64], &[]),
            Refusal::Report { line } => phrase(text.report, &[line as u64], &[]),
            Refusal::Studies { line } => phrase(text.studies, &[line as u64], &[]),
            Refusal::OneRow { line, found } => phrase(text.one_row, &[line as u64, found as u64], &[]),
            Refusal::Scaled { line, ref factor } => phrase(text.scaled, &[line as u64], &[factor]),
            Refusal::Contradicted { line } => phrase(text.contradicted, &[line as u64], &[]),
            Refusal::Verdicts { line } => phrase(text.verdicts, &[line as u64], &[]),
            Refusal::IncompleteCounts => text.incomplete_counts.into(),
            Refusal::NotACount { line, ref cell, flaw } => {
                let template = match flaw {
                    Flaw::Proportion => text.proportions,
                    Flaw::Negative => text.negative,
                    Flaw::Fraction => text.fraction,
                    Flaw::Ambiguous => text.ambiguous,
                    Flaw::NotANumber => text.not_a_number,
                };
                phrase(template, &[line as u64], &[cell])
            }
            Refusal::Missing { line } => phrase(text.missing, &[line as u64], &[]),
            Refusal::MayBeSizes { ref label, ref part, .. } => phrase(text.ask_sizes, &[], &[label, part]),
            Refusal::MayNotBeCounts { line } => phrase(text.ask_counts, &[line as u64], &[]),
            Refusal::NotCounts { .. } => text.not_counts.into(),
            Refusal::Overlap { line } => phrase(text.overlap, &[line as u64], &[]),
            Refusal::Blank { .. } => text.ask_blanks.into(),
            Refusal::Marked { ref cell, .. } => phrase(text.ask_mark, &[], &[cell]),
            Refusal::Indeterminate { ref label, count, .. } => phrase(text.ask_indeterminate, &[count], &[label]),
            Refusal::Elided { line } => phrase(text.elided, &[line as u64], &[]),
            Refusal::Ragged { line, found, expected } => {
                phrase(text.ragged, &[line as u64, found as u64, expected as u64], &[])
            }
            Refusal::NotSquare { line, rows, columns } => {
                phrase(text.not_square, &[line as u64, rows as u64, columns as u64], &[])
            }
            Refusal::Totals { line, stated, sum, .. } => phrase(text.wrong_total, &[line as u64, stated, sum], &[]),
            Refusal::GroupSize { line, stated, sum } => phrase(text.wrong_size, &[line as u64, stated, sum], &[]),
            Refusal::MayBeLabels { line } => phrase(text.may_be_labels, &[line as u64], &[]),
            Refusal::MayBeTotals { line } => phrase(text.may_be_totals, &[line as u64], &[]),
            Refusal::Unnamed { line } => phrase(text.unnamed, &[line as u64], &[]),
            Refusal::Repeated { line, ref label } => phrase(text.repeated, &[line as u64], &[label]),
            Refusal::UnmatchedLabels { line, ref row, ref column } => {
                phrase(text.unmatched, &[line as u64], &[row, column])
            }
            Refusal::TooLarge(Limit::Bytes) => text.too_long.into(),
            Refusal::TooLarge(Limit::Classes) => text.too_many_classes.into(),
            Refusal::TooLarge(Limit::Total) => text.total_too_large.into(),
            Refusal::TooLarge(Limit::Tables) => text.too_many_tables.into(),
        }
    }

    /// The readings that the user can choose instead: a button's label, and the choices to read the text with.
    pub fn fixes(&self, current: Choices, language: Language) -> Vec<(Rich, Choices)> {
        let text = language.paste();
        let offers = match self {
            Refusal::NotACount { flaw: Flaw::Ambiguous, .. } => vec![
                (text.point_is_thousands, Choices { point_marks_thousands: Some(true), ..current }),
                (text.point_is_decimal, Choices { point_marks_thousands: Some(false), ..current }),
            ],
            Refusal::Totals { may_be_class: true, .. } | Refusal::MayBeTotals { .. } => {
                vec![(text.read_as_class, Choices { totals: Some(false), ..current })]
            }
            Refusal::MayBeLabels { .. } => vec![
                (text.read_as_labels, Choices { numeric_labels: Some(true), ..current }),
                (text.read_as_counts, Choices { numeric_labels: Some(false), ..current }),
            ],
            Refusal::UnmatchedLabels { .. } => vec![
                (text.pair_in_order, Choices { pair_by_position: Some(true), ..current }),
                (text.keep_apart, Choices { pair_by_position: Some(false), ..current }),
            ],
            // A choice that led to a refusal can be taken back.
            _ if current != Choices::default() => vec![(text.undo_choices, Choices::default())],
            _ => Vec::new(),
        };
        offers.into_iter().map(|(label, choices)| (label.into(), choices)).collect()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(Language::English).plain())
    }
}

impl Error for Refusal {}
