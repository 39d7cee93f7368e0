//! The catalogue: every statistic of a 2×2 table, each defined once.

use super::{
    expr::Expr::{self, *},
    interval::Method,
    table::{Cell, Cells, Table},
    value::Value,
};

/// What kind of number a statistic is, which decides how it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1, shown as a percentage.
    Rate,
    /// From −1 to 1.
    Coefficient,
    /// From 0 to infinity.
    Multiple,
    PValue,
    /// A whole number, shown in full.
    Count,
}

struct Definition {
    id: &'static str,
    unit: Unit,
    method: Option<Method>,
    /// The first is the one evaluated. The others are equal to it, and are the forms that textbooks print.
    formulas: &'static [Expr],
}

macro_rules! catalogue {
    ($($(#[$doc:meta])* $name:ident = $id:literal, $unit:ident, $method:expr, $formulas:expr;)*) => {
        /// A statistic of a 2×2 table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Metric { $($(#[$doc])* $name),* }

        impl Metric {
            /// Every metric.
            pub const ALL: &[Metric] = &[$(Metric::$name),*];
        }

        static DEFINITIONS: &[Definition] =
            &[$(Definition { id: $id, unit: Unit::$unit, method: $method, formulas: &$formulas }),*];
    };
}

const TP: Expr = Count(Cell::Tp);
const FP: Expr = Count(Cell::Fp);
const FN: Expr = Count(Cell::Fn);
const TN: Expr = Count(Cell::Tn);
const ONE: Expr = Number(1);
const TWO: Expr = Number(2);
const WITH: Expr = Sum(&[TP, FN]);
const WITHOUT: Expr = Sum(&[FP, TN]);
const POSITIVE: Expr = Sum(&[TP, FP]);
const NEGATIVE: Expr = Sum(&[FN, TN]);
const CROSS: Expr = Difference(&Product(&[TP, TN]), &Product(&[FP, FN]));
const SE: Expr = Of(Metric::Sensitivity);
const SP: Expr = Of(Metric::Specificity);
const PPV: Expr = Of(Metric::Ppv);
const NPV: Expr = Of(Metric::Npv);
const BETA_SQUARED: Expr = Square(&Beta);
const F_WEIGHT: Expr = Sum(&[ONE, BETA_SQUARED]);
const SHARE: Option<Method> = Some(Method::Share);

catalogue! {
    /// Recall, or true positive rate: TP / (TP + FN).
    Sensitivity = "sensitivity", Rate, SHARE, [Ratio(&TP, &WITH)];
    /// FN / (TP + FN).
    FalseNegativeRate = "false_negative_rate", Rate, SHARE, [Ratio(&FN, &WITH), Difference(&ONE, &SE)];
    /// True negative rate: TN / (FP + TN).
    Specificity = "specificity", Rate, SHARE, [Ratio(&TN, &WITHOUT)];
    /// FP / (FP + TN).
    FalsePositiveRate = "false_positive_rate", Rate, SHARE, [Ratio(&FP, &WITHOUT), Difference(&ONE, &SP)];
    /// Positive predictive value, or precision: TP / (TP + FP).
    Ppv = "ppv", Rate, SHARE, [Ratio(&TP, &POSITIVE)];
    /// Negative predictive value: TN / (FN + TN).
    Npv = "npv", Rate, SHARE, [Ratio(&TN, &NEGATIVE)];
    /// FP / (TP + FP).
    FalseDiscoveryRate = "false_discovery_rate", Rate, SHARE, [Ratio(&FP, &POSITIVE), Difference(&ONE, &PPV)];
    /// FN / (FN + TN).
    FalseOmissionRate = "false_omission_rate", Rate, SHARE, [Ratio(&FN, &NEGATIVE), Difference(&ONE, &NPV)];
    /// (TP + TN) / N.
    Accuracy = "accuracy", Rate, SHARE, [Ratio(&Sum(&[TP, TN]), &Total)];
    /// (FP + FN) / N.
    ErrorRate = "error_rate", Rate, SHARE, [Ratio(&Sum(&[FP, FN]), &Total), Difference(&ONE, &Of(Metric::Accuracy))];
    /// (TP + FN) / N.
    Prevalence = "prevalence", Rate, SHARE, [Ratio(&WITH, &Total)];
    /// (TP + FP) / N.
    ApparentPrevalence = "apparent_prevalence", Rate, SHARE, [Ratio(&POSITIVE, &Total)];
    /// Positive likelihood ratio: sensitivity / (1 − specificity).
    LrPositive = "lr_positive", Multiple, Some(Method::RatioOfShares), [
        Ratio(&SE, &Of(Metric::FalsePositiveRate)),
        Ratio(&SE, &Difference(&ONE, &SP)),
    ];
    /// Negative likelihood ratio: (1 − sensitivity) / specificity.
    LrNegative = "lr_negative", Multiple, Some(Method::RatioOfShares), [
        Ratio(&Of(Metric::FalseNegativeRate), &SP),
        Ratio(&Difference(&ONE, &SE), &SP),
    ];
    /// (TP · TN) / (FP · FN).
    DiagnosticOddsRatio = "diagnostic_odds_ratio", Multiple, Some(Method::OddsRatio), [
        Ratio(&Product(&[TP, TN]), &Product(&[FP, FN])),
    ];
    /// Youden's index: sensitivity + specificity − 1.
    YoudenJ = "youden_j", Coefficient, Some(Method::SumOfShares(Metric::Sensitivity, Metric::Specificity)), [
        Ratio(&CROSS, &Product(&[WITH, WITHOUT])),
        Difference(&Sum(&[SE, SP]), &ONE),
    ];
    /// The mean of sensitivity and specificity.
    BalancedAccuracy = "balanced_accuracy", Rate, Some(Method::From(Metric::YoudenJ, |j| (j + 1.0) / 2.0)), [
        Ratio(&Sum(&[SE, SP]), &TWO),
    ];
    /// 1 / Youden's index.
    NumberNeededToDiagnose = "number_needed_to_diagnose", Multiple,
    Some(Method::From(Metric::YoudenJ, |j| if j > 0.0 { 1.0 / j } else { f64::INFINITY })), [
        Ratio(&ONE, &NotNegative(&Of(Metric::YoudenJ))),
    ];
    /// PPV + NPV − 1.
    Markedness = "markedness", Coefficient, Some(Method::SumOfShares(Metric::Ppv, Metric::Npv)), [
        Ratio(&CROSS, &Product(&[POSITIVE, NEGATIVE])),
        Difference(&Sum(&[PPV, NPV]), &ONE),
    ];
    /// The F-score in which recall counts β times as much as precision.
    FBeta = "f_beta", Rate, None, [
        Ratio(&Product(&[F_WEIGHT, TP]), &Sum(&[Product(&[F_WEIGHT, TP]), Product(&[BETA_SQUARED, FN]), FP])),
        Ratio(&Product(&[F_WEIGHT, PPV, SE]), &Sum(&[Product(&[BETA_SQUARED, PPV]), SE])),
    ];
    /// The harmonic mean of precision and recall.
    F1 = "f1", Rate, Some(Method::From(Metric::Jaccard, |jaccard| 2.0 * jaccard / (1.0 + jaccard))), [
        Ratio(&Product(&[TWO, TP]), &Sum(&[Product(&[TWO, TP]), FP, FN])),
        Ratio(&Product(&[TWO, PPV, SE]), &Sum(&[PPV, SE])),
    ];
    /// TP / (TP + FP + FN).
    Jaccard = "jaccard", Rate, SHARE, [Ratio(&TP, &Sum(&[TP, FP, FN]))];
    /// The geometric mean of sensitivity and specificity.
    GMean = "g_mean", Rate, None, [Root(&Product(&[SE, SP]))];
    /// The geometric mean of precision and recall.
    FowlkesMallows = "fowlkes_mallows", Rate, None, [Root(&Product(&[PPV, SE]))];
    /// Matthews correlation coefficient.
    Mcc = "mcc", Coefficient, Some(Method::Correlation), [
        // Paired like this, the margins round as the numerator does, so a perfect table gives exactly 1.
        Ratio(&CROSS, &Root(&Product(&[Product(&[POSITIVE, NEGATIVE]), Product(&[WITH, WITHOUT])]))),
    ];
    /// Cohen's kappa.
    Kappa = "kappa", Coefficient, Some(Method::Kappa), [
        Ratio(&Product(&[TWO, CROSS]), &Sum(&[Product(&[POSITIVE, WITHOUT]), Product(&[WITH, NEGATIVE])])),
    ];
    /// The two-sided p-value of the exact McNemar test.
    McNemarP = "mcnemar_p", PValue, None, [McNemar];
}

impl Metric {
    fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    /// The metric's stable name, such as `lr_positive`.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    #[doc(hidden)]
    pub fn unit(self) -> Unit {
        self.definition().unit
    }

    #[doc(hidden)]
    pub fn method(self) -> Option<Method> {
        self.definition().method
    }

    #[doc(hidden)]
    pub fn formula(self) -> &'static Expr {
        &self.formulas()[0]
    }

    #[doc(hidden)]
    pub fn formulas(self) -> &'static [Expr] {
        self.definition().formulas
    }

    /// The cells of the part and of the whole, for a metric that is a plain share of cases.
    pub fn share(self) -> Option<(Cells, Cells)> {
        self.formula().share()
    }
}

impl Table {
    /// The metric's value, with β = 1 for [`Metric::FBeta`].
    pub fn value(&self, metric: Metric) -> Value {
        self.value_with_beta(metric, 1.0)
    }

    /// The metric's value. Only [`Metric::FBeta`] reads `beta`, which should be positive.
    pub fn value_with_beta(&self, metric: Metric, beta: f64) -> Value {
        metric.formula().value(self, beta)
    }

    /// The part and the whole, for a metric that is a plain share of cases: 7 of 9.
    pub fn fraction(&self, metric: Metric) -> Option<(u64, u64)> {
        metric.share().map(|(part, whole)| (self.count(part), self.count(whole)))
    }
}
