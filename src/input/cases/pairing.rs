//! A test that gives labels: which of the reference's classes each label means, and the matrix that they make.

use super::{
    cell,
    column::Column,
    findings::{Candidate, Decision, Findings, Note, Refusal, Stop, answer},
    legend,
    levels::{self, Level},
    scales,
    sheet::Sheet,
    truth::{self, EXCLUDED, MOST_ASKED, Truth},
};
use crate::{
    input::{
        choices::Topic,
        labels::{self, Polarity, Strength},
        messages::Labels,
    },
    stats::matrix::MAX_CLASSES,
    text::format,
};
use foldhash::HashSet;
use std::rc::Rc;

/// The most classes that the user is asked to put in order.
const MOST_ORDERED: usize = 40;

pub struct Classified {
    pub labels: Labels,
    /// For each row, the class of the reference, and the class of the matrix that the test gives.
    actual: Rc<Vec<u16>>,
    predicted: Vec<u16>,
    /// The class of the matrix for each of the reference's.
    places: Vec<u16>,
    /// Of two classes: the test's labels that count as positive.
    pub positive_labels: Vec<String>,
}

impl Classified {
    /// The row and column of the matrix that a row of the file is counted in, unless it is excluded.
    #[inline]
    pub fn cell(&self, row: usize) -> Option<(usize, usize)> {
        let (actual, predicted) = (self.actual[row], self.predicted[row]);
        (actual != EXCLUDED && predicted != EXCLUDED)
            .then(|| (self.places[usize::from(actual)].into(), predicted.into()))
    }
}

/// What one of a test's labels stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Class(usize),
    /// A class that the reference never has.
    Own,
    Excluded,
}

/// The side that each label of a test states. A code such as 1 or P has one only beside its opposite.
pub fn sides(keys: &[&str]) -> Vec<Option<Polarity>> {
    if let [one, other] = keys
        && let Some((positive, Strength::Usual | Strength::Firm)) = labels::positive_of(one, other)
    {
        return (0..2)
            .map(|label| Some(if label == positive { Polarity::Positive } else { Polarity::Negative }))
            .collect();
    }
    let stated = |key: &str| match scales::strength(key) {
        Some(0.0) => Some((Polarity::Negative, Strength::Firm)),
        Some(1.0..) => Some((Polarity::Positive, Strength::Firm)),
        _ => labels::polarity_of(key).filter(|(_, strength)| *strength > Strength::Hint),
    };
    let all: Vec<_> = keys.iter().map(|key| stated(key)).collect();
    let has = |side| all.iter().flatten().any(|(own, _)| *own == side);
    let are_codes_clear = keys.len() == 1 || (has(Polarity::Positive) && has(Polarity::Negative));
    all.iter()
        .map(|own| own.filter(|(_, strength)| *strength == Strength::Firm || are_codes_clear).map(|(side, _)| side))
        .collect()
}

/// The keys of a test's own labels that may be other spellings of classes that it never gives.
fn respelt<'a>(truth: &Truth, labels: &[&'a Level]) -> Vec<&'a str> {
    let given: HashSet<&str> = labels.iter().map(|label| label.key.as_str()).collect();
    let own: Vec<&str> = given.iter().copied().filter(|key| !truth.class_of_key.contains_key(*key)).collect();
    let missed: Vec<&str> =
        truth.classes.iter().map(|class| class.key.as_str()).filter(|key| !given.contains(key)).collect();
    // Spellings with one key are apart only where the user has said so.
    let is_unasked = |&(label, class): &(usize, usize)| cell::key(own[label]) != cell::key(missed[class]);
    labels::namesakes(&own, &missed).into_iter().filter(is_unasked).map(|(label, _)| own[label]).collect()
}

/// What the labels themselves say that each of them means.
fn stated_meanings(truth: &Truth, labels: &[Level]) -> Result<Vec<Option<Meaning>>, Stop> {
    let is_code = levels::doubtful(labels);
    let main: Vec<&Level> = labels.iter().filter(|label| label.is_clear() && !is_code(label)).collect();
    let shared = main.iter().filter(|label| truth.class_of_key.contains_key(&label.key)).count();
    // The 1 of 0 and 1 is not the 1 of 1 and 2.
    let has_same_codes = shared == main.len() || shared >= truth.classes.len().min(3);
    let sides = sides(&main.iter().map(|label| label.key.as_str()).collect::<Vec<_>>());
    let legend = legend::read(&truth.column);
    let by_side = |label: &Level| -> Result<Option<Meaning>, Stop> {
        let side = main.iter().position(|own| own.key == label.key).and_then(|place| sides[place]);
        let Some(side) = side.filter(|_| truth.classes.len() == 2) else { return Ok(None) };
        let positive = truth::positive_by_labels(&truth.classes).0.or(truth.positive).ok_or(Stop::Asked)?;
        let class = if side == Polarity::Positive { positive } else { 1 - positive };
        // A test's 0 may be the usual negative, or the same code that the reference's heading makes positive.
        let coded = legend
            .iter()
            .find(|(code, _)| *code == label.key)
            .and_then(|(_, word)| truth.class_of_key.get(&cell::key(word)));
        Ok(coded.is_none_or(|&coded| coded == class).then_some(Meaning::Class(class)))
    };
    let respelt = respelt(truth, &main);
    let meaning = |label: &Level| match truth.class_of_key.get(&label.key) {
        // Beside a single mark, such as x, an empty cell may be the other result.
        _ if label.key.is_empty() => Ok((main.len() != 1).then_some(Meaning::Excluded)),
        Some(&class) if has_same_codes || label.number().is_none() => Ok(Some(Meaning::Class(class))),
        _ if !label.is_clear() => Ok(Some(Meaning::Excluded)),
        _ if is_code(label) => Ok(None),
        _ if truth.classes.len() > 2 && respelt.contains(&label.key.as_str()) => Ok(None),
        // A model may well predict a class that the test set lacks.
        _ if shared > 0 && truth.classes.len() != 2 => Ok(Some(Meaning::Own)),
        _ => by_side(label),
    };
    labels.iter().map(meaning).collect()
}

fn meanings(column: &Column, truth: &Truth, labels: &[Level], findings: &mut Findings) -> Result<Vec<Meaning>, Stop> {
    let mut stated = stated_meanings(truth, labels)?;
    let open: Vec<usize> = (0..labels.len()).filter(|&label| stated[label].is_none()).collect();
    if open.len() > MOST_ASKED {
        let is_id = levels::are_identifiers(labels);
        return Err(if is_id { Refusal::Identifiers } else { Refusal::Unpaired }(column.name.clone()).into());
    }
    let are_two = truth.classes.len() == 2
        && open.len() == 2
        && !labels[open[0]].key.is_empty()
        && !labels[open[1]].key.is_empty()
        && stated.iter().flatten().all(|own| *own == Meaning::Excluded);
    let offered: Vec<Meaning> =
        (0..truth.classes.len()).map(Meaning::Class).chain([Meaning::Excluded, Meaning::Own]).collect();
    let id = |meaning: Meaning| match meaning {
        Meaning::Class(class) => [answer::MEANS, &truth.classes[class].name].concat(),
        Meaning::Own => answer::KEPT.to_owned(),
        Meaning::Excluded => answer::EXCLUDED.to_owned(),
    };
    let has_controls = labels.len().max(truth.classes.len()) <= MOST_ASKED;
    let mut meanings = Vec::new();
    for (place, label) in labels.iter().enumerate() {
        let is_same = truth.class_of_key.get(&label.key).map(|&class| Meaning::Class(class)) == stated[place];
        let meaning = match stated[place] {
            Some(meaning) if is_same || meaning == Meaning::Excluded && label.key.is_empty() || !has_controls => {
                meaning
            }
            known => {
                let candidate = |&meaning: &Meaning| Candidate {
                    is_unlikely: are_two && !matches!(meaning, Meaning::Class(_)),
                    ..Candidate::new(&id(meaning), String::new())
                };
                let decision = Decision::new(Topic::Meaning, offered.iter().map(candidate).collect());
                let decision = decision.about(&column.name, &label.name).quoting(format::count(label.rows));
                let answer = findings.decide(decision, known.map(id).as_deref())?;
                offered.iter().copied().find(|&meaning| id(meaning) == answer).ok_or(Stop::Asked)?
            }
        };
        // Of two labels for two classes, the first settles the second.
        if let (Meaning::Class(class), true) = (meaning, are_two && place == open[0]) {
            stated[open[1]] = Some(Meaning::Class(1 - class));
        }
        meanings.push(meaning);
    }
    Ok(meanings)
}

/// The order of the classes, and whether it is one that weighted kappa can rely on.
fn order(classes: &[Level], findings: &mut Findings) -> (Vec<usize>, bool) {
    let keys: Vec<&str> = classes.iter().map(|class| class.key.as_str()).collect();
    let mut natural: Vec<usize> = (0..classes.len()).collect();
    natural.sort_by(|&one, &other| scales::natural(keys[one], keys[other]));
    if classes.len() <= 2 {
        return (natural, true);
    } else if let Some(order) = scales::order(&keys) {
        return (order, true);
    }
    let place = |label: &String| classes.iter().position(|class| class.name == *label);
    let mut chosen: Vec<usize> = Vec::new();
    for class in findings.choices.all(Topic::Order).filter_map(|choice| place(&choice.label)) {
        chosen.extend((!chosen.contains(&class)).then_some(class));
    }
    let rest: Vec<usize> = natural.iter().copied().filter(|class| !chosen.contains(class)).collect();
    if rest.len() <= 1 {
        return ([chosen, rest].concat(), true);
    } else if classes.len() <= MOST_ORDERED {
        let names = |places: &[usize]| places.iter().map(|&class| classes[class].name.clone()).collect::<Vec<_>>();
        findings
            .decisions
            .push(Decision::new(Topic::Order, Candidate::all(names(&rest))).quoting(names(&chosen).join(" < ")));
    }
    (natural, false)
}

pub fn classify(sheet: &Sheet, column: &Column, truth: &Truth, findings: &mut Findings) -> Result<Classified, Stop> {
    let labels = levels::levels(sheet, column, |row| truth.is_used(row), findings)?;
    // One case of each of many classes is a real test set, if both columns have that many.
    for (name, own, other) in [(&truth.column, &truth.classes, &labels), (&column.name, &labels, &truth.classes)] {
        if levels::are_identifiers(own) && own.len() > 3 * other.len() {
            return Err(Refusal::Identifiers(name.clone()).into());
        }
    }
    let meanings = meanings(column, truth, &labels, findings)?;
    let meaning =
        |wanted: Meaning| labels.iter().zip(&meanings).filter(move |(_, own)| **own == wanted).map(|(label, _)| label);
    let excluded: Vec<&Level> = meaning(Meaning::Excluded).collect();
    levels::omit(sheet, column, &excluded, |row| truth.is_used(row), findings);
    note_indeterminate(column, truth, &excluded, findings);

    let classes: Vec<Level> = truth.classes.iter().chain(meaning(Meaning::Own)).cloned().collect();
    match classes.len() {
        _ if excluded.len() == labels.len() => return Err(Refusal::NoRows(column.name.clone()).into()),
        1 => return Err(Refusal::OneClass(truth.column.clone(), classes[0].name.clone()).into()),
        size if size > MAX_CLASSES => return Err(Refusal::TooManyClasses.into()),
        _ => {}
    }
    let own: Vec<String> = meaning(Meaning::Own).map(|label| label.name.clone()).collect();
    let missed = (0..truth.classes.len()).filter(|&class| !meanings.contains(&Meaning::Class(class)));
    let missed: Vec<String> = missed.map(|class| classes[class].name.clone()).collect();
    findings.notes.extend((!own.is_empty()).then(|| Note::NeverTrue(column.name.clone(), own)));
    findings.notes.extend((!missed.is_empty()).then(|| Note::NeverPredicted(column.name.clone(), missed)));

    let (order, is_ordered) = order(&classes, findings);
    let mut places = vec![0; classes.len()];
    order.iter().zip(0..).for_each(|(&class, place)| places[class] = place);
    let mut own_places = places[truth.classes.len()..].iter().copied();
    let place_of = |meaning: &Meaning| match meaning {
        Meaning::Class(class) => places[*class],
        Meaning::Own => own_places.next().unwrap_or(EXCLUDED),
        Meaning::Excluded => EXCLUDED,
    };
    let predicted: Vec<u16> = meanings.iter().map(place_of).collect();
    let class_of_entry = levels::by_entry(column, &labels, &predicted, EXCLUDED);

    let positive = match (classes.len(), truth.classes.len()) {
        (2, 2) => truth.positive,
        (2, _) => truth::positive_class(&truth.column, &classes, findings).ok(),
        _ => None,
    };
    let positive = positive.map(|class| places[class]);
    let positives = labels.iter().zip(&predicted).filter(|(_, class)| Some(**class) == positive);
    let mut classified = Classified {
        labels: Labels {
            names: order.iter().map(|&class| classes[class].name.clone()).collect(),
            counts: vec![0; classes.len() * classes.len()],
            positive: positive.map(usize::from),
            is_ordered,
            probabilities: None,
        },
        positive_labels: positives.map(|(label, _)| label.name.clone()).collect(),
        actual: truth.class_of_row.clone(),
        predicted: column.by_row(class_of_entry),
        places,
    };
    for row in 0..sheet.rows {
        if let Some((actual, predicted)) = classified.cell(row) {
            classified.labels.counts[actual * classes.len() + predicted] += truth.count(row);
        }
    }
    Ok(classified)
}

/// Says how many cases of each class have a result that is no result, since leaving them out can flatter a test.
fn note_indeterminate(column: &Column, truth: &Truth, excluded: &[&Level], findings: &mut Findings) {
    let entries: Vec<usize> =
        excluded.iter().filter(|label| label.is_indeterminate()).flat_map(|label| label.entries.clone()).collect();
    if entries.is_empty() {
        return;
    }
    let mut cases = vec![0; truth.classes.len()];
    for (row, &class) in truth.class_of_row.iter().enumerate() {
        if class != EXCLUDED && entries.contains(&column.entry_of(row)) {
            cases[usize::from(class)] += truth.count(row);
        }
    }
    let by_class = truth
        .classes
        .iter()
        .zip(cases)
        .filter(|(_, cases)| *cases > 0)
        .map(|(class, cases)| (class.name.clone(), cases));
    findings.notes.push(Note::Indeterminate(column.name.clone(), by_class.collect()));
}
