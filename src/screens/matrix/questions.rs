//! The one question that a matrix has open, in the user's own words.

use super::{
    MatrixAction,
    input::{Content, MatrixInput},
    sheet::{Edit, Sheet},
};
use crate::{
    explain::{Answer, Question},
    input::{
        labels::{Role, role_of_classes},
        paste::{Choices, CountAs, Crosstab, Doubt, Refusal, Way},
    },
    screens::Action,
    stats::table::{Cell, Cells},
    text::{Language, Rich, fill, format},
};

pub fn question(input: &MatrixInput, language: Language) -> Option<Question<Action>> {
    match &input.content {
        _ if input.picker.is_some() => None,
        Content::Asking(crosstab) if crosstab.doubt() == Some(Doubt::Pairing) => {
            Some(both(crosstab, input.choices, language).unwrap_or_else(|| pairing(crosstab, input.choices, language)))
        }
        Content::Asking(crosstab) => Some(axes(crosstab, input.choices, language)),
        Content::Sheet(sheet) if sheet.may_be_percentages() => Some(percentages(language)),
        Content::Sheet(sheet) if sheet.classes() == 2 && sheet.positive.is_none() => Some(positive(sheet, language)),
        Content::Refused(refusal) => about_text(refusal, input.choices, language),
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

/// The labels of the truth and those of the test, when a table is read this way.
fn truth_and_test(crosstab: &Crosstab, way: Way) -> [&[String]; 2] {
    if way.rows_predicted { [&crosstab.columns, &crosstab.rows] } else { [&crosstab.rows, &crosstab.columns] }
}

/// How many have the condition when a table is read this way, and how many of them the test finds.
fn found(crosstab: &Crosstab, way: Way, language: Language) -> Rich {
    let (text, table) = (language.matrix(), way.table(&crosstab.counts));
    let [with, found] = [table.count(Cells::WITH_CONDITION), table.count(Cell::Tp)].map(format::count);
    let test = &crosstab.headings[usize::from(!way.rows_predicted)];
    fill(
        text.axis_means,
        &[("n_with", &with), ("tp", &found), ("test", if test.is_empty() { text.the_test } else { test })],
    )
}

/// Where only one axis looks like states of health, one answer can give both the pairing and the axes.
fn both(crosstab: &Crosstab, choices: Choices, language: Language) -> Option<Question<Action>> {
    let (text, likeliest) = (language.matrix(), crosstab.ways[0]);
    let [[first, second], results] = truth_and_test(crosstab, likeliest) else { return None };
    let are_states =
        |first: &str, second: &str| role_of_classes(first, second).is_some_and(|(role, _)| role == Role::Truth);
    // Of "High" and "Normal" beside "Cancer" and "No cancer", either pair may be the truth.
    (are_states(first, second) && !matches!(results, [one, other] if are_states(one, other))).then_some(())?;
    let ways = crosstab.ways.iter().copied().filter(|way| way.rows_predicted == likeliest.rows_predicted);
    let ways =
        <[Way; 2]>::try_from(Vec::from_iter(ways)).ok().filter(|[one, other]| one.crosswise != other.crosswise)?;
    let state = |way: Way| [first, second][way.positive_class()].as_str();
    let asks_result = state(ways[0]) == state(ways[1]);
    let answer = |way: Way| {
        let result = label(results, way.positive_class() ^ usize::from(way.crosswise));
        let answered =
            Choices { rows_predicted: Some(way.rows_predicted), pair_crosswise: Some(way.crosswise), ..choices };
        Answer::new(
            if way.crosswise { "reversed" } else { "same" },
            fill("**{label}**", &[("label", if asks_result { &result } else { state(way) })]),
            found(crosstab, way, language),
            MatrixAction::Reread(answered),
        )
    };
    let mut answers = Vec::from(ways.map(answer));
    if let Some(other) = crosstab.ways.iter().find(|way| way.rows_predicted != likeliest.rows_predicted) {
        let name = axis_name(crosstab, *other, language);
        let turned = MatrixAction::Reread(Choices { rows_predicted: Some(other.rows_predicted), ..choices });
        answers.push(Answer::new("turned", text.other_reference.into(), name, turned));
        answers.push(Answer::new(
            "neither",
            text.no_reference.into(),
            text.neither_means.into(),
            MatrixAction::MeasureAgreement,
        ));
    }
    let template = if asks_result { text.ask_positive_result } else { text.ask_condition };
    Some(Question { kind: "pairing", text: fill(template, &[("label", state(likeliest))]), answers })
}

/// The axis that is the truth when a table is read this way: by its heading, or else by labels that only it has.
fn axis_name(crosstab: &Crosstab, way: Way, language: Language) -> Rich {
    let text = language.matrix();
    let (named, unnamed) =
        if way.rows_predicted { (text.named_columns, text.the_columns) } else { (text.named_rows, text.the_rows) };
    match (crosstab.headings[usize::from(way.rows_predicted)].as_str(), truth_and_test(crosstab, way)) {
        ("", [own @ [_, _], others]) if !others.contains(&own[0]) => fill(named, &[("name", &own.join(" / "))]),
        ("", _) => unnamed.into(),
        (heading, _) => fill(named, &[("name", heading)]),
    }
}

fn axes(crosstab: &Crosstab, choices: Choices, language: Language) -> Question<Action> {
    let (text, counts) = (language.matrix(), &crosstab.counts);
    let answer = |way: Way| {
        let meaning = if counts.classes() == 2 && !Way::positive_is_open(&crosstab.ways) {
            found(crosstab, way, language)
        } else {
            let (labels, totals) = match way.rows_predicted {
                true => (&crosstab.columns, counts.predicted_totals()),
                false => (&crosstab.rows, counts.actual_totals()),
            };
            let [first, all] = [totals[0], counts.total()].map(format::count);
            fill(text.axis_means_class, &[("part", &first), ("n", &all), ("label", &label(labels, 0))])
        };
        Answer::new(
            if way.rows_predicted { "columns" } else { "rows" },
            axis_name(crosstab, way, language),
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

/// Whether the page puts a refusal as a question, since an answer leads to a matrix.
pub fn is_question(refusal: &Refusal) -> bool {
    about_text(refusal, Choices::default(), Language::English).is_some()
}

/// The question that must be answered before the text gives a table at all.
fn about_text(refusal: &Refusal, choices: Choices, language: Language) -> Option<Question<Action>> {
    let (text, mut asked) = (language.matrix(), refusal.describe(language));
    let (kind, answers) = match refusal {
        Refusal::UnmatchedLabels { row, column, .. } => {
            asked = fill(text.ask_same_class, &[("label", row), ("other", column)]);
            let with = |is_same| Choices { pair_by_position: Some(is_same), ..choices };
            let same = ("same", text.same_class, text.same_class_means, with(true));
            ("pairing", vec![same, ("different", text.different_classes, text.different_classes_means, with(false))])
        }
        Refusal::MayBeLabels { .. } => {
            let (words, with) = (language.paste(), |are_names| Choices { numeric_labels: Some(are_names), ..choices });
            (
                "labels",
                vec![
                    ("names", words.read_as_labels, "", with(true)),
                    ("counts", words.read_as_counts, "", with(false)),
                ],
            )
        }
        Refusal::Blank { .. } => {
            let with = |are_zeros| Choices { blanks_are_zeros: Some(are_zeros), ..choices };
            (
                "blanks",
                vec![("yes", text.yes, text.zero_means, with(true)), ("no", text.no, text.missing_means, with(false))],
            )
        }
        Refusal::MayBeSizes { .. } => {
            let with = |includes| Choices { includes_others: Some(includes), ..choices };
            (
                "sizes",
                vec![("yes", text.yes, text.sizes_means, with(true)), ("no", text.no, text.apart_means, with(false))],
            )
        }
        Refusal::MayNotBeCounts { .. } => {
            let with = |are_counts| Choices { are_counts: Some(are_counts), ..choices };
            (
                "counts",
                vec![
                    ("yes", text.yes, text.counts_mean, with(true)),
                    ("no", text.no, text.not_counts_mean, with(false)),
                ],
            )
        }
        Refusal::Marked { .. } => {
            let with = |are_footnotes| Choices { marks_are_footnotes: Some(are_footnotes), ..choices };
            (
                "marks",
                vec![("yes", text.yes, text.footnote_means, with(true)), ("no", text.no, text.slip_means, with(false))],
            )
        }
        Refusal::Indeterminate { .. } => {
            let with = |count_as| Choices { indeterminate: Some(count_as), ..choices };
            let answers = vec![
                ("excluded", text.exclude, text.exclude_means, with(CountAs::Excluded)),
                ("positive", text.as_positive, text.as_positive_means, with(CountAs::Positive)),
                ("negative", text.as_negative, text.as_negative_means, with(CountAs::Negative)),
            ];
            ("indeterminate", answers)
        }
        _ => return None,
    };
    let answer = |(id, label, meaning, choices): (&str, &'static str, &'static str, Choices)| {
        Answer::new(id, label.into(), meaning.into(), MatrixAction::Reread(choices))
    };
    Some(Question { kind, text: asked, answers: answers.into_iter().map(answer).collect() })
}
