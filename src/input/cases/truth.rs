//! The reference standard: its classes, and which of them has the condition.

use super::{
    cell,
    column::Column,
    findings::{Candidate, Decision, Findings, Note, Omission, Refusal, Stop, answer},
    levels::{self, Level},
    numbers, scales,
    sheet::Sheet,
    subset, summary_rows,
};
use crate::{
    input::{
        choices::Topic,
        labels::{self, Polarity, Strength},
    },
    stats::{delong::Cases, table::MAX_TOTAL},
    text::format,
};
use foldhash::HashMap;
use std::{cmp::Reverse, rc::Rc};

/// The class of a row that is not used.
pub const EXCLUDED: u16 = u16::MAX;
/// With more labels than this, asking about each is no help.
pub const MOST_ASKED: usize = 12;

/// The name of empty cells that the user has made a class.
const BLANK: &str = "(blank)";

#[derive(Clone)]
pub struct Truth {
    pub column: String,
    pub classes: Vec<Level>,
    /// The class of each label's key. Several labels may make one class.
    pub class_of_key: HashMap<String, usize>,
    pub class_of_row: Rc<Vec<u16>>,
    /// How many cases each row stands for, if not one.
    pub counts: Option<Rc<Vec<u64>>>,
    /// Of two classes, once it is known.
    pub positive: Option<usize>,
    /// For each row, once the positive class is known.
    has_condition: Vec<bool>,
    /// The cases with the condition and without, once it is known.
    pub totals: [u64; 2],
}

fn keyed(classes: &[Level]) -> HashMap<String, usize> {
    classes.iter().map(|class| class.key.clone()).zip(0..).collect()
}

impl Truth {
    pub fn read(
        sheet: &Sheet,
        column: &Column,
        counts: Option<&Column>,
        findings: &mut Findings,
    ) -> Result<Truth, Stop> {
        let counted = counts.map(|counts| numbers::counts(counts, findings)).transpose()?;
        let mut is_case = vec![true; sheet.rows];
        let summaries = summary_rows::find(sheet, column, counted.as_deref());
        summaries.iter().for_each(|&row| is_case[row] = false);
        findings.omit(Omission::Summary, "", summaries.iter().map(|&row| sheet.number(row)).collect());
        if let Some((counted, counts)) = counted.as_ref().zip(counts) {
            let bad: Vec<usize> = (0..sheet.rows).filter(|&row| is_case[row] && counted[row].is_none()).collect();
            bad.iter().for_each(|&row| is_case[row] = false);
            findings.omit(Omission::BadCount, &counts.name, bad.iter().map(|&row| sheet.number(row)).collect());
        }

        subset::narrow(sheet, &column.name, &mut is_case, findings)?;

        let mut all = levels::levels(sheet, column, |row| is_case[row], findings)?;
        let repeating = place_blanks(column, &mut all, findings)?;
        let are_classes = are_classes(column, &all, findings)?;
        let excluded: Vec<&Level> =
            all.iter().zip(&are_classes).filter(|(_, is_class)| !**is_class).map(|(level, _)| level).collect();
        levels::omit(sheet, column, &excluded, |row| is_case[row], findings);
        let classes: Vec<Level> =
            all.iter().zip(&are_classes).filter(|(_, is_class)| **is_class).map(|(level, _)| level.clone()).collect();
        if classes.is_empty() {
            return Err(Refusal::NoRows(column.name.clone()).into());
        }
        let places: Vec<u16> = (0..classes.len() as u16).collect();
        let mut class_of_row = column.by_row(levels::by_entry(column, &classes, &places, EXCLUDED));
        let (mut above, mut unfilled) = (EXCLUDED, Vec::new());
        for (row, class) in class_of_row.iter_mut().enumerate() {
            if !is_case[row] {
                *class = EXCLUDED;
            } else if repeating.contains(&column.entry_of(row)) {
                *class = above;
                unfilled.extend((above == EXCLUDED).then(|| sheet.number(row)));
            } else {
                above = *class;
            }
        }
        findings.omit(Omission::Missing, &column.name, unfilled);

        let counted: Option<Vec<u64>> =
            counted.map(|counted| counted.into_iter().map(Option::unwrap_or_default).collect());
        if let Some((counted, counts)) = counted.as_ref().zip(counts) {
            let used = counted.iter().zip(&class_of_row).filter(|(_, class)| **class != EXCLUDED);
            let cases = used.fold(0_u64, |sum, (&count, _)| sum.saturating_add(count));
            if cases > MAX_TOTAL {
                return Err(Refusal::TotalTooLarge.into());
            }
            findings.notes.push(Note::Counted(counts.name.clone(), cases));
        }
        Ok(Truth {
            column: column.name.clone(),
            class_of_key: keyed(&classes),
            classes,
            class_of_row: Rc::new(class_of_row),
            counts: counted.map(Rc::new),
            positive: None,
            has_condition: Vec::new(),
            totals: [0; 2],
        })
    }

    #[inline]
    pub fn is_used(&self, row: usize) -> bool {
        self.class_of_row[row] != EXCLUDED
    }

    #[inline]
    pub fn count(&self, row: usize) -> u64 {
        self.counts.as_ref().map_or(1, |counts| counts[row])
    }

    /// `None` until the positive class is known.
    pub fn cases(&self) -> Option<Cases<'_>> {
        self.positive.map(|_| Cases {
            has_condition: &self.has_condition,
            counts: self.counts.as_ref().map(|counts| &counts[..]),
        })
    }

    /// The names of the class with the condition and the class without, once they are known.
    pub fn sides(&self) -> Option<[String; 2]> {
        self.positive.map(|positive| [positive, 1 - positive].map(|class| self.classes[class].name.clone()))
    }

    /// The same rows as those with the condition and those without. Of two labels, which is which may stay open.
    pub fn in_two(&self, sheet: &Sheet, findings: &mut Findings) -> Result<Truth, Stop> {
        let mut truth = match self.classes.len() {
            1 => self.clone(),
            2 => Truth { positive: positive_class(&self.column, &self.classes, findings).ok(), ..self.clone() },
            _ => self.merged(sheet, findings)?,
        };
        if let Some(positive) = truth.positive {
            truth.has_condition = truth.class_of_row.iter().map(|&class| usize::from(class) == positive).collect();
            let mut totals = [0; 2];
            let used = (0..sheet.rows).filter(|&row| truth.is_used(row));
            used.for_each(|row| totals[usize::from(!truth.has_condition[row])] += truth.count(row));
            truth.totals = totals;
        }
        Ok(truth)
    }

    /// Three or more labels as a negative and a positive class.
    fn merged(&self, sheet: &Sheet, findings: &mut Findings) -> Result<Truth, Stop> {
        let sides = self.side_of_each(findings)?;
        let members = |side: Option<usize>| {
            let mut members: Vec<&Level> =
                self.classes.iter().zip(&sides).filter(|(_, own)| **own == side).map(|(class, _)| class).collect();
            members.sort_by_key(|class| Reverse(class.rows));
            members
        };
        if let Some(column) = sheet.column(&self.column) {
            levels::omit(sheet, column, &members(None), |row| self.is_used(row), findings);
        }
        let class = |side: usize| {
            let members = members(Some(side));
            let names =
                members.iter().take(3).map(|class| class.name.as_str()).chain((members.len() > 3).then_some("…"));
            Some(Level { name: names.collect::<Vec<_>>().join(" / "), ..(*members.first()?).clone() })
        };
        let positive = class(1).ok_or(Stop::Asked)?;
        let negative = class(0).ok_or_else(|| Refusal::OneClass(self.column.clone(), positive.name.clone()))?;
        let side_of =
            |class: u16| sides.get(usize::from(class)).copied().flatten().map_or(EXCLUDED, |side| side as u16);
        Ok(Truth {
            classes: vec![negative, positive],
            class_of_key: self
                .class_of_key
                .iter()
                .filter_map(|(key, &class)| Some((key.clone(), sides[class]?)))
                .collect(),
            class_of_row: Rc::new(self.class_of_row.iter().map(|&class| side_of(class)).collect()),
            positive: Some(1),
            ..self.clone()
        })
    }

    /// For each class: 1 if it has the condition, 0 if not, and `None` if its rows are excluded.
    fn side_of_each(&self, findings: &mut Findings) -> Result<Vec<Option<usize>>, Stop> {
        if levels::are_identifiers(&self.classes) {
            return Err(Refusal::Identifiers(self.column.clone()).into());
        }
        let positive = positive_class(&self.column, &self.classes, findings)?;
        let stated = stated_sides(&self.classes);
        let is_stated =
            |class: usize| stated[class] == Some(Polarity::Negative) && stated[positive] != Some(Polarity::Negative);
        let open: Vec<&str> = (0..self.classes.len())
            .filter(|&class| class != positive && !is_stated(class))
            .map(|class| self.classes[class].name.as_str())
            .collect();
        let rest = Decision::new(Topic::Rest, Vec::new())
            .quoting(open.iter().take(MOST_ASKED).copied().collect::<Vec<_>>().join(" · "));
        let are_all_negative = open.len() > MOST_ASKED || (open.len() > 1 && findings.confirm(rest, None)?);
        let mut side = |(place, class): (usize, &Level)| {
            if place == positive || open.len() > MOST_ASKED {
                return Ok(Some(usize::from(place == positive)));
            }
            let candidates = Candidate::all([answer::NEGATIVE, answer::POSITIVE, answer::EXCLUDED]);
            let decision = Decision::new(Topic::Side, candidates)
                .about(&self.column, &class.name)
                .quoting(format::count(class.rows));
            let answer =
                findings.decide(decision, (are_all_negative || is_stated(place)).then_some(answer::NEGATIVE))?;
            Ok([answer::NEGATIVE, answer::POSITIVE].iter().position(|side| *side == answer))
        };
        self.classes.iter().enumerate().map(&mut side).collect()
    }
}

/// Asks what empty cells mean if they are the majority, or all that stands beside one label. They may be merged cells,
/// or the "no" of a column that marks only its "yes". Returns the entries that repeat the cell above them.
fn place_blanks(column: &Column, all: &mut Vec<Level>, findings: &mut Findings) -> Result<Vec<usize>, Stop> {
    let Some(blank) = all.iter().position(|level| level.key.is_empty()) else { return Ok(Vec::new()) };
    let (rows, labels) =
        (all.iter().map(|level| level.rows).sum::<u64>(), all.iter().filter(|level| level.is_clear()).count());
    if labels == 0 || (labels > 1 && 2 * all[blank].rows <= rows) {
        return Ok(Vec::new());
    }
    let decision = Decision::new(Topic::Meaning, Candidate::all([answer::EXCLUDED, answer::ABOVE, answer::KEPT]));
    match &*findings.decide(decision.about(&column.name, "").quoting(format::count(all[blank].rows)), None)? {
        answer::ABOVE => return Ok(all.remove(blank).entries),
        answer::KEPT => all[blank].name = BLANK.into(),
        _ => {}
    }
    Ok(Vec::new())
}

/// Which labels are classes. A code or an unclear word among several classes is asked about.
fn are_classes(column: &Column, all: &[Level], findings: &mut Findings) -> Result<Vec<bool>, Stop> {
    let clear = all.iter().filter(|level| level.is_clear()).count();
    let present: Vec<&str> = all.iter().filter(|level| !level.is_missing()).map(|level| level.key.as_str()).collect();
    let (is_doubtful, is_scale) = (levels::doubtful(all), scales::order(&present).is_some());
    let is_class = |level: &Level| {
        let known = match level {
            _ if level.key.is_empty() => return Ok(level.name == BLANK),
            _ if level.is_missing() => Some(answer::EXCLUDED),
            // A borderline tumour is a diagnosis.
            _ if level.is_indeterminate() && clear <= 2 && level.key != "borderline" => Some(answer::EXCLUDED),
            _ if level.is_indeterminate() => is_scale.then_some(answer::KEPT),
            _ if is_doubtful(level) && clear > 2 => None,
            _ => return Ok(true),
        };
        let decision = Decision::new(Topic::Meaning, Candidate::all([answer::EXCLUDED, answer::KEPT]));
        Ok(findings.decide(decision.about(&column.name, &level.name).quoting(format::count(level.rows)), known)?
            == answer::KEPT)
    };
    all.iter().map(is_class).collect()
}

/// The side that each label states. Among other numbers, 0 and 1 state none.
fn stated_sides(classes: &[Level]) -> Vec<Option<Polarity>> {
    let are_codes_clear = classes.iter().filter(|class| class.number().is_some()).count() <= 2;
    let side = |class: &Level| match labels::polarity_of(&cell::key(&class.name))? {
        (side, Strength::Firm) => Some(side),
        (side, Strength::Usual) => Some(side).filter(|_| are_codes_clear),
        (_, Strength::Hint) => None,
    };
    classes.iter().map(side).collect()
}

/// The class that the labels themselves make positive, and the one that they only hint at.
pub fn positive_by_labels(classes: &[Level]) -> (Option<usize>, Option<usize>) {
    if let [one, other] = classes {
        let found = labels::positive_of(&one.key, &other.key);
        return (
            found.filter(|(_, strength)| *strength > Strength::Hint).map(|(class, _)| class),
            found.map(|(class, _)| class),
        );
    }
    let sides = stated_sides(classes);
    let mut positives = (0..classes.len()).filter(|&class| sides[class] == Some(Polarity::Positive));
    let first = positives.next();
    (first.filter(|_| positives.next().is_none() && sides.contains(&Some(Polarity::Negative))), first)
}

/// More different numbers than this are measurements, and not grades.
const MOST_GRADES: usize = 20;

pub fn positive_class(column: &str, classes: &[Level], findings: &mut Findings) -> Result<usize, Stop> {
    let (stated, hinted) = positive_by_labels(classes);
    let mut order: Vec<usize> = (0..classes.len()).collect();
    order.sort_by_key(|&class| Some(class) != hinted);
    let candidate = |&class: &usize| Candidate::new(&classes[class].name, format::count(classes[class].rows));
    // A link may spell the label as another file did.
    let chosen = findings.choices.answer(Topic::Positive, "").map(cell::key);
    let known = classes.iter().position(|class| Some(cell::key(&class.name)) == chosen).or(stated);
    if known.is_none() && classes.len() > MOST_GRADES && classes.iter().all(|class| class.key.parse::<f64>().is_ok()) {
        findings.notes.push(Note::MeasuredReference(column.into()));
    }
    let decision = Decision::new(Topic::Positive, order.iter().map(candidate).collect()).quoting(column);
    let name = findings.decide(decision, known.map(|class| classes[class].name.as_str()))?;
    classes.iter().position(|class| class.name == name).ok_or(Stop::Asked)
}
