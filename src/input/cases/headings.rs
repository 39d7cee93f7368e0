//! What a column's heading says about its role.

use crate::input::labels::{self, MAX_HEADING_BYTES, Role, Strength, Vocabulary};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Truth,
    Result,
    Score,
    Count,
    /// Says which case a row is.
    Id,
    /// Says who the person is, or when and where they were seen. It is seldom a test or what a test looks for.
    Background,
    /// Says what a row measures, or in which unit.
    Measure,
}

/// What headings of cases say, beyond the axes that the shared vocabulary knows.
const WORDS: &[(Word, &str)] = &[
    (Word::Truth, "label labels class y diagnosis dx status category group 标签 类别 诊断 分组 组别"),
    (Word::Result, "result results model call guess 结果"),
    (
        Word::Score,
        "score scores prob probs proba probability probabilities p confidence logit risk marker biomarker level \
         concentration rating value grade 得分 评分 分数 分值 概率 置信度 浓度 水平 测定值 检测值 测量值 分级",
    ),
    (Word::Measure, "unit units analyte parameter 单位 项目 检测项目 检验项目 项目名称"),
    (Word::Count, "count counts n freq frequency 频数 频率 频次 例数 人数 计数"),
    (
        Word::Id,
        "id ids idx name patient subject participant sample specimen mrn file filename path unnamed 编号 序号 号 姓名",
    ),
    (
        Word::Background,
        "age sex gender site centre center hospital clinic institution region batch fold date year \
         年龄 性别 科室 中心 医院 机构 批次 日期",
    ),
];

pub struct Heading {
    words: Vec<Option<Word>>,
    role: Option<(Role, Strength)>,
}

impl Heading {
    pub fn new(heading: &str) -> Heading {
        static VOCABULARY: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::new(WORDS));
        let terms = VOCABULARY.terms(if heading.len() > MAX_HEADING_BYTES { "" } else { heading });
        let words = terms.iter().map(|term| term.meanings.first().copied()).collect();
        Heading { words, role: labels::role_of(heading) }
    }

    fn has(&self, word: Word) -> bool {
        self.words.contains(&Some(word))
    }

    fn stated(&self) -> Option<(Role, Strength)> {
        self.role.filter(|&(_, strength)| strength > Strength::Hint)
    }

    /// How surely it says that its column is the reference standard, or a comparator in its place.
    pub fn as_reference(&self) -> Option<Strength> {
        match (self.stated(), self.role) {
            (Some((role, strength)), _) => (role != Role::Test).then_some(strength),
            _ if self.is_id() || self.has(Word::Score) => None,
            (None, Some((role, _))) => (role != Role::Test).then_some(Strength::Hint),
            (None, None) => self.has(Word::Truth).then_some(Strength::Hint),
        }
    }

    /// How surely it says that its column is a test.
    pub fn as_test(&self) -> Option<Strength> {
        match self.stated() {
            Some((role, strength)) => (role == Role::Test).then_some(strength),
            None if self.is_id() || (self.as_reference().is_some() && self.role.is_some()) => None,
            None => (self.role.is_some() || self.has(Word::Score) || self.has(Word::Result)).then_some(Strength::Hint),
        }
    }

    /// Of a column that is known to be the reference. A hint is enough, since it renames figures and changes none.
    pub fn is_comparator(&self) -> bool {
        matches!(self.role, Some((Role::Comparator, _)))
    }

    pub fn is_score(&self) -> bool {
        self.has(Word::Score)
    }

    /// Whether it is a word for a count, and nothing more.
    pub fn is_count(&self) -> bool {
        self.words == [Some(Word::Count)]
    }

    /// As "Patient ID" and 住院号 do, an id's heading ends with its word.
    pub fn is_id(&self) -> bool {
        let is_id = |word: &Option<Word>| *word == Some(Word::Id);
        self.stated().is_none()
            && (self.words.last().is_some_and(is_id) || matches!(&self.words[..], [first, None] if is_id(first)))
    }

    pub fn is_measure(&self) -> bool {
        self.words.last() == Some(&Some(Word::Measure))
    }

    pub fn is_background(&self) -> bool {
        self.has(Word::Background) && self.stated().is_none()
    }

    /// Whether any of its words is one that headings use.
    pub fn is_known(&self) -> bool {
        self.role.is_some() || self.words.iter().any(Option::is_some)
    }
}

/// How many of the reference and a test a row's cells name, at least this surely.
pub fn roles_named(row: &[String], least: Strength) -> usize {
    let headings: Vec<Heading> = row.iter().map(|heading| Heading::new(heading)).collect();
    let is_named = |role: fn(&Heading) -> Option<Strength>| headings.iter().any(|heading| role(heading) >= Some(least));
    usize::from(is_named(Heading::as_reference)) + usize::from(is_named(Heading::as_test))
}
