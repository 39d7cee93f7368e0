//! The figures of a k×k matrix, and the account of how it was read.

use super::{Figure, Message, Tone, messages};
use crate::{
    glossary::{Concept, Scope, Selection, Speaker, Term, Voice},
    input::paste::Orientation,
    state::{
        Action, State,
        cutoff::link_for_bands,
        link::{Link, Route},
        matrix::{Content, MAX_LINKED},
        sheet::{Draft, Edit, MAX_EDITABLE, Sheet},
        table::CellPaste,
    },
    stats::{
        interval::Confidence,
        kappa::Weights,
        matrix::Matrix,
        metric::{Metric, Unit},
        multiclass::{Averages, Confusion},
        value::Value,
    },
    text::{Language, Rich, fill, format},
};
use std::{borrow::Cow, cell::OnceCell, rc::Rc};

/// The columns of the per-class table, before support.
pub const COLUMNS: [Metric; 5] =
    [Metric::Sensitivity, Metric::FalsePositiveRate, Metric::Specificity, Metric::Ppv, Metric::FBeta];
pub const COUNTS: [Term; 2] = [Term::Concept(Concept::Correct), Term::Concept(Concept::Incorrect)];
pub const FRONT: [Term; 4] = [
    Term::Metric(Metric::Accuracy),
    Term::Metric(Metric::BalancedAccuracy),
    Term::Metric(Metric::Kappa),
    Term::Metric(Metric::Mcc),
];
pub const BASELINE: [Term; 2] = [Term::Concept(Concept::NoInformationRate), Term::Concept(Concept::NoInformationP)];
pub const ORDERED: [Term; 2] = [Term::Concept(Concept::KappaLinear), Term::Concept(Concept::KappaQuadratic)];

/// All that two raters' matrix can show, since neither is the truth.
pub const AGREEMENT: [Term; 2] = [Term::Concept(Concept::OverallAgreement), Term::Metric(Metric::Kappa)];

const MOST_CONFUSIONS: usize = 5;
/// A longer paste is no table of bands, and is not read a second time to find that out.
const MOST_BAND_BYTES: usize = 20_000;

pub fn weights_of(term: Term) -> Option<Weights> {
    match term {
        Term::Metric(Metric::Kappa) => Some(Weights::None),
        Term::Concept(Concept::KappaLinear) => Some(Weights::Linear),
        Term::Concept(Concept::KappaQuadratic) => Some(Weights::Quadratic),
        _ => None,
    }
}

pub fn average(averages: &Averages, scope: Scope) -> Option<Value> {
    match scope {
        Scope::Class(class) => averages.per_class.get(class).copied(),
        Scope::Macro => Some(averages.macro_mean.value),
        Scope::Micro => Some(averages.micro),
        Scope::Weighted => Some(averages.weighted_mean.value),
        Scope::MacroZeroFilled => Some(averages.macro_mean.zero_filled),
        Scope::WeightedZeroFilled => Some(averages.weighted_mean.zero_filled),
        _ => None,
    }
}

/// The statistics of one matrix, computed once. Each part is `None` while its input is missing or invalid.
pub struct Summary {
    pub matrix: Option<Rc<Matrix>>,
    pub beta: Option<f64>,
    pub confidence: Option<Confidence>,
    pub confusions: Vec<Confusion>,
    columns: [Option<Averages>; 5],
    /// Each takes a pass over every cell, so it waits until it is shown.
    kappas: [OnceCell<Figure>; 3],
}

impl Summary {
    pub fn new(matrix: Option<Rc<Matrix>>, beta: Option<f64>, confidence: Option<Confidence>) -> Summary {
        let column =
            |metric| Some(matrix.as_ref()?.averages(metric, if metric == Metric::FBeta { beta? } else { 1.0 }));
        Summary {
            columns: COLUMNS.map(column),
            confusions: matrix.as_ref().map(|matrix| matrix.confusions(MOST_CONFUSIONS)).unwrap_or_default(),
            kappas: Default::default(),
            matrix,
            beta,
            confidence,
        }
    }

    /// The matrix, the β used and the metric's averages.
    pub fn averages_of(&self, metric: Metric) -> Option<(&Matrix, f64, Cow<'_, Averages>)> {
        let (matrix, beta) = (self.matrix.as_deref()?, self.beta.unwrap_or(1.0));
        let averages = match COLUMNS.iter().position(|&column| column == metric) {
            Some(column) => Cow::Borrowed(self.columns[column].as_ref()?),
            None => Cow::Owned(matrix.averages(metric, beta)),
        };
        Some((matrix, beta, averages))
    }

    /// A cell of the per-class table. The column after the last metric is support.
    pub fn cell(&self, column: usize, scope: Scope) -> Figure {
        match COLUMNS.get(column) {
            Some(&metric) => {
                let value = self.columns[column].as_ref().and_then(|averages| average(averages, scope));
                Figure::new(Selection::new(metric, scope), Unit::Rate, value)
            }
            None => {
                let support =
                    self.matrix.as_ref().zip(scope.class()).map(|(matrix, class)| matrix.actual_totals()[class]);
                Figure::new(
                    Selection::new(Concept::Support, scope),
                    Unit::Count,
                    support.map(|cases| (cases as f64).into()),
                )
            }
        }
    }

    /// The rows of averages. scikit-learn's own appear where they differ, in a column that it reports.
    pub fn average_rows(&self) -> Vec<Scope> {
        let differs = |own: Scope, filled: Scope| {
            let reported =
                |column: &usize| matches!(COLUMNS[*column], Metric::Sensitivity | Metric::Ppv | Metric::FBeta);
            (0..COLUMNS.len())
                .filter(reported)
                .any(|column| self.cell(column, own).value != self.cell(column, filled).value)
        };
        let mut rows = Vec::new();
        for (own, filled) in [(Scope::Macro, Scope::MacroZeroFilled), (Scope::Weighted, Scope::WeightedZeroFilled)] {
            rows.extend([own].into_iter().chain(differs(own, filled).then_some(filled)));
        }
        rows.push(Scope::Micro);
        rows
    }

    /// How many classes an average leaves in, where that is not all of them.
    pub fn partly_defined(&self, column: usize) -> Option<usize> {
        let averages = self.columns.get(column)?.as_ref()?;
        Some(averages.classes_defined).filter(|&defined| defined < averages.per_class.len())
    }

    /// The figure of the whole matrix, if the term names one.
    pub fn whole(&self, term: Term) -> Option<Figure> {
        let matrix = self.matrix.as_deref();
        let figure =
            |unit, value: &dyn Fn(&Matrix) -> Value| Figure::new(Selection::whole(term), unit, matrix.map(value));
        Some(match term {
            Term::Concept(Concept::Correct) => figure(Unit::Count, &|matrix| (matrix.correct() as f64).into()),
            Term::Concept(Concept::Incorrect) => {
                figure(Unit::Count, &|matrix| ((matrix.total() - matrix.correct()) as f64).into())
            }
            Term::Metric(Metric::Accuracy) | Term::Concept(Concept::OverallAgreement) => Figure {
                interval: matrix
                    .zip(self.confidence)
                    .and_then(|(matrix, confidence)| matrix.accuracy_interval(confidence)),
                fraction: matrix.map(|matrix| (matrix.correct(), matrix.total())),
                ..figure(Unit::Rate, &Matrix::accuracy)
            },
            Term::Metric(Metric::BalancedAccuracy) => {
                Figure { selection: Selection::whole(term), ..self.cell(0, Scope::Macro) }
            }
            Term::Metric(Metric::Mcc) => figure(Unit::Coefficient, &Matrix::mcc),
            Term::Concept(Concept::NoInformationRate) => figure(Unit::Rate, &Matrix::no_information_rate),
            Term::Concept(Concept::NoInformationP) => figure(Unit::PValue, &Matrix::no_information_p),
            _ => {
                let weights = weights_of(term)?;
                let kappa = || Figure {
                    interval: matrix
                        .zip(self.confidence)
                        .and_then(|(matrix, confidence)| matrix.kappa_interval(weights, confidence)),
                    ..figure(Unit::Coefficient, &|matrix| matrix.kappa(weights))
                };
                self.kappas[weights as usize].get_or_init(kappa).clone()
            }
        })
    }

    pub fn lead(&self, sheet: Option<&Sheet>, language: Language) -> Rich {
        let text = language.matrix();
        let (Some(matrix), Some(sheet)) = (&self.matrix, sheet) else {
            return if sheet.is_some() { text.incomplete } else { text.no_matrix }.into();
        };
        if matrix.total() == 0 {
            return language.table().all_zero.into();
        }
        let lead = with_totals(text.lead, matrix);
        // Where two errors tie, neither is the most common.
        match self.confusions.first().filter(|worst| self.confusions.get(1).is_none_or(|next| next.count < worst.count))
        {
            Some(&worst) => lead.then(describe_confusion(text.lead_confusion, worst, sheet)),
            None => lead,
        }
    }

    pub fn lead_of_raters(&self, sheet: Option<&Sheet>, language: Language) -> Rich {
        match self.matrix.as_ref().filter(|matrix| matrix.total() > 0) {
            Some(matrix) => with_totals(language.matrix().lead_agreement, matrix),
            None => self.lead(sheet, language),
        }
    }

    /// A remark if the model does no better than a constant guess.
    pub fn remark(&self, sheet: &Sheet, language: Language) -> Option<Message> {
        let matrix = self.matrix.as_ref()?;
        let (class, largest) = (sheet.name(matrix.largest_class()), matrix.actual_totals()[matrix.largest_class()]);
        let values = [("largest", &*class), ("part", &format::count(largest)), ("n", &format::count(matrix.total()))];
        (matrix.correct() <= largest && largest < matrix.total())
            .then(|| Message::new(Tone::Plain, fill(language.matrix().no_better_than_guessing, &values)))
    }
}

fn with_totals(template: &'static str, matrix: &Matrix) -> Rich {
    let [right, n, wrong] = [matrix.correct(), matrix.total(), matrix.total() - matrix.correct()].map(format::count);
    fill(template, &[("n_right", &right), ("n", &n), ("n_wrong", &wrong)])
}

/// The names of the rows' axis and of the columns'.
pub fn axis_names(link: &Link, language: Language) -> [String; 2] {
    let speaker = Speaker::new(language, Voice::Agreement, link);
    match link.is_agreement() {
        true => ["{reference_label}", "{test_label}"].map(|name| speaker.say(name, &[]).plain()),
        false => [language.matrix().actual, language.matrix().predicted].map(str::to_owned),
    }
}

/// The rows on one page of a long per-class table.
pub const PAGE: usize = 20;

/// Which classes the per-class table shows, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The column sorted by, or `None` for the order of the matrix.
    pub column: Option<usize>,
    pub descending: bool,
    pub query: String,
    pub page: usize,
}

impl Listing {
    /// After a click on a column's heading, which reverses the order if it is sorted by that column already.
    pub fn sorted_by(&self, column: Option<usize>) -> Listing {
        Listing { column, descending: self.column == column && !self.descending, page: 0, query: self.query.clone() }
    }

    /// The classes to show, the place of the first among those that match, and how many match.
    pub fn classes(&self, sheet: &Sheet, summary: &Summary) -> (Vec<usize>, usize, usize) {
        let paged = sheet.classes() > MAX_EDITABLE;
        let query = if paged { self.query.trim().to_ascii_lowercase() } else { String::new() };
        let matches = |class: &usize| query.is_empty() || sheet.labels[*class].to_ascii_lowercase().contains(&query);
        let keyed = |class: usize| {
            let key = self
                .column
                .map_or(Some(class as f64), |column| summary.cell(column, Scope::Class(class)).value?.number());
            // Keys are not negative, so their bits sort as they do. Undefined values go last either way.
            (key.map_or(u64::MAX, |key| if self.descending { !key.to_bits() - 1 } else { key.to_bits() }), class)
        };
        let mut classes: Vec<(u64, usize)> = (0..sheet.classes()).filter(matches).map(keyed).collect();
        classes.sort_unstable();
        let rows = if paged { PAGE } else { MAX_EDITABLE };
        let first = self.page.min(classes.len().saturating_sub(1) / rows) * rows;
        (classes.iter().skip(first).take(rows).map(|&(_, class)| class).collect(), first, classes.len())
    }
}

pub fn describe_confusion(template: &'static str, confusion: Confusion, sheet: &Sheet) -> Rich {
    let (actual, predicted) = (sheet.name(confusion.actual), sheet.name(confusion.predicted));
    fill(template, &[("actual", &actual), ("predicted", &predicted), ("count", &format::count(confusion.count))])
}

/// What goes under the paste box: what was understood, then each assumption with its fix, or else the refusal.
pub fn reading(state: &State) -> Vec<Message> {
    let (language, choices) = (state.language(), state.matrix.choices);
    let text = language.matrix();
    let rereads =
        |fixes: Vec<_>| fixes.into_iter().map(|(label, choices)| (label, Action::RereadMatrix(choices))).collect();
    let sheet = match &state.matrix.content {
        Content::Sheet(sheet) => sheet,
        Content::Refused(refusal) if state.typing_in != Some("matrix") => {
            let mut fixes: Vec<_> = rereads(refusal.fixes(choices, language));
            let short = state.matrix.text.as_ref().filter(|pasted| pasted.len() <= MOST_BAND_BYTES);
            let bands = short.and_then(|pasted| link_for_bands(pasted, state.link_to(Route::Cutoff)));
            fixes.extend(bands.map(|link| (text.as_bands.into(), Action::Replace(link))));
            return vec![Message { tone: Tone::Problem(refusal.kind()), text: refusal.describe(language), fixes }];
        }
        Content::Damaged(key) => {
            return vec![Message::new(Tone::Problem("damaged-link"), fill(text.damaged_link, &[("key", key)]))];
        }
        Content::Unlinked => return vec![Message::new(Tone::Problem("too-large"), text.unlinked.into())],
        _ => return Vec::new(),
    };
    let mut understood =
        Message::new(Tone::Plain, fill(text.classes, &[("classes", &format::count(sheet.classes() as u64))]));
    let mut assumed = Vec::new();
    let mut state_that = |sentence: Rich| understood.text = std::mem::take(&mut understood.text).then(sentence);
    let edit = Action::EditMatrix;
    match sheet.orientation {
        _ if state.link.is_agreement() => {}
        Orientation::RowsActual => state_that(text.rows_actual.into()),
        Orientation::RowsPredicted => state_that(text.rows_predicted.into()),
        Orientation::Named => state_that(text.cells_named.into()),
        Orientation::Assumed => {
            let swapped = usize::from(state.matrix.swapped);
            assumed.push(
                Message::new(Tone::Caution, text.axes_assumed[swapped].into())
                    .with_fix(text.other_axes[swapped].into(), edit(Edit::SwapAxes))
                    .with_fix(text.confirm.into(), edit(Edit::ConfirmAxes)),
            );
        }
    }
    for note in &sheet.notes {
        let fixes = rereads(note.fixes(choices, language));
        if note.is_assumption() {
            assumed.push(Message { tone: Tone::Caution, text: note.describe(language), fixes });
        } else {
            state_that(note.describe(language));
            understood.fixes.extend(fixes);
        }
    }
    if let Some(positive) = sheet.positive.filter(|_| !state.link.is_agreement()) {
        let (name, other) = (sheet.name(positive.class), 1 - positive.class);
        let tp = sheet
            .usable()
            .map_or_else(|| "–".into(), |matrix| format::count(matrix.count(positive.class, positive.class)));
        let values = [("class", &*name), ("tp", &tp), ("corner", text.corners[positive.class])];
        let fix = (fill(text.make_positive, &[("class", &sheet.name(other))]), edit(Edit::SetPositive(other)));
        if positive.assumed {
            assumed.push(Message { tone: Tone::Caution, text: fill(text.positive_assumed, &values), fixes: vec![fix] });
        } else {
            state_that(fill(text.positive, &values));
            understood.fixes.push(fix);
        }
    }
    if sheet.classes() > MAX_LINKED {
        state_that(text.too_large_for_link.into());
    }
    [understood].into_iter().chain(assumed).collect()
}

/// The messages for cells whose text is not a count.
pub fn cell_messages(state: &State, sheet: &Sheet) -> Vec<Message> {
    let language = state.language();
    let message = |(index, draft): (usize, &Draft)| {
        let cause = sheet.count_of(draft).err()??;
        let typing = state.typing_in == Some("cell") && index + 1 == sheet.drafts.len();
        let retype = |text| Action::EditMatrix(Edit::Type(Draft { text, ..*draft }));
        (!typing || !messages::can_wait(&cause, &draft.text)).then(|| {
            messages::for_cause(
                &cause,
                &cell_name(sheet, draft.actual, draft.predicted, language),
                &state.link,
                language,
                &retype,
            )
        })
    };
    let refused = match &state.cell_paste {
        Some(CellPaste::Refused(refusal)) => Some(messages::for_refused_cells(refusal, language)),
        _ => None,
    };
    sheet.drafts.iter().enumerate().filter_map(message).chain(refused).collect()
}

pub fn cell_name(sheet: &Sheet, actual: usize, predicted: usize, language: Language) -> String {
    fill(language.matrix().cell, &[("actual", &sheet.name(actual)), ("predicted", &sheet.name(predicted))]).plain()
}
