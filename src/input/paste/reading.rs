//! What the reader returns: the matrix and how it was read, or why there is none.

use super::crosstab::{Crosstab, Doubt};
use crate::stats::matrix::Matrix;

/// A matrix, and how the text was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The counts, with actual classes in rows.
    pub matrix: Matrix,
    /// The names of the classes, distinct and not empty, if the text has any.
    pub labels: Option<Vec<String>>,
    /// How the actual class was told from the predicted one.
    pub orientation: Orientation,
    /// Whether the text's rows became the matrix's columns. Under [`Orientation::Assumed`], its labels hinted at it.
    pub swapped: bool,
    /// The positive class, exactly when there are two classes.
    pub positive: Option<Positive>,
    /// What the text looked like.
    pub layout: Layout,
    /// Whatever else was done or assumed.
    pub notes: Vec<Note>,
    /// The text's own names for the actual axis and the predicted one, such as "Culture". Each is empty if it has none.
    pub headings: [String; 2],
    /// Whether the text calls the actual axis a comparator, so that the table measures agreement and not accuracy.
    pub is_agreement: bool,
    /// Whether it is an array or speaks of predictions, as a model's output does and a clinical table does not.
    pub is_of_model: bool,
    /// The first thing that the text leaves open. Until it is answered, the reading is only the likeliest one.
    pub doubt: Option<Doubt>,
    /// The table as it was pasted, while its pairing or its axes are in doubt.
    pub crosstab: Option<Box<Crosstab>>,
}

/// How the actual class was told from the predicted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// The text says that its rows are the actual classes.
    RowsActual,
    /// The text says that its rows are the predictions, so the axes were swapped.
    RowsPredicted,
    /// The text names each count.
    Named,
    /// The text does not say. Its rows were taken as the actual classes, unless [`Reading::swapped`].
    Assumed,
}

impl Orientation {
    pub(super) fn stated(rows_predicted: bool) -> Orientation {
        if rows_predicted { Orientation::RowsPredicted } else { Orientation::RowsActual }
    }
}

/// The positive one of two classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positive {
    /// Its index.
    pub class: usize,
    /// False only where the text names it, the labels say it or a printed rate proves it.
    pub assumed: bool,
}

/// What the text looked like. Without labels, this is all that tells which count is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// An unlabelled block, or four counts on one line or in one column. The first of two classes is positive.
    Bare,
    /// Unlabelled and in brackets. The second of two classes is positive, as in scikit-learn.
    Bracketed,
    /// The classes or the counts have names.
    Labelled,
}

/// Overrides of what the reader would assume. The default leaves every choice to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Which of several matrices to take, from 0. The default is the last.
    pub matrix: Option<usize>,
    /// Whether the text's rows are the predictions, whatever it says. Named counts have no rows, and ignore this.
    pub rows_predicted: Option<bool>,
    /// Whether the last row and column are totals.
    pub totals: Option<bool>,
    /// Whether numbers in the first row and column are the names of classes.
    pub numeric_labels: Option<bool>,
    /// Whether rows and columns whose names differ are the same classes.
    pub pair_by_position: Option<bool>,
    /// Whether the columns are in the reverse order of the rows, where their names do not say.
    pub pair_crosswise: Option<bool>,
    /// Whether the point in `1.234` marks thousands.
    pub point_marks_thousands: Option<bool>,
    /// Whether the empty cells of a table of two classes are 0, where no total gives them.
    pub blanks_are_zeros: Option<bool>,
    /// Whether a mark after a count, as in `45*`, is that of a footnote.
    pub marks_are_footnotes: Option<bool>,
    /// Whether one of two rows or columns counts everyone, and so includes the other.
    pub includes_others: Option<bool>,
    /// Whether the numbers are counts, although the text suggests percentages, rates or averages.
    pub are_counts: Option<bool>,
    /// What becomes of a result that is neither positive nor negative.
    pub indeterminate: Option<CountAs>,
}

/// How indeterminate results are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CountAs {
    /// They are left out.
    Excluded,
    /// They are added to the positive results.
    Positive,
    /// They are added to the negative results.
    Negative,
}

/// Something that was done or assumed in reading, other than the orientation and the positive class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Note {
    /// The text holds `found` matrices. Number `taken`, from 0, starts at `line`.
    SeveralMatrices { taken: usize, found: usize, line: usize },
    /// More numbers, starting at `line`, were not read.
    Skipped { line: usize },
    /// Totals were labelled as such, checked and removed.
    TotalsRemoved,
    /// A row or a column that adds up, but is not called totals, was removed.
    SumsRemoved,
    /// The last row and column may be totals, but were kept as a class.
    SumsKept,
    /// Numbers in the first row or column were taken for the names of classes.
    NumericLabels,
    /// A first row that counts up was taken for the names of the columns, which leaves a square.
    NumberedColumns,
    /// The first row and column may be the names of classes, but were kept as counts by choice.
    NumericLabelsKept,
    /// Three or more rows and columns have different names, and were paired in order.
    PairedByPosition,
    /// Of two classes with different names on each axis, the text's `row` was paired with its `column`.
    Paired { row: String, column: String, crosswise: bool },
    /// "True" and "False" cross "Positive" and "Negative", so the cells may be TP, TN, FP and FN.
    MayBeVerdicts,
    /// The reading gives the value of the rate with this `name` that is `printed` in the text.
    MatchesPrinted { name: String, printed: String },
    /// The `printed` value of the rate with this `name` fits another reading than the labels and headings give.
    PrintedDisagrees { name: String, printed: String },
    /// The `printed` value of the rate with this `name` does not follow from the counts.
    Misprinted { name: String, printed: String },
    /// The negatives were found by taking the positives from the size of each group.
    Subtracted,
    /// Columns were put in the order of the rows.
    Reordered,
    /// One axis lacks `classes` classes, the first of them `label`. They were filled with zeros.
    FilledIn { label: String, classes: usize },
    /// Empty cells and dashes were read as zeros.
    BlanksAreZeros,
    /// Cells without a number were worked out from the totals.
    BlanksFromTotals,
    /// The counts were worked out from percentages and the size of each group.
    FromPercentages,
    /// The counts were taken from a sensitivity and a specificity that are printed as fractions.
    FromFractions,
    /// As was chosen, the `count` results called `label` were `counted_as` another result, or else excluded.
    Indeterminate { label: String, count: u64, counted_as: Option<String> },
    /// The `count` cases that lack a value, under a `label` such as `<NA>`, were excluded.
    MissingExcluded { label: String, count: u64 },
    /// Percentages or statistics beside the counts were left out.
    StatisticsDropped,
    /// The columns were printed in `blocks` blocks, which were joined.
    Joined { blocks: usize },
    /// Four counts in a row were read as two rows of two.
    FourCounts,
    /// Every row or every column adds up to 100 or to 1, so the numbers may not be counts.
    MayBeProportions,
    /// Counts in scientific notation have too few digits to be sure that they are exact.
    MayBeRounded,
}

impl Note {
    /// Whether totals were found to add up.
    pub(super) fn is_of_totals(&self) -> bool {
        matches!(self, Note::TotalsRemoved | Note::SumsRemoved)
    }

    /// Whether it is an assumption, or tells of an error in the text.
    #[doc(hidden)]
    pub fn deserves_attention(&self) -> bool {
        self.is_assumption() || matches!(self, Note::Misprinted { .. })
    }

    /// Whether the reading rests on a guess that the user should check.
    pub fn is_assumption(&self) -> bool {
        use Note::*;
        let is_proved =
            matches!(self, TotalsRemoved | SumsRemoved | Subtracted | MatchesPrinted { .. } | Misprinted { .. });
        let is_worked_out = matches!(
            self,
            BlanksFromTotals | FromPercentages | FromFractions | Indeterminate { .. } | MissingExcluded { .. }
        );
        !is_proved
            && !is_worked_out
            && !matches!(
                self,
                SumsKept | NumericLabelsKept | Reordered | BlanksAreZeros | StatisticsDropped | Joined { .. }
            )
    }
}

/// What keeps a cell from being a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is a rate or a percentage.
    Proportion,
    /// It is below zero.
    Negative,
    /// It is not whole.
    Fraction,
    /// It has two readings, as `1.234` does.
    Ambiguous,
    /// It is not a number.
    NotANumber,
}

/// A limit on what is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`MAX_PASTE_BYTES`](super::MAX_PASTE_BYTES) of text.
    Bytes,
    /// [`MAX_CLASSES`](crate::MAX_CLASSES) classes.
    Classes,
    /// A total of [`MAX_TOTAL`](crate::MAX_TOTAL).
    Total,
    /// 1,000 separate tables in one text.
    Tables,
}

/// Why a text gives no matrix. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Refusal {
    /// Nothing in the text looks like a matrix.
    NoMatrix,
    /// The table at `line` lists cases, not counts.
    Cases { line: usize },
    /// The table at `line` holds rates, as a classification report does.
    Report { line: usize },
    /// The table at `line` has TP, FP, FN and TN for several studies, tests or classes.
    Studies { line: usize },
    /// The only numbers are one row of `found`, at `line`.
    OneRow { line: usize, found: usize },
    /// The numbers under `line` were divided by `factor` for printing, which may have lost digits.
    Scaled { line: usize, factor: String },
    /// Some of TP, FP, FN and TN are named, but not each with one count.
    IncompleteCounts,
    /// The names TP, FP, FN and TN at `line` disagree with the headings of their table.
    Contradicted { line: usize },
    /// The table at `line` counts right and wrong results, and not positive and negative ones.
    Verdicts { line: usize },
    /// The `cell` at `line` is not a count.
    NotACount { line: usize, cell: String, flaw: Flaw },
    /// A count at `line` is missing, and the totals do not give it.
    Missing { line: usize },
    /// A cell at `line` is empty, and may be 0 or missing. [`Choices::blanks_are_zeros`] says which.
    Blank { line: usize },
    /// The `cell` at `line` may be a count with a footnote's mark. [`Choices::marks_are_footnotes`] says whether it is.
    Marked { line: usize, cell: String },
    /// The `count` results called `label`, at `line`, are neither positive nor negative. [`Choices::indeterminate`]
    /// says how to count them.
    Indeterminate { line: usize, label: String, count: u64 },
    /// Part of the matrix was left out at `line`.
    Elided { line: usize },
    /// The row at `line` has `found` numbers where others have `expected`.
    Ragged { line: usize, found: usize, expected: usize },
    /// The block at `line` has `rows` rows and `columns` columns, and no labels that match them.
    NotSquare { line: usize, rows: usize, columns: usize },
    /// A total at `line` is `stated`, but its counts add up to `sum`. It `may_be_class` if both axes have its name.
    Totals { line: usize, stated: u64, sum: u64, may_be_class: bool },
    /// A group of the table at `line` has the `stated` size, but its counts add up to `sum`.
    GroupSize { line: usize, stated: u64, sum: u64 },
    /// A row at `line`, or a column of the table there, has no name although others have.
    Unnamed { line: usize },
    /// The class or the pair of classes `label` comes again at `line`.
    Repeated { line: usize, label: String },
    /// In the table at `line`, no column is named `row` and no row is named `column`.
    UnmatchedLabels { line: usize, row: String, column: String },
    /// The first row and column at `line` count up as the names of classes do. [`Choices::numeric_labels`] says which.
    MayBeLabels { line: usize },
    /// The last row or column at `line` adds up as totals do, but the rest is not square or has a sum that is wrong.
    MayBeTotals { line: usize },
    /// In the table at `line`, `label` may count everyone, and so include `part`. [`Choices::includes_others`] says
    /// whether it does.
    MayBeSizes { line: usize, label: String, part: String },
    /// The text suggests percentages, rates or averages at `line`, and its numbers may be those.
    /// [`Choices::are_counts`] says whether they are counts.
    MayNotBeCounts { line: usize },
    /// The numbers are the percentages, rates or averages that `line` suggests.
    NotCounts { line: usize },
    /// Two rows or columns of the table at `line` may count the same people, as the positives of two tests do.
    Overlap { line: usize },
    /// The text is past a limit.
    TooLarge(Limit),
}

impl Refusal {
    /// A stable name for the kind of problem, such as `ragged`.
    pub fn kind(&self) -> &'static str {
        match self {
            Refusal::NoMatrix
            | Refusal::Cases { .. }
            | Refusal::Report { .. }
            | Refusal::Studies { .. }
            | Refusal::OneRow { .. }
            | Refusal::Contradicted { .. }
            | Refusal::Verdicts { .. }
            | Refusal::Overlap { .. }
            | Refusal::IncompleteCounts => "no-matrix",
            Refusal::Scaled { .. } | Refusal::NotACount { flaw: Flaw::Fraction, .. } => "fraction",
            Refusal::NotACount { flaw: Flaw::Proportion, .. }
            | Refusal::MayNotBeCounts { .. }
            | Refusal::NotCounts { .. } => "proportions",
            Refusal::NotACount { flaw: Flaw::Negative, .. } => "negative",
            Refusal::NotACount { flaw: Flaw::Ambiguous, .. } => "ambiguous",
            Refusal::NotACount { flaw: Flaw::NotANumber, .. }
            | Refusal::Missing { .. }
            | Refusal::Blank { .. }
            | Refusal::Marked { .. } => "not-a-number",
            Refusal::Elided { .. } => "elided",
            Refusal::Ragged { .. } => "ragged",
            Refusal::NotSquare { .. } | Refusal::Indeterminate { .. } => "not-square",
            Refusal::Totals { .. }
            | Refusal::GroupSize { .. }
            | Refusal::MayBeTotals { .. }
            | Refusal::MayBeSizes { .. } => "totals",
            Refusal::Unnamed { .. }
            | Refusal::Repeated { .. }
            | Refusal::MayBeLabels { .. }
            | Refusal::UnmatchedLabels { .. } => "labels",
            Refusal::TooLarge(_) => "too-large",
        }
    }
}
