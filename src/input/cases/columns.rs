//! Which column holds what, told from the headings and the first rows.

use super::{
    cell::{self, Mark},
    findings::{Findings, Refusal},
    layout::Layout,
    message::Setting,
};
use crate::input::vocabulary::{self, Axis, MAX_HEADING_BYTES, Polarity, Strength};
use foldhash::HashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Truth,
    Result,
    Score,
    Count,
    /// Says which case a row is, or when it was seen.
    Identifier,
}

/// What headings of cases say, beyond the axes that the shared vocabulary knows.
const WORDS: &[(Word, &str)] = &[
    (Word::Truth, "label labels class y diagnosis dx status category 标签 类别 诊断 分组 组别"),
    (Word::Result, "result results model call guess 结果"),
    (
        Word::Score,
        "score scores prob probs proba probability probabilities p confidence logit risk marker biomarker level \
         concentration rating value 得分 评分 分数 分值 概率 置信度 浓度 水平 测定值 检测值 测量值",
    ),
    (Word::Count, "count counts n freq frequency 频数 例数 人数 计数"),
    (Word::Identifier, "id ids idx name date time file filename path unnamed 编号 序号 号 姓名 日期 时间"),
];

fn words(heading: &str) -> Vec<Option<Word>> {
    let terms = vocabulary::terms_among(WORDS, if heading.len() > MAX_HEADING_BYTES { "" } else { heading });
    terms.iter().map(|term| term.meanings.first().copied()).collect()
}

/// A heading with at least this much merit names its role outright.
const FIRM: u8 = 4;

/// How strongly a heading says that its column is the truth, and that it is the result.
fn merits(heading: &str) -> [u8; 2] {
    let words = words(heading);
    let has = |word| words.contains(&Some(word));
    let axes = vocabulary::axes_of(heading);
    // In "predicted true" and "true prediction" alike, the column is a prediction.
    match axes.iter().find(|(axis, _)| *axis == Axis::Predicted).or(axes.first()) {
        Some((Axis::Predicted, Strength::Firm)) => [0, FIRM + u8::from(!has(Word::Score))],
        Some((Axis::Actual, Strength::Firm)) if !has(Word::Score) => [FIRM + u8::from(!has(Word::Identifier)), 0],
        Some((Axis::Actual, Strength::Firm)) => [2, 1],
        _ if has(Word::Identifier) => [0, 0],
        _ if has(Word::Score) => [0, 3],
        Some(_) if axes.len() > 1 => [1, 1],
        Some((Axis::Actual, _)) => [3, 0],
        Some((Axis::Predicted, _)) => [0, 3],
        None => [2 * u8::from(has(Word::Truth)), 2 * u8::from(has(Word::Result))],
    }
}

fn roles_with(row: &[String], merit: u8) -> usize {
    let all: Vec<[u8; 2]> = row.iter().map(|heading| merits(heading)).collect();
    (0..2).filter(|&role| all.iter().any(|own| own[role] >= merit && own[role] > own[1 - role])).count()
}

/// How many of the truth and the result a row's cells name.
pub fn roles_named(row: &[String]) -> usize {
    roles_with(row, 1)
}

pub fn is_named_firmly(row: &[String]) -> bool {
    roles_with(row, FIRM) == 2
}

/// What the first rows of a column look like.
struct Profile<'a> {
    /// Those that are not missing.
    values: Vec<&'a str>,
    keys: HashSet<String>,
    numbers: Vec<f64>,
    merits: [u8; 2],
    is_identifier: bool,
}

impl<'a> Profile<'a> {
    fn new(heading: &str, cells: impl Iterator<Item = &'a str>) -> Profile<'a> {
        let (values, keys): (Vec<&str>, HashSet<String>) =
            cells.map(|cell| (cell, cell::key(cell))).filter(|(_, key)| !cell::is_missing(key)).unzip();
        let numbers: Vec<f64> = values.iter().filter_map(|value| cell::score(value.as_bytes(), false)).collect();
        let counts_up = numbers.len() > 2 && numbers.windows(2).filter(|pair| pair[1] != pair[0] + 1.0).count() <= numbers.len() / 10;
        let merits = merits(heading);
        let is_identifier = (words(heading).contains(&Some(Word::Identifier)) && merits == [0, 0])
            || (keys.len() == values.len() && (counts_up || (numbers.is_empty() && values.len() > 5)));
        Profile { values, keys, numbers, merits, is_identifier }
    }

    fn is_numeric(&self) -> bool {
        2 * self.numbers.len() > self.values.len()
    }

    fn has_fractions(&self) -> bool {
        self.is_numeric() && self.numbers.iter().any(|number| number.fract() != 0.0)
    }

    fn is_categorical(&self) -> bool {
        !self.values.is_empty() && !self.is_identifier && !self.has_fractions()
    }
}

/// What to read from each row.
pub struct Columns {
    pub truth: usize,
    pub result: usize,
    pub counts: Option<usize>,
    pub second: Option<usize>,
    pub decimal_comma: bool,
    /// Whether the results are scores. At first, whether the first rows already show that.
    pub has_scores: bool,
    /// Whether they are numbers, which the whole file may yet show to be scores.
    pub is_numeric: bool,
    pub is_named_score: bool,
    /// Whether both columns use one word such as "borderline", which is then a class like any other.
    pub shares_unclear_word: bool,
}

/// The column with the best merit, the first if several tie, and whether that is assumed.
fn best<M: Ord>(columns: impl Iterator<Item = usize>, merit: impl Fn(usize) -> (u8, M)) -> (usize, bool) {
    let merits: Vec<(usize, (u8, M))> = columns.map(|column| (column, merit(column))).collect();
    merits.iter().rev().max_by(|one, other| one.1.cmp(&other.1)).map_or((0, true), |(column, (named, _))| {
        (column + 1, *named <= 1 || merits.iter().filter(|(_, (other, _))| other == named).count() > 1)
    })
}

fn cells(layout: &Layout, column: usize) -> impl Iterator<Item = &str> {
    layout.rows.iter().filter_map(move |row| row.get(column).map(String::as_str))
}

impl Columns {
    pub fn choose(layout: &Layout, findings: &mut Findings) -> Result<Columns, Refusal> {
        let headings = findings.headings.clone();
        let profiles: Vec<Profile> =
            headings.iter().enumerate().map(|(column, heading)| Profile::new(heading, cells(layout, column))).collect();
        let is_count = |column: usize| words(&headings[column]) == [Some(Word::Count)];
        let named = |column: usize, role: usize| {
            let Profile { merits, is_identifier, .. } = profiles[column];
            if is_identifier && merits[role] < FIRM - role as u8 { 0 } else { merits[role] }
        };
        let taken = [Setting::Truth, Setting::Result, Setting::Counts, Setting::Second]
            .map(|role| findings.chosen(role, headings.len() + 1).and_then(|chosen| chosen.checked_sub(1)));
        let free = |also: Option<usize>| {
            (0..headings.len()).filter(move |&column| !taken.contains(&Some(column)) && also != Some(column))
        };

        let guess = best(free(None), |column| {
            let profile = &profiles[column];
            let merit = if profile.has_fractions() && named(column, 0) < FIRM { 0 } else { named(column, 0) };
            let is_other = named(column, 1) > merit || is_count(column);
            // Without a word from the headings, a column whose labels another shares beats sex or site.
            let is_shared = free(Some(column)).take(100).any(|other| !profiles[other].keys.is_disjoint(&profile.keys));
            (merit, (!is_other, profile.is_categorical(), is_shared, !profile.values.is_empty()))
        });
        let truth = findings.decide(Setting::Truth, Vec::new(), guess).checked_sub(1).ok_or(Refusal::NoTable)?;
        let guess = best(free(Some(truth)), |column| {
            let profile = &profiles[column];
            let shares = profile.keys.intersection(&profiles[truth].keys).count() * 2 > profile.keys.len();
            // Of `prob_0` and `prob_1`, the second is the positive class's.
            let last_word = headings[column].rsplit(['_', ' ', '.']).next().and_then(vocabulary::polarity_of);
            let is_positive = last_word.is_some_and(|(side, _)| side == Polarity::Positive);
            let is_usable = !profile.values.is_empty() && !profile.is_identifier && !is_count(column);
            (named(column, 1), (is_usable, shares, is_positive, profile.has_fractions(), !profile.values.is_empty()))
        });
        // Row numbers would make a fine score.
let is_identifier = guess.0.checked_sub(1).is_some_and(|column| profiles[column].is_identifier && named(column, 1) == 0);
let guess = if is_identifier { (0, false) } else { guess };
let result = findings.decide(Setting::Result, Vec::new(), guess).checked_sub(1).ok_or(Refusal::NoResultColumn)?;

        let counts = free(Some(truth)).find(|&column| column != result && is_count(column));
        // Counts are usually of different pairs. Where pairs repeat, the column may be a measurement.
        let pairs: HashSet<_> = layout.rows.iter().map(|row| (row.get(truth), row.get(result))).collect();
        let guess = counts.map_or((0, false), |column| (column + 1, pairs.len() < layout.rows.len()));
        let counts = findings.decide(Setting::Counts, Vec::new(), guess).checked_sub(1);

        let (actual, predicted) = (&profiles[truth], &profiles[result]);
        Ok(Columns {
            truth,
            result,
            counts,
            second: None, decimal_comma: false, has_scores: predicted.has_fractions() && !actual.has_fractions(),
            is_numeric: predicted.is_numeric() || predicted.values.is_empty(),
            is_named_score: words(&headings[result]).contains(&Some(Word::Score)),
            shares_unclear_word: actual.keys.len() > 2
                && actual.keys.intersection(&predicted.keys).any(|key| key == "borderline"),
        })
    }

    /// Decides the decimal mark of the scores and counts. It is a choice only where some number leaves it open.
    pub fn choose_decimal_mark(&mut self, layout: &Layout, delimiter: Option<u8>, findings: &mut Findings) {
        let columns = [Some(self.result).filter(|_| self.has_scores), self.second];
        let scores = || columns.into_iter().flatten().flat_map(|column| cells(layout, column));
        let marks: Vec<Mark> = scores().filter_map(cell::mark_of).collect();
        let [point, comma] = ['.', ','].map(|mark| marks.contains(&Mark::Decimal(mark)));
        let [either_point, either_comma] = ['.', ','].map(|mark| marks.contains(&Mark::Either(mark)));
        // 1.234 is ordinary as a score, unless it stands beside 987. As a count it is not.
        let has_hundreds = scores().any(|score| score.len() == 3 && score.bytes().all(|byte| byte.is_ascii_digit()));
        let mut counts = self.counts.into_iter().flat_map(|column| cells(layout, column));
        let may_be_grouped = (either_point && !point && has_hundreds) || counts.any(|count| cell::mark_of(count) == Some(Mark::Either('.')));
        // The numbers of a workbook come with a point, whatever its text cells have.
        let is_text = delimiter.is_some();
        if comma || either_comma || (may_be_grouped && is_text) {
            let guess = !point && (is_text || !either_point) && (comma || delimiter == Some(b';'));
            let assumed = (either_comma || may_be_grouped) && point == comma;
            self.decimal_comma = findings.decide(Setting::Decimal, Vec::new(), (guess.into(), assumed)) == 1;
        }
    }
}
