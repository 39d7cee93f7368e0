//! Refusals and notes in words.

use super::{clipped, listed, quoted, say};
use crate::{
    input::{
        cases::findings::{Note, Refusal},
        messages::{Level, Remark},
    },
    text::{en::cases::CasesText, format},
};

fn remark(level: Level, template: &'static str, column: &str, value: &str) -> Remark {
    Remark { level, text: say(template, &[("column", &clipped(column)), ("it", value)]) }
}

pub fn refusal(refusal: &Refusal, text: &CasesText) -> Remark {
    let plain = |level, template| remark(level, template, "", "");
    match refusal {
        Refusal::TextTooLarge => plain(Level::TooLarge, text.text_too_large),
        Refusal::WorkbookTooLarge => plain(Level::TooLarge, text.workbook_too_large),
        Refusal::TooManyColumns => plain(Level::TooLarge, text.too_many_columns),
        Refusal::TooManyTests => plain(Level::TooLarge, text.too_many_tests),
        Refusal::TooManyScores => plain(Level::TooLarge, text.too_many_scores),
        Refusal::TooManyScoresInAll => plain(Level::TooLarge, text.too_many_scores_in_all),
        Refusal::TotalTooLarge => plain(Level::TooLarge, text.total_too_large),
        Refusal::TooManyClasses => plain(Level::TooLarge, text.too_many_classes),
        Refusal::TooManyRaters => plain(Level::TooLarge, text.too_many_raters),
        Refusal::TooManyRatings(column) => remark(Level::TooLarge, text.too_many_ratings, column, ""),
        Refusal::NoPairs => plain(Level::Unusable, text.no_pairs),
        Refusal::TooManyGroups(column) => remark(Level::TooLarge, text.too_many_groups, column, ""),
        Refusal::Gone => plain(Level::Unreadable, text.gone),
        Refusal::Encrypted => plain(Level::Unreadable, text.encrypted),
        Refusal::DamagedWorkbook => plain(Level::Unreadable, text.damaged_workbook),
        Refusal::NotText => plain(Level::Unreadable, text.not_text),
        Refusal::WrongEncoding(row) => remark(Level::Unreadable, text.wrong_encoding, "", &row.to_string()),
        Refusal::EndlessRow(row) => remark(Level::Unreadable, text.endless_row, "", &row.to_string()),
        Refusal::NoTable => plain(Level::Unusable, text.no_table),
        Refusal::NoReference => plain(Level::Unusable, text.no_reference),
        Refusal::NoTests => plain(Level::Unusable, text.no_tests),
        Refusal::ReadyTable(_) => plain(Level::Unusable, text.ready_table),
        Refusal::UnsavedFormulas => plain(Level::Unusable, text.unsaved_formulas),
        Refusal::Identifiers(column) => remark(Level::Unusable, text.identifiers, column, ""),
        Refusal::NoRows(column) => remark(Level::Unusable, text.no_rows, column, ""),
        Refusal::OneClass(column, class) => remark(Level::Unusable, text.one_class, column, &clipped(class)),
        Refusal::Unpaired(column) => remark(Level::Unusable, text.unpaired, column, ""),
        Refusal::UnnamedClasses(column) => remark(Level::Unusable, text.unnamed_classes, column, ""),
        Refusal::NotScores(column) => remark(Level::Unusable, text.not_scores, column, ""),
        Refusal::NotACount(column, cell) => remark(Level::Unusable, text.not_a_count, column, &clipped(cell)),
        Refusal::MixedUnits(column, units) => remark(Level::Unusable, text.mixed_units, column, &quoted(units, text)),
    }
}

pub fn note(note: &Note, reference: &str, text: &CasesText) -> Remark {
    match note {
        Note::Merged(column, sets) => {
            let sets = listed(sets.iter().map(|set| clipped(&set.join(" = "))), text);
            remark(Level::Detail, text.merged, column, &sets)
        }
        Note::NeverTrue(column, labels) => remark(Level::Notice, text.never_true, column, &quoted(labels, text)),
        Note::NeverPredicted(column, labels) => {
            remark(Level::Notice, text.never_predicted, column, &quoted(labels, text))
        }
        Note::Indeterminate(column, classes) => {
            let of_class = |(class, cases): &(String, u64)| {
                say(text.of_class, &[("class", &clipped(class)), ("n", &format::count(*cases))])
            };
            let counted = match &classes[..] {
                [first, second] => [of_class(first), of_class(second)].join(text.between_classes),
                _ => listed(classes.iter().map(of_class), text),
            };
            let said = say(text.of_classes, &[("column", &clipped(reference)), ("it", &counted)]);
            remark(Level::Notice, text.indeterminate, column, &said)
        }
        Note::Tied(column, rows) => remark(Level::Notice, text.tied, column, &format::count(*rows)),
        Note::WithoutColumn(column, labels) => {
            remark(Level::Notice, text.without_column, column, &quoted(labels, text))
        }
        Note::Limits(column, limits) => remark(Level::Detail, text.limits, column, &quoted(limits, text)),
        Note::AtEnd(column, label, is_highest) => remark(
            Level::Detail,
            if *is_highest { text.ranked_highest } else { text.ranked_lowest },
            column,
            &clipped(label),
        ),
        Note::MeasuredReference(column) => remark(Level::Notice, text.measured_reference, column, ""),
        Note::Grades(column, grades) => remark(Level::Detail, text.grades, column, &grades.join(" < ")),
        Note::RepeatedIds(column, rows) => remark(Level::Notice, text.repeated_ids, column, &format::count(*rows)),
        Note::Counted(column, cases) => remark(Level::Notice, text.counted, column, &format::count(*cases)),
        Note::OwnClasses(column, labels) => remark(Level::Notice, text.own_classes, column, &quoted(labels, text)),
        Note::NoRatings(column, labels) => remark(Level::Notice, text.no_ratings, column, &quoted(labels, text)),
    }
}
