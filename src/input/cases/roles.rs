//! Which columns are the reference standard, the counts, the tests and the ids.
//!
//! A heading that states a role decides it, and so does being the only column that can have it. A hint only orders the
//! answers to a question.

use super::{
    cell,
    class_columns::{self, ClassColumns},
    column::{Column, Spelling},
    findings::{Candidate, Decision, Findings, Note, Refusal, Stop},
    headings::Heading,
    pairing, ranks, scales,
    sheet::Sheet,
};
use crate::input::{
    agreement_messages::FEWEST_RATERS,
    choices::{MOST_TESTS, Topic},
    labels::{self, Polarity, Strength},
};
use foldhash::{HashMap, HashSet};
use std::cmp::Reverse;

/// The most columns that a list offers. A link can name any other.
const MOST_OFFERED: usize = 2000;
/// A column with more labels than this is offered as the reference only if its heading suggests it.
const MOST_UNNAMED_CLASSES: usize = 20;
const MOST_VALUES_SHOWN: usize = 4;
/// A table of counts is looked for only in a file as short as this, unless a heading suggests one.
const MOST_ROWS_OF_COUNTS: usize = 1000;

#[derive(Default)]
pub struct Roles {
    pub reference: String,
    pub count: Option<String>,
    /// Empty while they are being asked.
    pub tests: Vec<String>,
    /// The columns that could be added as tests.
    pub others: Vec<String>,
    /// Each may be one test.
    pub class_columns: Vec<ClassColumns>,
}

/// The roles in a file that has no reference standard.
pub struct RaterRoles {
    pub raters: Vec<String>,
    pub count: Option<String>,
    pub others: Vec<String>,
}

/// A column with something in it, and what its heading says.
struct Described<'a> {
    column: &'a Column,
    heading: Heading,
}

impl Described<'_> {
    fn is_identifier(&self) -> bool {
        let profile = self.column.profile();
        let is_named = self.heading.as_test().is_some() || self.heading.as_reference() > Some(Strength::Hint);
        let is_named_id = self.heading.is_id() && !profile.has_fractions && self.is_mostly_different();
        !is_named && (profile.is_identifier || is_named_id)
    }

    fn is_mostly_different(&self) -> bool {
        self.column.codes().is_none() || 10 * self.column.profile().keys.len() > self.column.profile().filled
    }

    fn may_be_reference(&self) -> bool {
        let profile = self.column.profile();
        let has_few_labels = profile.keys.len() <= MOST_UNNAMED_CLASSES;
        // Summary rows may have left a mean or two among the classes.
        let is_measured =
            profile.has_fractions && 2 * profile.keys.len() > profile.filled.min(2 * MOST_UNNAMED_CLASSES);
        !profile.keys.is_empty()
            && !is_measured
            && !self.is_identifier()
            && self.heading.as_test() <= Some(Strength::Hint)
            && (has_few_labels || !profile.is_numeric || self.heading.as_reference().is_some())
    }

    fn candidate(&self) -> Candidate {
        let mut spellings: Vec<_> =
            self.column.spellings().iter().filter(|spelling| !cell::is_missing(&spelling.key)).collect();
        spellings.sort_by(|one, other| scales::natural(&one.key, &other.key).then(one.text.cmp(&other.text)));
        if self.column.profile().is_numeric && !self.heading.is_count() {
            // Limits and grades take their places among the numbers.
            spellings.retain(|spelling| ranks::score(&spelling.text).is_some());
            spellings.sort_by_cached_key(|spelling| ranks::score(&spelling.text).map(crate::stats::delong::key));
        }
        spellings.dedup_by_key(|spelling| &spelling.key);
        let texts: Vec<&str> = spellings.iter().map(|spelling| spelling.text.as_str()).collect();
        let detail = match texts[..] {
            [first, .., last] if texts.len() > MOST_VALUES_SHOWN => [first, "…", last].join(" "),
            _ => texts.join(" · "),
        };
        Candidate::new(&self.column.name, detail)
    }
}

/// Every other column of the sheet, as an unlikely answer.
fn with_the_rest(mut candidates: Vec<Candidate>, sheet: &Sheet, taken: &[&str]) -> Vec<Candidate> {
    let offered: HashSet<String> = candidates.iter().map(|candidate| candidate.id.clone()).collect();
    let stored = sheet.columns.iter().map(|column| &column.name);
    let unstored = sheet.names.iter().take(MOST_OFFERED).filter(|name| sheet.column(name).is_none());
    let rest = stored.chain(unstored).filter(|name| !offered.contains(*name) && !taken.contains(&name.as_str()));
    candidates.extend(rest.map(|name| Candidate { is_unlikely: true, ..Candidate::new(name, String::new()) }));
    candidates
}

impl Roles {
    /// The roles, as far as they are known. There are none until the reference is.
    pub fn find(sheet: &Sheet, findings: &mut Findings) -> Result<Roles, Stop> {
        let columns = described(sheet);
        let reference = reference(sheet, &columns, findings)?;
        let rest: Vec<&Described> = columns.iter().filter(|other| other.column.name != reference).collect();
        let count = count(sheet, &reference, &rest, findings)?;
        let rest: Vec<&Described> =
            rest.into_iter().filter(|other| Some(&other.column.name) != count.as_ref()).collect();
        let taken = [reference.as_str(), count.as_deref().unwrap_or_default()];
        let class_columns = class_columns::find(sheet, &taken);
        let tests = tests(sheet, &taken, &rest, &class_columns, findings)?;
        let others = with_the_rest(Vec::new(), sheet, &taken).into_iter().map(|candidate| candidate.id);
        let others = class_columns.iter().map(|set| set.name.clone()).chain(others);
        let others = others.filter(|name| !tests.contains(name)).collect();
        note_ids(sheet, &taken, &rest, findings)?;
        Ok(Roles { reference, count, tests, others, class_columns })
    }
}

/// Until enough raters are chosen, it asks.
pub fn raters(sheet: &Sheet, findings: &mut Findings) -> Result<RaterRoles, Stop> {
    let columns = described(sheet);
    let chosen = findings.choices.all(Topic::Rater).map(|choice| choice.column.clone());
    let chosen: Vec<String> = chosen.filter(|name| sheet.column(name).is_some()).collect();
    if chosen.len() > MOST_TESTS {
        return Err(Refusal::TooManyRaters.into());
    } else if chosen.len() < FEWEST_RATERS {
        let usable: Vec<&Described> = columns.iter().filter(|column| !column.is_identifier()).collect();
        let mut room = MOST_TESTS;
        let candidate = |column: &&Described| {
            let is_ticked = room > 0 && (chosen.contains(&column.column.name) || is_likely_rater(column, &usable));
            room -= usize::from(is_ticked);
            Candidate { is_unlikely: !is_ticked, ..column.candidate() }
        };
        findings.decisions.push(Decision::new(Topic::Rater, usable.iter().map(candidate).collect()));
        return Err(Stop::Asked);
    }
    let mut rest: Vec<&Described> = columns.iter().filter(|other| other.column.name != chosen[0]).collect();
    let count = count(sheet, &chosen[0], &rest, findings)?;
    let taken: Vec<&str> = chosen.iter().chain(&count).map(String::as_str).collect();
    rest.retain(|other| !taken.contains(&other.column.name.as_str()));
    note_ids(sheet, &taken, &rest, findings)?;
    let others = rest.iter().map(|column| column.column.name.clone()).collect();
    Ok(RaterRoles { raters: chosen, count, others })
}

/// Raters have few labels, and share them.
fn is_likely_rater(own: &Described, columns: &[&Described]) -> bool {
    let is_classed = |column: &Described| {
        let profile = column.column.profile();
        profile.keys.len() <= MOST_UNNAMED_CLASSES && !profile.has_fractions && !column.heading.is_background()
    };
    let keys = &own.column.profile().keys;
    let shares = |other: &&&Described| is_classed(other) && !keys.is_disjoint(&other.column.profile().keys);
    is_classed(own) && columns.iter().filter(shares).take(FEWEST_RATERS).count() == FEWEST_RATERS
}

fn described(sheet: &Sheet) -> Vec<Described<'_>> {
    let filled = sheet.columns.iter().filter(|column| column.profile().filled > 0);
    filled.map(|column| Described { column, heading: Heading::new(&column.name) }).collect()
}

fn reference(sheet: &Sheet, columns: &[Described], findings: &mut Findings) -> Result<String, Stop> {
    let is_firm = |column: &Described| column.heading.as_reference() == Some(Strength::Firm);
    let mut possible: Vec<&Described> =
        columns.iter().filter(|column| is_firm(column) || column.may_be_reference()).collect();
    possible.sort_by_key(|column| {
        let has_two_classes = column.column.profile().keys.len() == 2;
        Reverse((column.heading.as_reference(), !column.heading.is_background(), has_two_classes))
    });
    let strength = |column: &Described| column.heading.as_reference();
    let has_other_tests = columns.iter().filter(|column| !column.is_identifier()).count() > 2;
    let known = match possible[..] {
        [only] if strength(only).is_some() || !(has_other_tests || only.heading.is_background()) => Some(only),
        [first, second, ..] if strength(first) > strength(second).max(Some(Strength::Hint)) => Some(first),
        _ => None,
    };
    let candidates = with_the_rest(possible.iter().map(|column| column.candidate()).collect(), sheet, &[]);
    match findings.decide(Decision::new(Topic::Reference, candidates), known.map(|known| known.column.name.as_str())) {
        Err(_) if sheet.rows == 0 => Err(Refusal::NoTable.into()),
        Err(_) if possible.is_empty() => Err(Refusal::NoReference.into()),
        decided => decided,
    }
}

/// The column that says how many cases each row stands for.
fn count(sheet: &Sheet, reference: &str, rest: &[&Described], findings: &mut Findings) -> Result<Option<String>, Stop> {
    let is_test = |column: &Described| {
        let mut chosen = findings.choices.all(Topic::Test).chain(findings.choices.all(Topic::Rater));
        chosen.any(|test| test.column == column.column.name)
    };
    let is_whole = |column: &Described| {
        let is_count = |spelling: &Spelling| cell::is_missing(&spelling.key) || holds_count(spelling);
        let counts = column.column.spellings().iter().filter(|spelling| is_count(spelling)).count();
        (column.column.profile().is_numeric || column.heading.is_count())
            && 10 * counts >= 9 * column.column.spellings().len()
    };
    // How full the cross-table of the other columns is, if no combination of them comes twice.
    let fullness = |counts: &Described| {
        let others = rest.iter().filter(|other| {
            other.column.name != counts.column.name && !other.column.profile().has_fractions
                || other.heading.as_test().is_some()
        });
        let crossed: Vec<&Column> =
            sheet.column(reference).into_iter().chain(others.map(|other| other.column)).collect();
        let combinations: HashSet<Vec<usize>> =
            (0..sheet.rows).map(|row| crossed.iter().map(|column| column.entry_of(row)).collect()).collect();
        let is_crossed = crossed.len() > 1
            && combinations.len() == sheet.rows
            && crossed.iter().all(|column| column.entries() < sheet.rows);
        is_crossed.then(|| sheet.rows as f64 / crossed.iter().map(|column| column.entries() as f64).product::<f64>())
    };
    let numbers_rows = |column: &Described| column.column.profile().is_identifier && fullness(column).is_none();
    let possible = || rest.iter().copied().filter(|column| !is_test(column) && is_whole(column));
    let named = possible().find(|column| column.heading.is_count() && !numbers_rows(column));
    let is_table = |column: &&Described| {
        column.heading.as_test().is_none()
            && column.column.profile().keys.iter().any(|key| key != "0" && key != "1")
            && fullness(column).is_some_and(|fullness| fullness >= 0.75)
    };
    // It is headed and laid out as counts are, but some of its cells are not counts.
    let is_spoilt = |column: &&Described| !is_test(column) && column.heading.is_count() && fullness(column).is_some();
    let suspect = named
        .or_else(|| rest.iter().copied().find(is_spoilt))
        .or_else(|| possible().filter(|_| sheet.rows <= MOST_ROWS_OF_COUNTS && rest.len() <= 3).find(is_table));
    let known = match suspect {
        None => Some(""),
        Some(column) => named.and_then(fullness).map(|_| column.column.name.as_str()),
    };
    let likely = suspect.map(Described::candidate).into_iter().chain([Candidate::default()]).collect();
    let evidence = suspect.map_or("", |column| &column.column.name);
    let decision = Decision::new(Topic::Count, with_the_rest(likely, sheet, &[reference])).quoting(evidence);
    let name = findings.decide(decision, known)?;
    // In a cross-table, excluding a row without a count would pass off one of its cells as 0.
    if let Some(counts) = rest.iter().find(|column| column.column.name == name && fullness(column).is_some()) {
        let is_stray = |spelling: &&Spelling| !matches!(spelling.text.trim(), "" | "-" | ".") && !holds_count(spelling);
        if let Some(stray) = counts.column.spellings().iter().find(is_stray) {
            return Err(Refusal::NotACount(name, stray.text.clone()).into());
        }
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}

fn holds_count(spelling: &Spelling) -> bool {
    [false, true].iter().any(|&comma| cell::count(spelling.text.as_bytes(), comma).is_some())
}

/// The tests. While they are being asked there are none, and the likely ones are on offer.
fn tests(
    sheet: &Sheet,
    taken: &[&str],
    rest: &[&Described],
    sets: &[ClassColumns],
    findings: &mut Findings,
) -> Result<Vec<String>, Stop> {
    let mut chosen: Vec<String> = Vec::new();
    for name in
        findings.choices.all(Topic::Test).chain(findings.choices.all(Topic::Combine)).map(|choice| &choice.column)
    {
        let is_here = sheet.has(name) || sets.iter().any(|set| set.name == *name);
        if is_here && !taken.contains(&name.as_str()) && !chosen.contains(name) {
            chosen.push(name.clone());
        }
    }
    if chosen.len() > MOST_TESTS {
        return Err(Refusal::TooManyTests.into());
    } else if !chosen.is_empty() {
        return Ok(chosen);
    }
    let reference = sheet.column(taken[0]);
    let sets: Vec<&ClassColumns> = sets.iter().filter(|set| !set.is_one_score).take(MOST_TESTS).collect();
    let is_usable =
        |column: &&Described| !column.is_identifier() && !sets.iter().any(|set| set.has(&column.column.name));
    let usable: Vec<&Described> = rest.iter().copied().filter(is_usable).collect();
    // Beside a prediction of one of many classes, a number such as `loss` or `confidence` is no test.
    let predicts_classes = |column: &&Described| {
        let keys = &column.column.profile().keys;
        reference.is_some_and(|reference| keys.intersection(&reference.profile().keys).count() > 2)
    };
    let has_predictions = sets.iter().any(|set| set.columns.len() > 2) || usable.iter().any(predicts_classes);
    let is_likely = |column: &Described| {
        let is_by_product = has_predictions && column.column.profile().has_fractions;
        !is_by_product
            && reference.is_some_and(|reference| {
                is_likely_test(column, &reference.profile().keys) && !lacks_a_class(column.column, reference, sheet)
            })
    };
    let mut likely = usable.iter().filter(|column| is_likely(column));
    match (&usable[..], likely.next(), likely.next()) {
        (_, None, _) if !sets.is_empty() => return Ok(sets.iter().map(|set| set.name.clone()).collect()),
        _ if !sets.is_empty() => {}
        ([], ..) => return Ok(Vec::new()),
        ([only], ..) => return Ok(vec![only.column.name.clone()]),
        (_, Some(only), None) if only.heading.as_test().is_some() => return Ok(vec![only.column.name.clone()]),
        _ => {}
    }
    let mut room = MOST_TESTS - sets.len();
    let candidate = |column: &&Described| {
        let is_ticked = room > 0 && is_likely(column);
        room -= usize::from(is_ticked);
        Candidate { is_unlikely: !is_ticked, ..column.candidate() }
    };
    let of_sets = sets.iter().map(|set| Candidate::new(&set.name, String::new()));
    findings.decisions.push(Decision::new(Topic::Test, of_sets.chain(usable.iter().map(candidate)).collect()));
    Ok(Vec::new())
}

fn is_likely_test(Described { column, heading }: &Described, classes: &HashSet<String>) -> bool {
    let (profile, is_named) = (column.profile(), heading.as_test().is_some());
    let keys: Vec<&str> = profile.keys.iter().map(String::as_str).filter(|key| !cell::is_indeterminate(key)).collect();
    // Of `prob_0` and `prob_1`, only the second is the positive class's.
    let last_word = column.name.rsplit(['_', ' ', '.']).next().map(cell::key).unwrap_or_default();
    let is_of_negative = heading.is_score()
        && classes.contains(&last_word)
        && labels::polarity_of(&last_word).is_some_and(|(side, _)| side == Polarity::Negative)
        && classes.len() == 2;
    let is_other = heading.is_background()
        || heading.is_count()
        || heading.as_reference() > Some(Strength::Hint)
        || is_of_negative;
    let has_results = profile.is_numeric
        || !profile.keys.is_disjoint(classes)
        || pairing::sides(&keys).iter().any(Option::is_some)
        || (keys.len() > 2 && scales::order(&keys).is_some());
    !is_other && (is_named || (has_results && keys.len() != 1))
}

/// Whether the column is empty throughout a class of a tenth of the rows or more, as a PCR's Ct is in its negatives.
fn lacks_a_class(column: &Column, reference: &Column, sheet: &Sheet) -> bool {
    let has_gaps = 10 * column.profile().filled <= 9 * sheet.rows;
    let Some(codes) = reference.codes().filter(|_| has_gaps) else { return false };
    let mut classes: HashMap<&str, (usize, bool)> = HashMap::default();
    for (row, &code) in codes.iter().enumerate() {
        let (rows, has_value) = classes.entry(&reference.spellings()[usize::from(code)].key).or_default();
        *rows += 1;
        *has_value |= !column.cell(row).trim_ascii().is_empty();
    }
    classes.iter().any(|(key, &(rows, has_value))| !has_value && 10 * rows >= sheet.rows && !cell::is_missing(key))
}

/// Says whether ids repeat. Nothing else depends on them, so a heading's hint is enough.
fn note_ids(sheet: &Sheet, taken: &[&str], rest: &[&Described], findings: &mut Findings) -> Result<(), Stop> {
    let named = rest.iter().find(|column| column.heading.is_id() && column.is_identifier());
    let decision = Decision::new(Topic::Id, with_the_rest(vec![Candidate::default()], sheet, taken));
    let id = findings.decide(decision, Some(named.map_or("", |column| &column.column.name)))?;
    let repeats = sheet.column(&id).map_or(0, Column::repeats);
    findings.notes.extend((repeats > 0).then_some(Note::RepeatedIds(id, repeats)));
    Ok(())
}
