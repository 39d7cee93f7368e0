//! The words that give a table its meaning, in English and Chinese.

mod sides;

pub use sides::{are_verdicts, higher_of, kind_of, names_positive_class, polarity_of, positive_of};

use crate::stats::table::Cell;
use std::ops::Range;

/// Which of the two classifications a heading names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Actual,
    Predicted,
}

/// Which side of a two-class problem a label names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Positive,
    Negative,
}

/// How surely a word means what the table says. "Predicted" is firm; "test" may also be a test set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Hint = 1,
    Firm = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Axis(Axis, Strength),
    Class(Polarity, Strength),
    /// Turns a class into its opposite.
    Not,
    Cell(Cell),
    Total,
    /// Heads a column of counts.
    Count,
    /// A figure worked out from counts, which tools print beside them.
    Statistic,
    Rows,
    Columns,
    /// Adds nothing to the name of an axis.
    Filler,
    /// Belongs to a title, not to a row of class names.
    Title,
    /// Names a list of classes.
    Labels,
}

use Axis::*;
use Polarity::*;
use Strength::*;

/// Words are in lower case. `_` joins the words of a phrase, which matches however they are joined or spaced.
const WORDS: &[(Meaning, &str)] = &[
    (
        Meaning::Axis(Actual, Firm),
        "actual actuals actually true truth ground_truth gt reference ref gold gold_standard observed obs real target \
         targets y_true y_test y_val 真实 实际 真值 金标准 参考 标准诊断 真實 實際 金標準",
    ),
    (
        Meaning::Axis(Actual, Hint),
        "disease diseased sick healthy controls condition outcome expected pathology histology biopsy comparator \
         culture histopathology follow_up 随访 培养 参比 参比试剂 对比试剂 对照试剂 对比方法 比较方法 \
         病理 活检 疾病 患病 有病 患者 病人 病例 确诊 对照 健康",
    ),
    (
        Meaning::Axis(Predicted, Firm),
        "predicted prediction predictions predict pred preds y_pred y_hat classified estimate estimated forecast \
         index_test 预测 判为 判定 预报 待评价 預測",
    ),
    (
        Meaning::Axis(Predicted, Hint),
        "test screening screen assay output response detected 试验 筛检 筛查 检测 检验 试剂",
    ),
    (Meaning::Class(Positive, Firm), "positive positives pos yes present 阳性 陽性 阳 是 正类 正例 正样本"),
    (Meaning::Class(Negative, Firm), "negative negatives neg absent 阴性 陰性 阴 否 负类 负例 反例 负样本"),
    (
        Meaning::Class(Positive, Hint),
        "true disease diseased sick ill case cases abnormal malignant cancer reactive detected exposed infected died dead \
         暴露 感染 死亡 \
         有 有病 患病 患者 病人 病例 异常 恶性",
    ),
    (
        Meaning::Class(Negative, Hint),
        "false healthy well control controls normal benign nonreactive unexposed nonexposed uninfected survived alive \
         存活 健康 正常 对照 良性",
    ),
    (Meaning::Not, "no not non without free 非 无 未 不"),
    (Meaning::Cell(Cell::Tp), "tp true_positive true_positives true_pos 真阳性 真正例"),
    (Meaning::Cell(Cell::Fp), "fp false_positive false_positives false_pos 假阳性 假正例"),
    (Meaning::Cell(Cell::Fn), "fn false_negative false_negatives false_neg 假阴性 假反例 假负例"),
    (Meaning::Cell(Cell::Tn), "tn true_negative true_negatives true_neg 真阴性 真反例 真负例"),
    (Meaning::Total, "total totals sum all margin 合计 总计 总数 总和 小计 共计 合計 總計"),
    (Meaning::Count, "count counts n freq frequency size len value number cases weight 频数 例数 数量 人数 个数 计数"),
    (
        Meaning::Statistic,
        "precision recall f1 score support accuracy sensitivity specificity ppv npv error err rate avg average mean \
         percent percentage correct kappa prevalence expected_count commission omission iou \
         率 精度 灵敏度 特异度 百分比",
    ),
    (Meaning::Rows, "row rows vertical 行 纵轴"),
    (Meaning::Columns, "column columns col cols across horizontal 列 横轴"),
    (Meaning::Filler, "class classes label labels value values as y data standard 类别 类 标签 值 情况 为"),
    (Meaning::Title, "confusion matrix table results model set fold epoch 矩阵 表 集"),
    (Meaning::Labels, "labels classes names index columns categories"),
];

/// A word or phrase of a text. A word outside the vocabulary has no meanings.
pub struct Term<M = Meaning> {
    pub at: Range<usize>,
    pub meanings: Vec<M>,
}

impl Term {
    pub fn is(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&meaning)
    }

    pub fn axis(&self) -> Option<(Axis, Strength)> {
        self.meanings.iter().find_map(|meaning| match *meaning {
            Meaning::Axis(axis, strength) => Some((axis, strength)),
            _ => None,
        })
    }
}

/// The terms of a text in order, each the longest that the vocabulary has at its place.
pub fn terms(text: &str) -> Vec<Term> {
    terms_among(WORDS, text)
}

/// As [`terms`], with another vocabulary.
pub fn terms_among<M: Copy>(vocabulary: &[(M, &str)], text: &str) -> Vec<Term<M>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let mut length = first.len_utf8();
        if first.is_ascii_alphanumeric() || first >= '\u{3400}' {
            length = length.max(word_length(rest));
            let (mut longest, mut meanings) = (0, Vec::new());
            for &(meaning, words) in vocabulary.iter().filter(|_| !first.is_ascii_digit()) {
                for matched in words.as_bytes().split(|&byte| byte == b' ').filter_map(|word| spelt(word, rest)) {
                    if matched > longest {
                        longest = matched;
                        meanings.clear();
                    }
                    if matched == longest {
                        meanings.push(meaning);
                    }
                }
            }
            length = length.max(longest);
            found.push(Term { at: start..start + length, meanings });
        }
        start += length;
    }
    found
}

/// The length of the word that starts the text. A capital after a small letter starts another.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_at = |at: usize| {
        !bytes[at].is_ascii_alphanumeric()
            || (at > 0 && bytes[at].is_ascii_uppercase() && bytes[at - 1].is_ascii_lowercase())
    };
    (0..bytes.len()).find(|&at| ends_at(at)).unwrap_or(bytes.len())
}

/// The length of `phrase` as the start of the text spells it.
fn spelt(phrase: &[u8], text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    for &letter in phrase {
        let byte = bytes.get(at)?.to_ascii_lowercase();
        match letter {
            b'_' => at += usize::from(b" _-.".contains(&byte)),
            _ if letter == byte => at += 1,
            _ => return None,
        }
    }
    // Chinese has no gaps between words.
    (!phrase.is_ascii() || word_length(&text[at - 1..]) == 1).then_some(at)
}

/// Headings are short. Longer text is prose or data, and is not searched for words.
pub const MAX_HEADING_BYTES: usize = 300;

/// The terms of a heading or a label.
pub fn heading_terms(heading: &str) -> Vec<Term> {
    if heading.len() > MAX_HEADING_BYTES { Vec::new() } else { terms(heading) }
}

/// Whether any word of a heading has this meaning.
pub fn mentions(heading: &str, meaning: Meaning) -> bool {
    heading_terms(heading).iter().any(|term| term.is(meaning))
}

/// The axes that a heading names, in order. Hints are left out where there is a firm word: "test prediction".
pub fn axes_of(heading: &str) -> Vec<(Axis, Strength)> {
    let mut axes: Vec<_> = heading_terms(heading).iter().filter_map(Term::axis).collect();
    let strongest = axes.iter().map(|&(_, strength)| strength).max();
    axes.retain(|&(_, strength)| Some(strength) == strongest);
    axes.dedup();
    axes
}

/// The one axis that a heading names: `y_true`, "Predicted class", 金标准.
pub fn axis_of(heading: &str) -> Option<(Axis, Strength)> {
    match axes_of(heading)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// A label without the axis that it starts or ends with: "Actual: cat" and "cat (actual)" give "cat".
pub fn without_axis(label: &str) -> Option<&str> {
    let terms = heading_terms(label);
    let is_axis = |term: &&Term| term.axis().is_some();
    let rest = match terms.first().filter(is_axis) {
        Some(_) => {
            let prefix = terms.iter().take_while(|term| is_axis(term) || term.is(Meaning::Filler));
            // One term must remain if nothing else does, as in "Predicted True".
            let rests = prefix.map(|term| label[term.at.end..].trim_start_matches([' ', ':', '_', '.', '=']));
            rests.take_while(|rest| !rest.is_empty()).last()?
        }
        None => label[..terms.last().filter(is_axis)?.at.start].trim_end_matches([' ', '_', '(']),
    };
    let rest = rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(rest);
    Some(rest).filter(|rest| !rest.is_empty())
}

/// Whether a label heads the totals: "Total", "Row sum", `__all__`, 合计.
pub fn is_total(label: &str) -> bool {
    let terms = heading_terms(label);
    let qualifies = |term: &Term| {
        let word = &label[term.at.clone()];
        [Meaning::Total, Meaning::Rows, Meaning::Columns, Meaning::Count].iter().any(|&meaning| term.is(meaning))
            || term.axis().is_some()
            || word.eq_ignore_ascii_case("grand")
    };
    label == "Σ" || (terms.iter().any(|term| term.is(Meaning::Total)) && terms.iter().all(qualifies))
}

/// Whether a label heads a rate or another figure that is not a class.
pub fn is_statistic(label: &str) -> bool {
    label.contains('%') || mentions(label, Meaning::Statistic)
}
