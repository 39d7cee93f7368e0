//! A test that gives a number for each class. The highest is its label, and the numbers are judged as probabilities.

use super::{
    class_columns::{ClassColumns, SUM_TOLERANCE},
    column::Column,
    findings::{Candidate, Decision, Findings, Note, Refusal, Stop, answer},
    numbers,
    pairing::{self, Classified},
    sheet::Sheet,
    truth::Truth,
};
use crate::{
    input::{
        choices::Topic,
        model_messages::{ClassProbabilities, Reading},
    },
    stats::{
        delong::{Cases, Scored},
        probability::{self, Losses},
        roc::Direction,
    },
    text::format,
};

/// The places within which the actual class is looked for.
const TOPS: [usize; 2] = [2, 5];

/// For each class, its number in each row. A number that is missing is not a number.
struct Numbers(Vec<Vec<f64>>);

impl Numbers {
    fn read(sheet: &Sheet, headings: &[&String], truth: &Truth, findings: &mut Findings) -> Result<Numbers, Stop> {
        // A row that lacks some of its numbers is excluded once, as a row without a label.
        let omitted = findings.omitted.len();
        let mut columns = Vec::new();
        for &heading in headings {
            let column = sheet.column(heading).ok_or_else(|| Refusal::NotScores(heading.clone()))?;
            let values = numbers::scores(sheet, column, truth, findings);
            findings.omitted.truncate(omitted);
            columns.push(values?.scores);
        }
        Ok(Numbers(columns))
    }

    /// Visits the rows that have every number. One with nothing but zeros has no prediction.
    fn each_row(&self, mut visit: impl FnMut(usize, &mut [f64])) {
        let mut numbers = vec![0.0; self.0.len()];
        for row in 0..self.0[0].len() {
            numbers.iter_mut().zip(&self.0).for_each(|(number, column)| *number = column[row]);
            if numbers.iter().any(|&number| number != 0.0) && !numbers.iter().any(|number| number.is_nan()) {
                visit(row, &mut numbers);
            }
        }
    }

    /// Probabilities if every row sums to about 1 or 100, and logits if that holds once logarithms are undone.
    fn reading(&self, name: &str, findings: &mut Findings) -> Reading {
        let (mut least, mut most, mut has_negatives, mut are_logarithms) = (f64::MAX, f64::MIN, false, true);
        self.each_row(|_, numbers| {
            let sum: f64 = numbers.iter().sum();
            (least, most) = (least.min(sum), most.max(sum));
            has_negatives |= numbers.iter().any(|&number| number < 0.0);
            are_logarithms =
                are_logarithms && (numbers.iter().map(|number| number.exp()).sum::<f64>() - 1.0).abs() <= SUM_TOLERANCE;
        });
        let sum_to = |whole: f64| [least, most].iter().all(|sum| (sum / whole - 1.0).abs() <= SUM_TOLERANCE);
        let are_shares = !has_negatives && (sum_to(1.0) || sum_to(100.0));
        let known = are_shares.then_some(answer::SHARES).or(are_logarithms.then_some(answer::LOGITS));
        // Shares are the likelier answer wherever they are possible.
        let offered = [answer::SHARES, answer::LOGITS, answer::RANKS].into_iter();
        let candidates = Candidate::all(offered.filter(|id| *id != answer::SHARES || !has_negatives));
        let sums = [least, most].map(|sum| format::short(sum.clamp(-1e15, 1e15), 3)).join(" … ");
        match findings.decide(Decision::new(Topic::Scale, candidates).about(name, "").quoting(sums), known).as_deref() {
            Ok(answer::LOGITS) => Reading::Logits,
            Ok(answer::SHARES) => Reading::Shares,
            Ok(_) => Reading::Ranks,
            Err(_) => Reading::Asked,
        }
    }
}

pub fn classify(sheet: &Sheet, set: &ClassColumns, truth: &Truth, findings: &mut Findings) -> Result<Classified, Stop> {
    let (headings, classes): (Vec<&String>, Vec<&String>) =
        set.settled(findings)?.into_iter().map(|(heading, class)| (heading, class)).unzip();
    let numbers = Numbers::read(sheet, &headings, truth, findings)?;
    let (mut labels, mut tied) = (vec![""; sheet.rows], 0);
    numbers.each_row(|row, numbers| {
        let highest = probability::most_probable(numbers);
        labels[row] = classes[highest];
        tied += u64::from(numbers[highest + 1..].contains(&numbers[highest]));
    });
    let mut predicted = Column::new(set.name.clone());
    labels.iter().for_each(|label| predicted.push(label.as_bytes()));
    let mut classified = pairing::classify(sheet, &predicted, truth, findings)?;
    findings.notes.extend((tied > 0).then(|| Note::Tied(set.name.clone(), tied)));

    let key = |label: &String| super::cell::key(label);
    let keys: Vec<String> = classes.iter().map(|class| key(class)).collect();
    let named = |name: &String| {
        classes.iter().position(|class| *class == name).or_else(|| {
            let wanted = key(name);
            keys.iter().position(|own| *own == wanted)
        })
    };
    // The user may have said that a column with another name stands for a class.
    let mut label_of = vec![None; classified.labels.names.len()];
    for (row, &label) in labels.iter().enumerate() {
        classified.cell(row).into_iter().for_each(|(_, predicted)| label_of[predicted] = Some(label));
    }
    let column_of = |(name, label): (&String, Option<&str>)| {
        named(name).or_else(|| classes.iter().position(|class| Some(class.as_str()) == label))
    };
    let columns: Vec<Option<usize>> = classified.labels.names.iter().zip(label_of).map(column_of).collect();
    let unlisted = classified.labels.names.iter().zip(&columns).filter(|(_, column)| column.is_none());
    let unlisted: Vec<String> = unlisted.map(|(name, _)| name.clone()).collect();
    findings.notes.extend((!unlisted.is_empty()).then(|| Note::WithoutColumn(set.name.clone(), unlisted)));
    let reading = numbers.reading(&set.name, findings);
    classified.labels.probabilities = Some(Box::new(judge(numbers, reading, &columns, &classified, truth)));
    Ok(classified)
}

/// `columns` has the column of each class of the matrix.
fn judge(
    mut numbers: Numbers,
    reading: Reading,
    columns: &[Option<usize>],
    classified: &Classified,
    truth: &Truth,
) -> ClassProbabilities {
    let rows = truth.class_of_row.len();
    let actual: Vec<Option<usize>> = (0..rows).map(|row| classified.cell(row).map(|(actual, _)| actual)).collect();
    let mut top: Vec<(usize, u64)> =
        TOPS.into_iter().filter(|&top| top < numbers.0.len()).map(|top| (top, 0)).collect();
    let (mut cases, mut losses) = (0, Losses::default());
    // An AUC ranks a column as it is written, but logits rank only within a row.
    let mut of_logits = vec![vec![f64::NAN; if reading == Reading::Logits { rows } else { 0 }]; numbers.0.len()];
    numbers.each_row(|row, numbers| {
        let Some(class) = actual[row] else { return };
        let (column, count) = (columns[class], truth.count(row));
        let rank = column.map_or(usize::MAX, |column| probability::rank(numbers, column));
        cases += count;
        top.iter_mut().filter(|(top, _)| rank < *top).for_each(|(_, found)| *found += count);
        match reading {
            Reading::Shares => probability::rescale(numbers),
            Reading::Logits => {
                probability::softmax(numbers);
                of_logits.iter_mut().zip(&*numbers).for_each(|(column, &probability)| column[row] = probability);
            }
            Reading::Ranks | Reading::Asked => return,
        }
        losses.add_classes(numbers, column, count);
    });
    if reading == Reading::Logits {
        numbers = Numbers(of_logits);
    }
    let area = |(class, column): (usize, &Option<usize>)| {
        let scores = &mut numbers.0[(*column)?];
        scores.iter_mut().zip(&actual).filter(|(_, actual)| actual.is_none()).for_each(|(score, _)| *score = f64::NAN);
        let has_condition: Vec<bool> = actual.iter().map(|actual| *actual == Some(class)).collect();
        let cases = Cases { has_condition: &has_condition, counts: truth.counts.as_ref().map(|counts| &counts[..]) };
        let ranked = Scored::new(cases, scores).ok()?.ranked;
        let area = ranked.area(Direction::Higher).number()?;
        Some([area, ranked.area_variance(Direction::Higher, area)])
    };
    let areas = if reading == Reading::Asked { Vec::new() } else { columns.iter().enumerate().map(area).collect() };
    ClassProbabilities {
        reading,
        columns: numbers.0.len(),
        cases,
        top,
        areas,
        losses: (losses.cases > 0).then_some(losses),
    }
}

/// A single score as the probability of the positive class, or if low scores are positive, of the negative one. There
/// is none unless the scores lie from 0 to `whole`, and not all at its ends.
pub fn of_score(scored: &Scored, direction: Direction, whole: f64) -> Option<Losses> {
    let is_within = *scored.scores.first()? >= 0.0 && *scored.scores.last()? <= whole;
    (is_within && scored.scores.iter().any(|&score| 0.0 < score && score < whole)).then(|| {
        let mut losses = Losses::default();
        for (&score, group) in scored.scores.iter().zip(scored.ranked.groups()) {
            for (side, &cases) in group.iter().enumerate().filter(|(_, cases)| **cases > 0) {
                losses.add_event(score / whole, (side == 0) == (direction == Direction::Higher), cases);
            }
        }
        losses
    })
}
