//! What the page asks of the worker that reads files, and what it is told.
//!
//! Rows stay in the worker, but for the few that are shown. It also words its account, in every language, which keeps
//! those phrases out of the page's download.

use super::{
    agreement_messages::FileAgreement,
    choices::{COMBINED, Choice, Choices, Topic},
    model_messages::{CellRows, ClassProbabilities, ModelPair},
};
use crate::stats::probability::Losses;

macro_rules! messages {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            $item
        )*
    };
}
pub(super) use messages;

messages! {
    #[derive(Default)]
    pub struct Request {
        /// Differs from file to file.
        pub file: u32,
        /// One of the worker's own samples, to be read in place of a file.
        pub sample: Option<usize>,
        /// Whether the page was in Chinese when the file was opened, which hints at its encoding.
        pub chinese: bool,
        pub choices: Choices,
        /// Whether the choices were made before the file was opened, and so may be meant for another.
        pub is_first: bool,
        /// Whether the tests are to be compared, however long that takes.
        pub compares: bool,
        /// A list to write out, with the place of its language in `Language::ALL`.
        pub listing: Option<(Listing, usize)>,
    }

    /// A list that may be too long for the page.
    #[derive(Copy, Eq)]
    pub enum Listing {
        /// Of the selected test.
        CutOffs,
        Exclusions,
        Discordant,
        /// The sample itself, as a template.
        Sample,
        /// Of the chosen cell of its matrix.
        CellRows,
    }

    #[derive(Default)]
    pub struct Summary {
        /// Those of the request that fit this file.
        pub choices: Choices,
        /// In the order of `Language::ALL`.
        pub accounts: Vec<Account>,
        /// Once the reference standard is known.
        pub study: Option<Study>,
        pub agreement: FileAgreement,
        /// The file as tab-separated text, if it is a finished table of counts.
        pub ready_table: Option<String>,
        /// The listing that was asked for, as CSV.
        pub listed: Option<(Listing, String)>,
    }

    /// How a file was read.
    #[derive(Default)]
    pub struct Account {
        /// One line on how many rows there are, and how many were excluded.
        pub overview: String,
        /// Each reason for excluding rows, with their numbers.
        pub exclusions: Vec<String>,
        /// The same in one sentence without row numbers, as a paper would put it.
        pub reported: Option<String>,
        /// Why cases are not in the selected test's table, and how many for each reason.
        pub lost_cases: Vec<(String, u64)>,
        /// The same for the cases that no test has, whatever its result.
        pub lost_to_all: Vec<(String, u64)>,
        /// The first that is open.
        pub question: Option<Ask>,
        /// Which class comes next, while weighted kappa waits for their order.
        pub order: Option<Ask>,
        pub remarks: Vec<Remark>,
        pub controls: Vec<Control>,
        /// The headings, then the first rows. Each starts with its number.
        pub preview: Vec<Vec<String>>,
        /// The columns of the preview that were used.
        pub used: Vec<usize>,
    }

    pub struct Ask {
        pub topic: Topic,
        pub text: String,
        pub offers: Vec<Offer>,
    }

    pub struct Offer {
        pub label: String,
        /// What it would mean for the user's data.
        pub meaning: String,
        pub choice: Choice,
        /// Whether it starts out ticked, where several can be chosen.
        pub is_likely: bool,
    }

    /// A decision that the user can change.
    pub struct Control {
        pub topic: Topic,
        pub label: String,
        pub options: Vec<(String, Choice)>,
        pub chosen: Option<usize>,
    }

    #[derive(Copy, Eq)]
    pub enum Level {
        /// Says how something was read.
        Detail,
        /// Bears on how the figures should be taken.
        Notice,
        TooLarge,
        Unreadable,
        Unusable,
    }

    pub struct Remark {
        pub level: Level,
        pub text: String,
    }

    #[derive(Default)]
    pub struct Study {
        /// The heading of the reference standard.
        pub reference: String,
        /// Whether that heading says that it is only a comparator.
        pub is_comparator: bool,
        /// The class with the condition and the class without, once they are known.
        pub sides: Option<[String; 2]>,
        /// How many cases each of those has, whatever results they lack.
        pub totals: [u64; 2],
        pub tests: Vec<Test>,
        /// The headings of the columns that could be added as tests.
        pub others: Vec<String>,
        /// The place in `tests` of the one that `detail` and `left_out` are about.
        pub selected: usize,
        pub detail: Detail,
        /// The rows that were cases and could not be used. Titles, totals and empty rows are not among them.
        pub left_out: u64,
        /// `None` until it is asked for, if it would take long.
        pub areas: Option<Areas>,
        pub paired: Option<PairedCounts>,
        /// Each pair of the tests that give labels.
        pub models: Vec<ModelPair>,
        pub groups: Option<Groups>,
        /// If tests are combined by regression. The combination is then the last of `tests`, as one in series is.
        pub model: Option<Result<Model, NoModel>>,
        pub cell_rows: Option<CellRows>,
    }

    pub struct Test {
        pub column: String,
        pub finding: Finding,
    }

    pub enum Finding {
        /// A question is open, or a remark says why the column cannot be used.
        Nothing,
        Score(Box<Score>),
        /// TP, FP, FN and TN, and the labels that count as positive.
        Result([u64; 4], Vec<String>),
        Classes {
            /// How many of the cases were given the right class.
            right: u64,
            cases: u64,
            macro_f1: Option<f64>,
        },
    }

    pub struct Score {
        pub cases: u64,
        pub higher_is_positive: bool,
        /// The area under the ROC curve, and DeLong's variance of it.
        pub area: f64,
        pub variance: f64,
        /// Of the Mann-Whitney test.
        pub p_value: Option<f64>,
        /// Thinned for drawing: the false positive rate and the sensitivity.
        pub curve: Vec<[f64; 2]>,
        /// The cut-off that its rule gives, or why that gives none.
        pub cut: Result<Cut, NoCut>,
    }

    #[derive(Default)]
    pub enum Detail {
        #[default]
        Nothing,
        /// It is a score whose direction is being asked.
        Undirected,
        Labels(Labels),
        Scores(Box<Scores>),
    }

    pub struct Labels {
        pub names: Vec<String>,
        /// Row by row, with the actual class in rows.
        pub counts: Vec<u64>,
        /// Of two classes, once it is known.
        pub positive: Option<usize>,
        pub is_ordered: bool,
        /// Where the labels are the most probable classes.
        pub probabilities: Option<Box<ClassProbabilities>>,
    }

    pub struct Scores {
        /// The cut-offs that the slider stops at, evenly spaced along the axis.
        pub stops: Vec<Cut>,
        /// Those with the condition and those without, in each equal part of the axis.
        pub bars: Vec<[u64; 2]>,
        /// Evenly spaced: one under each bar of a discrete axis, and otherwise from one end of the axis to the other.
        pub ticks: Vec<String>,
        pub spacing: Spacing,
        /// Thinned for drawing: recall and precision.
        pub precision_curve: Vec<[f64; 2]>,
        pub average_precision: f64,
        /// Each observed score as a cut-off, or an even spread of them if there are too many for a page.
        pub cut_offs: Vec<Cut>,
        /// How many different scores there are.
        pub distinct: u64,
        /// Of scores from 0 to 1, taken as the probability of the class that high scores indicate.
        pub losses: Option<Losses>,
    }

    #[derive(Copy, Eq)]
    pub enum Spacing {
        /// Each bar is a single score.
        Discrete,
        Linear,
        Logarithmic,
    }

    pub struct Cut {
        /// Never rounded in a way that changes the table. It may be a grade such as `4a`, or a limit such as `>0.8`.
        pub threshold: String,
        /// Along the axis, from 0 to 1.
        pub position: f64,
        /// TP, FP, FN and TN.
        pub counts: [u64; 4],
        /// How many other cut-offs meet the rule as well as this one.
        pub ties: usize,
    }

    #[derive(Copy, Eq)]
    pub enum NoCut {
        Empty,
        NotANumber,
        NotARate,
        /// A rate such as 0.9, which may mean 0.9% or 90%.
        MaybeFraction,
        OutOfReach,
    }

    /// DeLong's comparisons of the scores.
    pub struct Areas {
        pub pairs: Vec<Pair>,
        /// Of three or more scores, on the cases that have them all.
        pub overall: Option<Overall>,
    }

    /// Two areas, on the cases that have both scores.
    pub struct Pair {
        /// Their places among the tests.
        pub tests: [usize; 2],
        pub cases: u64,
        /// The first minus the second, and its variance. There is none without cases on both sides.
        pub difference: Option<[f64; 2]>,
        pub p_value: Option<f64>,
        pub holm_p_value: Option<f64>,
    }

    pub struct Overall {
        pub cases: u64,
        /// χ² and its degrees of freedom.
        pub statistic: Option<(f64, usize)>,
        pub p_value: Option<f64>,
    }

    pub struct Groups {
        pub column: String,
        pub names: Vec<String>,
        /// For each test, its findings in each group. A test without a 2×2 table has none.
        pub tests: Vec<Vec<InGroup>>,
        /// How many rows have a reference standard and no group.
        pub ungrouped: u64,
    }

    pub struct InGroup {
        /// TP, FP, FN and TN.
        pub counts: [u64; 4],
        /// The area under the ROC curve and its variance, for a score in a group with both classes.
        pub area: Option<[f64; 2]>,
    }

    /// A logistic regression.
    pub struct Model {
        pub intercept: f64,
        pub intercept_error: f64,
        pub terms: Vec<ModelTerm>,
        pub cross_validated_area: Option<f64>,
        /// The cases with the condition and without.
        pub totals: [u64; 2],
    }

    pub struct ModelTerm {
        pub column: String,
        /// The coefficient and its standard error.
        pub estimate: f64,
        pub error: f64,
        /// The rise that its odds ratio is for.
        pub step: f64,
        /// The numbers that its labels were given, if it has labels.
        pub coding: Vec<(String, f64)>,
        /// Whether it has results such as `<0.5`.
        pub has_limits: bool,
    }

    /// A string is the heading of the column at fault.
    pub enum NoModel {
        OneClass,
        Separation,
        Collinear(String),
        /// With a label that has a rank but no size.
        Unmeasured(String, String),
        TooLarge,
    }

    /// Two tests at their cut-offs, on the cases that have both.
    pub struct PairedCounts {
        pub tests: [usize; 2],
        /// With the condition, then without: positive on both, on the first only, on the second only, and on neither.
        pub counts: [[u64; 4]; 2],
    }
}

impl Account {
    /// The remark that says why there are no results, if there is one.
    pub fn problem(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| !matches!(remark.level, Level::Detail | Level::Notice))
    }
}

impl Study {
    /// Whether more than one test has results.
    pub fn has_several(&self) -> bool {
        self.tests.iter().filter(|test| test.cases().is_some()).count() > 1
    }

    /// Whether it is shown as a table with a row for each test, and not as its only test.
    pub fn is_tabled(&self) -> bool {
        self.tests.len() > 1 || self.groups.is_some()
    }

    /// The headings of the file's own tests.
    pub fn columns(&self) -> impl Iterator<Item = &String> {
        self.tests.iter().filter(|test| !test.is_combined()).map(|test| &test.column)
    }
}

impl Test {
    pub fn is_combined(&self) -> bool {
        self.column == COMBINED
    }

    pub fn score(&self) -> Option<&Score> {
        if let Finding::Score(score) = &self.finding { Some(score) } else { None }
    }

    /// TP, FP, FN and TN.
    pub fn counts(&self) -> Option<[u64; 4]> {
        match &self.finding {
            Finding::Score(score) => score.cut.as_ref().ok().map(|cut| cut.counts),
            Finding::Result(counts, _) => Some(*counts),
            Finding::Nothing | Finding::Classes { .. } => None,
        }
    }

    pub fn cases(&self) -> Option<u64> {
        match &self.finding {
            Finding::Nothing => None,
            Finding::Score(score) => Some(score.cases),
            Finding::Result(counts, _) => Some(counts.iter().sum()),
            Finding::Classes { cases, .. } => Some(*cases),
        }
    }
}
