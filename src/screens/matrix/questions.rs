//! The one question that a matrix has open, in the user's own words.

use super::{
    MatrixAction,
    input::{Content, MatrixInput},
    sheet::{Edit, Sheet},
};
use crate::{
    explain::{Answer, Question},
    input::paste::{Choices, Crosstab, Doubt, Refusal, Way},
    screens::Action,
    stats::table::{Cell, Cells},
    text::{Language, Rich, fill, format},
};

pub fn question(input: &MatrixInput, language: Language) -> Option<Question<Action>> {
    match &input.content {
        _ if input.picker.is_some() => None,
        Content::Asking(crosstab) if crosstab.doubt() == Some(Doubt::Pairing) => {
            Some(pairing(crosstab, input.choices, language))
        }
        Content::Asking(crosstab) => Some(axes(crosstab, input.choices, language)),
        Content::Sheet(sheet) if sheet.may_be_percentages() => Some(percentages(language)),
        Content::Sheet(sheet) if sheet.classes() == 2 && sheet.positive.is_none() => Some(positive(sheet, language)),
        Content::Refused(Refusal::UnmatchedLabels { row, column, .. }) => {
            Some(same_class([row, column], input.choices, language))
        }
        Content::Refused(refusal @ Refusal::MayBeLabels { .. }) => Some(edge(refusal, input.choices, language)),
        _ => None,
    }
}

/// The label at a place on an axis, or else its number.
pub fn label(labels: &[String], at: usize) -> String {
    labels.get(at).cloned().unwrap_or_else(|| (at + 1).to_string())
}

/// The first of the open ways for each value of `part`.
fn each_way<T: PartialEq>(crosstab: &Crosstab, part: impl Fn(&Way) -> T) -> Vec<Way> {
    let is_first = |(at, way): &(usize, &Way)| crosstab.ways[..*at].iter().all(|earlier| part(earlier) != part(way));
    crosstab.ways.iter().enumerate().filter(is_first).map(|(_, way)| *way).collect()
}

fn pairing(crosstab: &Crosstab, choices: Choices, language: Language) -> Question<Action> {
    let (text, counts, first) = (language.matrix(), &crosstab.counts, crosstab.ways[0]);
    let last = counts.classes() - 1;
    let opposite = |at: usize, way: &Way| if way.crosswise { last - at } else { at };
    // It asks about the label that is known to be positive, or else about the first row.
    let of_column = counts.classes() == 2 && each_way(crosstab, |way| opposite(way.positive_row, way)).len() == 1;
    let (own, others) =
        if of_column { (&crosstab.columns, &crosstab.rows) } else { (&crosstab.rows, &crosstab.columns) };
    let asked = if of_column { opposite(first.positive_row, &first) } else { first.positive_row };
    let name = label(own, asked);
    let answer = |way: Way| {
        let other = opposite(asked, &way);
        let (part, whole) = match of_column {
            true => (counts.count(other, asked), counts.actual_totals()[other]),
            false => (counts.count(asked, other), counts.predicted_totals()[other]),
        };
        let (part, whole, other) = (format::count(part), format::count(whole), label(others, other));
        let meaning = match (counts.classes(), way.crosswise) {
            (2, _) => fill(text.pair_means, &[("part", &part), ("whole", &whole), ("label", &name), ("other", &other)]),
            (_, false) => text.in_same_order.into(),
            (_, true) => text.in_reverse_order.into(),
        };
        let action = MatrixAction::Reread(Choices { pair_crosswise: Some(way.crosswise), ..choices });
        Answer::new(
            if way.crosswise { "reversed" } else { "same" },
            fill("**{label}**", &[("label", &other)]),
            meaning,
            action,
        )
    };
    let answers = each_way(crosstab, |way| way.crosswise).into_iter().map(answer).collect();
    Question { kind: "pairing", text: fill(text.ask_pairing, &[("label", &name)]), answers }
}

fn axes(crosstab: &Crosstab, choices: Choices, language: Language) -> Question<Action> {
    let (text, counts) = (language.matrix(), &crosstab.counts);
    let answer = |way: Way| {
        let [rows, columns] = &crosstab.headings;
        let (id, truth, test, named, unnamed) = match way.rows_predicted {
            true => ("columns", columns, rows, text.named_columns, text.the_columns),
            false => ("rows", rows, columns, text.named_rows, text.the_rows),
        };
        let meaning = if counts.classes() == 2 && !Way::positive_is_open(&crosstab.ways) {
            let table = way.table(counts);
            let [with, found] = [table.count(Cells::WITH_CONDITION), table.count(Cell::Tp)].map(format::count);
            let test = if test.is_empty() { text.the_test } else { test };
            fill(text.axis_means, &[("n_with", &with), ("tp", &found), ("test", test)])
        } else {
            let (labels, totals) = match way.rows_predicted {
                true => (&crosstab.columns, counts.predicted_totals()),
                false => (&crosstab.rows, counts.actual_totals()),
            };
            let [first, all] = [totals[0], counts.total()].map(format::count);
            fill(text.axis_means_class, &[("part", &first), ("n", &all), ("label", &label(labels, 0))])
        };
        let name = if truth.is_empty() { unnamed.into() } else { fill(named, &[("name", truth)]) };
        Answer::new(
            id,
            name,
            meaning,
            MatrixAction::Reread(Choices { rows_predicted: Some(way.rows_predicted), ..choices }),
        )
    };
    let mut answers: Vec<_> = each_way(crosstab, |way| way.rows_predicted).into_iter().map(answer).collect();
    answers.push(Answer::new(
        "neither",
        text.neither.into(),
        text.neither_means.into(),
        MatrixAction::MeasureAgreement,
    ));
    Question {
        kind: "axes",
        text: if counts.classes() == 2 { text.ask_reference } else { text.ask_actual }.into(),
        answers,
    }
}

fn positive(sheet: &Sheet, language: Language) -> Question<Action> {
    let (text, matrix) = (language.matrix(), &sheet.matrix);
    let answer = |class: usize| {
        let [with, found] = [matrix.actual_totals()[class], matrix.count(class, class)].map(format::count);
        let meaning = fill(text.positive_means, &[("n_with", &with), ("tp", &found)]);
        Answer::new(class, fill("**{label}**", &[("label", &sheet.name(class))]), meaning, Edit::SetPositive(class))
    };
    Question { kind: "positive", text: text.ask_positive.into(), answers: vec![answer(0), answer(1)] }
}

fn percentages(language: Language) -> Question<Action> {
    let text = language.matrix();
    let answers = vec![
        Answer::new("counts", text.are_counts.into(), text.are_counts_means.into(), Edit::ConfirmCounts),
        Answer::new(
            "percentages",
            text.are_percentages.into(),
            text.are_percentages_means.into(),
            MatrixAction::ArePercentages,
        ),
    ];
    Question { kind: "percentages", text: text.ask_percentages.into(), answers }
}

fn same_class([one, other]: [&str; 2], choices: Choices, language: Language) -> Question<Action> {
    let text = language.matrix();
    let reread = |is_same| MatrixAction::Reread(Choices { pair_by_position: Some(is_same), ..choices });
    let answers = vec![
        Answer::new("same", text.same_class.into(), text.same_class_means.into(), reread(true)),
        Answer::new("different", text.different_classes.into(), text.different_classes_means.into(), reread(false)),
    ];
    Question { kind: "pairing", text: fill(text.ask_same_class, &[("label", one), ("other", other)]), answers }
}

fn edge(refusal: &Refusal, choices: Choices, language: Language) -> Question<Action> {
    let answer = |(label, choices): (Rich, Choices)| {
        let id = if choices.numeric_labels == Some(true) { "names" } else { "counts" };
        Answer::new(id, label, Rich::default(), MatrixAction::Reread(choices))
    };
    let answers = refusal.fixes(choices, language).into_iter().map(answer).collect();
    Question { kind: "labels", text: refusal.describe(language), answers }
}
