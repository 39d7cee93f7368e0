//! The words that give a table its meaning, in English and Chinese, and the search for them in a text.

use super::{
    roles::Role::{self, *},
    sides::Polarity::{self, *},
};
use crate::stats::{metric::Metric, table::Cell};
use Strength::*;
use std::{ops::Range, sync::LazyLock};

/// How surely a label or a heading means what it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// It never decides.
    Hint,
    /// It decides unless something points the other way, as "Test" for a result or 1 for the positive class.
    Usual,
    /// It decides unless something as firm contradicts it.
    Firm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Role(Role, Strength),
    /// Clinical tables put this name of the truth in the corner whichever axis it heads.
    Standard,
    /// Belongs to the output of a model, and not to a clinical table.
    Model,
    Side(Polarity, Strength),
    /// A level, which has a side only beside another level: "low" may as well be the condition as its absence.
    Degree,
    /// A side that is a test's result or an answer, and not a state of health.
    Result,
    /// Turns a class into its opposite. As a hint it may also begin a name, as in "Non-Hodgkin".
    Not(Strength),
    Cell(Cell),
    /// Says that a result was wrong, and not what it was.
    Wrong,
    Total,
    /// Heads a column of counts.
    Count,
    /// A rate that depends on which number is which.
    Rate(Metric),
    /// The rate is one of agreement with a comparator.
    Agreement,
    /// A figure worked out from counts, which tools print beside them.
    Statistic,
    Prevalence,
    /// Follows the level of an interval.
    Interval,
    Rows,
    Columns,
    /// Adds nothing to the name of an axis.
    Filler,
    /// Belongs to a title, not to a row of class names.
    Title,
    /// Names a list of classes.
    Labels,
}

const POSITIVE_RESULTS: &str = "positive positives pos + +ve yes true present detected reactive seropositive with \
    阳性 陽性 阳 是 有 检出 正 正类 正例 正样本";
const NEGATIVE_RESULTS: &str = "negative negatives neg - -ve false absent undetected nonreactive seronegative \
    阴性 陰性 阴 否 负 负类 负例 反例 负样本";
const STANDARDS: &str = "reference ref gold_standard criterion_standard 金标准 金標準 参考 参考标准 标准诊断";
const COMPARATORS: &str = "comparator comparative_method comparison_method predicate non_reference_standard \
    对比试剂 对照试剂 参比试剂 对比方法 比较方法 参比方法";
const PREDICTIONS: &str = "predicted prediction predictions predict pred preds y_pred y_hat classified estimate \
    estimated forecast output_class 预测 判为 判定 预报 預測";
const DISEASED: &str = "disease diseased disorder sick ill cases 病 患病 患者 病人 病例";
const POSITIVE_AGREEMENT: &str =
    "ppa positive_percent_agreement positive_agreement percent_positive_agreement positive_coincidence_rate 阳性符合率";
const NEGATIVE_AGREEMENT: &str =
    "npa negative_percent_agreement negative_agreement percent_negative_agreement negative_coincidence_rate 阴性符合率";

const WORDS: &[(Meaning, &str)] = &[
    (
        Meaning::Role(Truth, Firm),
        "actual actuals actually true truth ground_truth gt gold target_class y_true y_test y_val \
         真实 实际 真值 真實 實際",
    ),
    (Meaning::Role(Truth, Firm), STANDARDS),
    (Meaning::Standard, STANDARDS),
    (
        Meaning::Role(Truth, Usual),
        "observed obs real condition diagnosis outcome target_disorder target_condition 疾病 确诊 最终诊断",
    ),
    (Meaning::Role(Truth, Usual), DISEASED),
    (
        Meaning::Role(Truth, Hint),
        "target targets d expected pathology histology histopathology biopsy culture surgery autopsy follow_up \
         随访 培养 参比 病理 活检 手术",
    ),
    (Meaning::Role(Comparator, Firm), COMPARATORS),
    (Meaning::Standard, COMPARATORS),
    (Meaning::Role(Test, Firm), PREDICTIONS),
    (Meaning::Model, PREDICTIONS),
    (Meaning::Role(Test, Firm), "index_test candidate_method 待评价 考核试剂"),
    (Meaning::Role(Test, Usual), "test tested test_outcome screening screen 试验 诊断试验 筛检 筛查 检测"),
    (Meaning::Role(Test, Hint), "t assay output response 检验 试剂"),
    (Meaning::Side(Positive, Firm), POSITIVE_RESULTS),
    (Meaning::Side(Negative, Firm), NEGATIVE_RESULTS),
    (Meaning::Result, POSITIVE_RESULTS),
    (Meaning::Result, NEGATIVE_RESULTS),
    (Meaning::Side(Positive, Firm), DISEASED),
    (
        Meaning::Side(Positive, Firm),
        "case event events abnormal malignant cancer infected affected exposed 异常 恶性 感染 暴露",
    ),
    (
        Meaning::Side(Negative, Firm),
        "healthy well control controls normal benign uninfected unaffected unexposed nonexposed nondiseased \
         健康 健康人 正常 正常人 对照 良性",
    ),
    (Meaning::Side(Positive, Hint), "died dead death high above > ≥ 死亡 高"),
    (Meaning::Side(Negative, Hint), "survived survive survivor survivors survival alive low below < ≤ 存活 生存 低"),
    (Meaning::Degree, "high above > ≥ 高 low below < ≤ 低"),
    (Meaning::Not(Firm), "no not don't doesn't do_not does_not did_not without free ~ 无 未"),
    (Meaning::Not(Hint), "non 非 不"),
    (Meaning::Cell(Cell::Tp), "tp true_positive true_positives true_pos 真阳性 真正例"),
    (Meaning::Cell(Cell::Fp), "fp false_positive false_positives false_pos 假阳性 假正例"),
    (Meaning::Cell(Cell::Fn), "fn false_negative false_negatives false_neg 假阴性 假反例 假负例"),
    (Meaning::Cell(Cell::Tn), "tn true_negative true_negatives true_neg 真阴性 真反例 真负例"),
    (
        Meaning::Wrong,
        "wrong wrongly incorrect incorrectly misclassified misdiagnosed missed discordant 误诊 漏诊 误判 错判 错误 不符合 不一致",
    ),
    (
        Meaning::Total,
        "total totals subtotal sum all margin overall gesamt summe totale totaal 合计 总计 总数 总和 小计 共计 合計 總計",
    ),
    (
        Meaning::Count,
        "count counts n no. no._of number_of freq frequency size len value number cases weight 频数 例数 数量 人数 个数 计数 例",
    ),
    (Meaning::Rate(Metric::Sensitivity), "sensitivity sens true_positive_rate 灵敏度 敏感度 敏感性 灵敏性 真阳性率"),
    (Meaning::Rate(Metric::Specificity), "specificity spec true_negative_rate 特异度 特异性 真阴性率"),
    (Meaning::Rate(Metric::Ppv), "ppv positive_predictive_value pos_pred_value 阳性预测值 阳性预告值"),
    (Meaning::Rate(Metric::Npv), "npv negative_predictive_value neg_pred_value 阴性预测值 阴性预告值"),
    (Meaning::Rate(Metric::Sensitivity), POSITIVE_AGREEMENT),
    (Meaning::Rate(Metric::Specificity), NEGATIVE_AGREEMENT),
    (Meaning::Agreement, POSITIVE_AGREEMENT),
    (Meaning::Agreement, NEGATIVE_AGREEMENT),
    (
        Meaning::Statistic,
        "precision recall f1 f_score support accuracy error err rate avg average mean percent percentage pct correct \
         kappa prevalence expected_count commission omission iou agreement concordance lr likelihood_ratio youden auc \
         p_value false_positive_rate false_negative_rate 率 患病率 精度 百分比 比例 占比 准确度 准确性 似然比 约登指数 假阳性率 假阴性率",
    ),
    (Meaning::Prevalence, "prevalence pre_test 患病率 验前"),
    (Meaning::Interval, "ci confidence 置信 可信"),
    (Meaning::Rows, "row rows vertical ↓ 行 纵轴"),
    (Meaning::Columns, "column columns col cols across horizontal → 列 横轴"),
    (
        Meaning::Filler,
        "class classes label labels value values as y data standard result results status state group method new final \
         diagnostic the is are have has patients people 类别 类 标签 值 情况 为 结果 组 组别 分组 方法 某 例",
    ),
    (Meaning::Title, "confusion matrix table results model set fold epoch 矩阵 表 集"),
    (Meaning::Labels, "labels classes names index columns categories"),
];

const INDETERMINATE: &str = "indeterminate|inconclusive|equivocal|invalid|uninterpretable|uncertain|unknown|\
                             undetermined|non-diagnostic|nondiagnostic|borderline|±|+/-|+-|不确定|可疑|无效|未知|不详|灰区|无法判断|无法判读";

/// The names of a result that is neither positive nor negative, in lower case.
pub fn indeterminate_words() -> impl Iterator<Item = &'static str> {
    INDETERMINATE.split('|')
}

/// "None" is not here, since it is often a grade.
const MISSING: &str = "na|n/a|n.a|<na>|nan|null|\\n|missing|?|--|—|/|#n/a|#value!|#div/0!|#ref!|#name?|#num!|#null!|#spill!|#calc!|.|not done|not tested|缺失|未查|未做|未测|未检测";

/// What stands for a missing value, in lower case.
pub fn missing_words() -> impl Iterator<Item = &'static str> {
    MISSING.split('|')
}

/// A word, a phrase, a sign or a number of a text. One outside the vocabulary has no meanings.
#[derive(Clone)]
pub struct Term<'a, M: 'static = Meaning> {
    pub text: &'a str,
    pub at: Range<usize>,
    pub meanings: &'static [M],
}

impl<M: PartialEq> Term<'_, M> {
    pub fn is(&self, meaning: M) -> bool {
        self.meanings.contains(&meaning)
    }

    pub fn is_number(&self) -> bool {
        starts_with_digit(self.text.trim_start_matches(['-', '.']))
    }

    pub fn is_spelt_like(&self, other: &Self) -> bool {
        self.text.eq_ignore_ascii_case(other.text)
    }
}

impl Term<'_> {
    pub fn rate(&self) -> Option<Metric> {
        self.meanings.iter().find_map(|meaning| if let Meaning::Rate(rate) = *meaning { Some(rate) } else { None })
    }

    pub fn cell(&self) -> Option<Cell> {
        self.meanings.iter().find_map(|meaning| if let Meaning::Cell(cell) = *meaning { Some(cell) } else { None })
    }

    pub fn is_statistic(&self) -> bool {
        self.is(Meaning::Statistic) || self.rate().is_some()
    }
}

/// Phrases and their meanings, in the order of the phrases.
pub struct Vocabulary<M>(Vec<(&'static str, Vec<M>)>);

impl<M: Copy> Vocabulary<M> {
    /// Words are in lower case. `_` joins the words of a phrase, which matches however they are joined or spaced.
    pub fn new(words: &[(M, &'static str)]) -> Vocabulary<M> {
        let mut entries: Vec<(&str, Vec<M>)> = Vec::new();
        for &(meaning, phrases) in words {
            for phrase in phrases.split_whitespace() {
                match entries.binary_search_by_key(&phrase, |&(known, _)| known) {
                    Ok(at) => entries[at].1.push(meaning),
                    Err(at) => entries.insert(at, (phrase, vec![meaning])),
                }
            }
        }
        Vocabulary(entries)
    }

    fn starting_with(&self, first: char) -> impl Iterator<Item = &(&'static str, Vec<M>)> {
        let start = self.0.partition_point(|(phrase, _)| phrase.chars().next() < Some(first));
        self.0[start..].iter().take_while(move |(phrase, _)| phrase.starts_with(first))
    }

    /// The terms of a text in order, each the longest that the vocabulary has at its place.
    pub fn terms<'a>(&'static self, text: &'a str) -> Vec<Term<'a, M>> {
        let (mut found, mut start) = (Vec::new(), 0);
        while let Some(first) = text[start..].chars().next() {
            let (before, rest) = text.split_at(start);
            let phrases = (!is_joint(before, rest)).then(|| self.starting_with(first.to_ascii_lowercase()));
            let known = (phrases.into_iter().flatten())
                .filter_map(|(phrase, meanings)| Some((spelt(phrase, rest)?, &meanings[..])))
                .max_by_key(|&(length, _)| length);
            let (length, meanings) = known.unwrap_or_else(|| (unknown_length(before, rest), &[]));
            if length > 0 {
                found.push(Term { text: &rest[..length], at: start..start + length, meanings });
            }
            start += length.max(first.len_utf8());
        }
        found
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}')
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() && !is_chinese(character)
}

/// Whether a plus or a minus joins what follows, as in "a+b" and "-1", or draws a rule. Then it names no side.
fn is_joint(before: &str, rest: &str) -> bool {
    let is_stroke = |character| character == '-' || character == '+';
    let joins = |after: &str| after.starts_with(char::is_alphanumeric) && spelt("ve", after).is_none();
    rest.strip_prefix(is_stroke)
        .is_some_and(|after| joins(after) || after.starts_with(is_stroke) || before.ends_with(is_stroke))
}

/// The length of the number or the word that starts `rest`, or 0 if neither does.
fn unknown_length(before: &str, rest: &str) -> usize {
    let unsigned = rest.strip_prefix('-').unwrap_or(rest);
    let digits = if before.ends_with(is_in_word) { rest } else { unsigned.strip_prefix('.').unwrap_or(unsigned) };
    if !starts_with_digit(digits) {
        return rest
            .chars()
            .next()
            .filter(|&first| is_chinese(first))
            .map_or_else(|| word_length(rest), char::len_utf8);
    }
    let is_inner_mark = |at: usize| digits[at..].strip_prefix(['.', ',']).is_some_and(starts_with_digit);
    let end = digits.char_indices().find(|&(at, character)| !character.is_ascii_alphanumeric() && !is_inner_mark(at));
    rest.len() - digits.len() + end.map_or(digits.len(), |(at, _)| at)
}

/// The length of the word that starts the text. A capital after a small letter starts another.
fn word_length(text: &str) -> usize {
    let starts_another = |at: usize, character: char| {
        character.is_ascii_uppercase() && text[..at].ends_with(|last: char| last.is_ascii_lowercase())
    };
    let end = text.char_indices().find(|&(at, character)| !is_in_word(character) || starts_another(at, character));
    end.map_or(text.len(), |(at, _)| at)
}

/// The length of `phrase` as the start of the text spells it. Chinese headings are often spaced out, as 合 计 is.
fn spelt(phrase: &str, text: &str) -> Option<usize> {
    let mut rest = text;
    for letter in phrase.chars() {
        rest = match letter {
            '_' => rest.strip_prefix([' ', '_', '-', '.']).unwrap_or(rest),
            _ if is_chinese(letter) => rest.trim_start_matches(' ').strip_prefix(letter)?,
            _ => rest.strip_prefix(|character: char| character.eq_ignore_ascii_case(&letter))?,
        };
    }
    let length = text.len() - rest.len();
    (!phrase.ends_with(is_in_word) || word_length(&text[length - 1..]) == 1).then_some(length)
}

pub fn terms(text: &str) -> Vec<Term<'_>> {
    static VOCABULARY: LazyLock<Vocabulary<Meaning>> = LazyLock::new(|| Vocabulary::new(WORDS));
    VOCABULARY.terms(text)
}

/// Headings are short. Longer text is prose or data, and is not searched for words.
pub const MAX_HEADING_BYTES: usize = 300;

/// The terms of a heading or a label.
pub fn heading_terms(heading: &str) -> Vec<Term<'_>> {
    if heading.len() > MAX_HEADING_BYTES { Vec::new() } else { terms(heading) }
}

/// Whether any word of a heading has this meaning.
pub fn mentions(heading: &str, meaning: Meaning) -> bool {
    heading_terms(heading).iter().any(|term| term.is(meaning))
}

/// Whether a label heads the totals: "Total", "Row sum", `__all__`, 合计.
pub fn is_total(label: &str) -> bool {
    let terms = heading_terms(label);
    let qualifies = |term: &Term| {
        let qualifiers = [Meaning::Total, Meaning::Rows, Meaning::Columns, Meaning::Count, Meaning::Filler];
        qualifiers.into_iter().any(|meaning| term.is(meaning))
            || term.role().is_some()
            || term.text.eq_ignore_ascii_case("grand")
    };
    label == "Σ" || (terms.iter().any(|term| term.is(Meaning::Total)) && terms.iter().all(qualifies))
}

/// Whether a label heads a rate or another figure that is not a class.
pub fn is_statistic(label: &str) -> bool {
    label.contains('%') || heading_terms(label).iter().any(Term::is_statistic)
}
