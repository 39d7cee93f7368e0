//! Three or more raters of the same cases, none of whom is the reference standard.

use super::{
    column::Column,
    findings::{Candidate, Decision, Findings, Note, Omission, Omitted, Refusal, Stop, answer},
    groups::Grouping,
    levels::Level,
    roles::{self, RaterRoles},
    scales,
    sheet::Sheet,
    truth::{EXCLUDED, MOST_ASKED, Truth},
};
use crate::{
    input::{
        agreement_messages::{AtSite, RaterPair, Raters, Sites},
        choices::Topic,
    },
    stats::agreement::Ratings,
    text::format,
};
use std::iter::repeat_n;

const MOST_CLASSES: usize = 100;
const MOST_RATINGS: usize = 50_000_000;

pub struct Rated {
    pub raters: Raters,
    pub sites: Option<Sites>,
    /// The rows whose ratings are not all the same.
    pub disputed: Vec<u32>,
}

impl Rated {
    pub fn read(sheet: &Sheet, findings: &mut Findings) -> Result<Rated, Stop> {
        let RaterRoles { raters: columns, count, others } = roles::raters(sheet, findings)?;
        let counts = count.as_ref().and_then(|name| sheet.column(name));
        if columns.len().saturating_mul(sheet.rows) > MOST_RATINGS {
            return Err(Refusal::TooManyRaters.into());
        }
        let raters: Vec<Truth> =
            columns.iter().map(|name| read_rater(sheet, name, counts, findings)).collect::<Result<_, _>>()?;
        let Classed { classes, is_ordered, mut lists } = common_classes(&raters, findings)?;
        let is_case = cases(sheet, findings);
        lists.iter_mut().for_each(|list| {
            list.iter_mut().zip(&is_case).for_each(|(class, &is_case)| *class = class.filter(|_| is_case))
        });

        let count = |row: usize| raters[0].count(row);
        let (mut unrated, mut rated, mut disputed) = (Vec::new(), Vec::new(), Vec::new());
        let (mut cases, mut rated_once, mut unanimous) = (0_u64, 0, 0);
        for row in (0..sheet.rows).filter(|&row| is_case[row]) {
            let mut given = lists.iter().filter_map(|list| list[row]).peekable();
            let Some(first) = given.next() else {
                unrated.push(sheet.number(row));
                continue;
            };
            rated.push(row as u32);
            cases += count(row);
            match given.peek().copied() {
                _ if cases > (MOST_RATINGS / columns.len()) as u64 => return Err(Refusal::TooManyRaters.into()),
                None => rated_once += count(row),
                _ if given.all(|class| class == first) => unanimous += count(row),
                _ => disputed.push(row as u32),
            }
        }
        findings.omit(Omission::Unrated, "", unrated);
        findings.notes.extend(counts.map(|counts| Note::Counted(counts.name.clone(), cases)));

        // Each row is repeated as often as its count says.
        let of_cases = |rows: &[u32]| -> Lists {
            let cases = || rows.iter().flat_map(|&row| repeat_n(row as usize, count(row as usize) as usize));
            lists.iter().map(|list| cases().map(|row| list[row]).collect()).collect()
        };
        let is_rated = |row: usize| lists.iter().any(|list| list[row].is_some());
        let sites = Grouping::read(sheet, &others, &is_rated, findings)?;
        let sites = sites.map(|grouping| grouping.sites(|rows| at_site(classes.len(), of_cases(rows))));
        let lists = of_cases(&rated);
        let tally = |list: &Vec<Option<u16>>| {
            let mut cases = vec![0; classes.len()];
            list.iter().flatten().for_each(|&class| cases[usize::from(class)] += 1);
            cases
        };
        let tallies = lists.iter().map(tally).collect();
        let one_class = || Refusal::OneClass(columns[0].clone(), classes.first().cloned().unwrap_or_default());
        let ratings = Ratings::new(classes.len(), lists).map_err(|_| one_class())?;
        let ac1 = ratings.gwet_ac1().map_err(|_| Refusal::NoPairs)?;
        let coefficients = [ratings.fleiss_kappa().map_err(|_| one_class())?, ac1];
        let pairs = (0..columns.len()).flat_map(|first| (first + 1..columns.len()).map(move |second| [first, second]));
        let pairs = pairs
            .map(|raters| RaterPair { raters, counts: ratings.pair(raters[0], raters[1]).counts().into() })
            .collect();
        let rated_again = cases - rated_once;
        let raters =
            Raters { columns, classes, is_ordered, tallies, coefficients, rated_once, rated_again, unanimous, pairs };
        Ok(Rated { raters, sites, disputed })
    }
}

/// A rater's column is read as a reference standard is, but a row that it lacks is not thereby excluded.
fn read_rater(sheet: &Sheet, name: &str, counts: Option<&Column>, findings: &mut Findings) -> Result<Truth, Stop> {
    let column = sheet.column(name).ok_or(Stop::Asked)?;
    if column.codes().is_none() || column.profile().keys.len() > MOST_CLASSES {
        return Err(Refusal::TooManyRatings(name.into()).into());
    }
    let mut own = Findings::new(findings.choices.clone());
    let rater = Truth::read(sheet, column, counts, &mut own);
    own.decisions.iter_mut().for_each(|decision| decision.is_of_rater = decision.about.column == name);
    own.notes.retain(|note| !matches!(note, Note::Counted(..)));
    let word = |omitted: Omitted| if let Omission::Label(label) = omitted.why { Some(label) } else { None };
    let words: Vec<String> = own.omitted.extract_if(.., |omitted| omitted.column == name).filter_map(word).collect();
    own.notes.extend((!words.is_empty()).then(|| Note::NoRatings(name.into(), words)));
    findings.include(&own);
    rater
}

/// Whether each row is a case. Every rater's reading finds such rows as totals, and each is accounted for once.
fn cases(sheet: &Sheet, findings: &mut Findings) -> Vec<bool> {
    let mut is_case = vec![true; sheet.rows];
    for Omitted { why, column, rows } in std::mem::take(&mut findings.omitted) {
        let is_new = |&number: &u32| sheet.row_of(number).is_some_and(|row| std::mem::take(&mut is_case[row]));
        findings.omit(why, &column, rows.iter().copied().filter(is_new).collect());
    }
    is_case
}

/// For each rater, the class of each row.
type Lists = Vec<Vec<Option<u16>>>;

struct Classed {
    classes: Vec<String>,
    is_ordered: bool,
    lists: Lists,
}

/// One set of classes for all the raters.
fn common_classes(raters: &[Truth], findings: &mut Findings) -> Result<Classed, Stop> {
    let users = |label: &Level| raters.iter().filter(|rater| rater.class_of_key.contains_key(&label.key)).count();
    let mut usual: Vec<&Level> = Vec::new();
    for label in raters.iter().flat_map(|rater| &rater.classes).filter(|label| 2 * users(label) > raters.len()) {
        add_once(&mut usual, label);
    }
    if usual.is_empty() {
        usual.extend(&raters[0].classes);
    }
    let (mut classes, mut meant) = (Vec::new(), Vec::new());
    for rater in raters {
        let meanings = meanings(rater, &usual, findings)?;
        meanings.iter().flatten().for_each(|class| add_once(&mut classes, class));
        if classes.len() > MOST_CLASSES {
            return Err(Refusal::TooManyRatings(rater.column.clone()).into());
        }
        let own = meanings
            .iter()
            .flatten()
            .filter(|class| users(class) == 1 && !usual.iter().any(|usual| usual.key == class.key));
        let own: Vec<String> = own.map(|class| class.name.clone()).collect();
        findings.notes.extend((!own.is_empty()).then(|| Note::OwnClasses(rater.column.clone(), own)));
        meant.push(meanings);
    }
    classes.sort_by(|one, other| scales::natural(&one.key, &other.key));
    let order = scales::order(&classes.iter().map(|class| class.key.as_str()).collect::<Vec<_>>());
    if let Some(order) = &order {
        classes = order.iter().map(|&class| classes[class]).collect();
    }
    let list = |(rater, meanings): (&Truth, &Vec<Option<&Level>>)| {
        let place =
            |meaning: &Option<&Level>| classes.iter().position(|class| meaning.is_some_and(|own| own.key == class.key));
        let places: Vec<Option<u16>> =
            meanings.iter().map(|meaning| place(meaning).map(|place| place as u16)).collect();
        rater
            .class_of_row
            .iter()
            .map(|&label| if label == EXCLUDED { None } else { places[usize::from(label)] })
            .collect()
    };
    let lists = raters.iter().zip(&meant).map(list).collect();
    Ok(Classed {
        classes: classes.iter().map(|class| class.name.clone()).collect(),
        is_ordered: order.is_some(),
        lists,
    })
}

fn add_once<'a>(classes: &mut Vec<&'a Level>, label: &'a Level) {
    if classes.iter().all(|class| class.key != label.key) {
        classes.push(label);
    }
}

/// The class that each of a rater's labels stands for, or `None` for no rating.
///
/// A rater who has labels of their own and lacks a usual one may be using other words or codes, and so is asked about.
/// The 1 of 1 and 2 is not the 1 of 0 and 1, so then every number is.
fn meanings<'a>(
    rater: &'a Truth,
    usual: &[&'a Level],
    findings: &mut Findings,
) -> Result<Vec<Option<&'a Level>>, Stop> {
    let is_own = |label: &Level| usual.iter().all(|class| class.key != label.key);
    let lacks_one = usual.iter().any(|class| !rater.class_of_key.contains_key(&class.key));
    let has_other_words = lacks_one && rater.classes.iter().any(is_own);
    let has_other_codes = rater.classes.iter().any(|label| is_own(label) && label.number().is_some());
    let is_doubtful =
        |label: &Level| has_other_words && (is_own(label) || (has_other_codes && label.number().is_some()));
    if rater.classes.iter().filter(|label| is_doubtful(label)).count() > MOST_ASKED {
        // So many cannot be asked about, and are another scale only if none of them is shared.
        return match rater.classes.iter().all(is_own) {
            true => Err(Refusal::Unpaired(rater.column.clone()).into()),
            false => Ok(rater.classes.iter().map(Some).collect()),
        };
    }
    let id = |class: &Level| [answer::MEANS, &class.name].concat();
    let meaning = |label: &'a Level| {
        let others = [answer::EXCLUDED].into_iter().chain(is_own(label).then_some(answer::KEPT)).map(String::from);
        let candidates = Candidate::all(usual.iter().map(|class| id(class)).chain(others));
        let decision = Decision { is_of_rater: true, ..Decision::new(Topic::Meaning, candidates) };
        let decision = decision.about(&rater.column, &label.name);
        // A label that may have been a code for a missing value has been asked about already.
        if !is_doubtful(label) || findings.decisions.iter().any(|earlier| earlier.about.rivals(&decision.about)) {
            return Ok(Some(label));
        }
        let answer = findings.decide(decision.quoting(format::count(label.rows)), None)?;
        Ok(usual.iter().copied().find(|class| id(class) == answer).or((answer == answer::KEPT).then_some(label)))
    };
    rater.classes.iter().map(meaning).collect()
}

/// Chance agreement is that of the site, among the classes of the whole file.
fn at_site(classes: usize, lists: Lists) -> AtSite {
    let cases = lists[0].len() as u64;
    let ratings = Ratings::new(classes, lists).ok();
    let found = [Ratings::fleiss_kappa, Ratings::gwet_ac1].map(|coefficient| coefficient(ratings.as_ref()?).ok());
    AtSite::Raters(cases, found)
}
