//! Everything that has a definition.

use crate::stats::{metric::Metric, table::Cell};

macro_rules! concepts {
    ($($name:ident = $id:literal,)*) => {
        /// A term that is neither a cell nor a metric of the 2×2 catalogue.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Concept { $($name),* }

        const CONCEPTS: &[(Concept, &str)] = &[$((Concept::$name, $id)),*];
    };
}

concepts! {
    ConfusionMatrix = "confusion_matrix",
    GoldStandard = "gold_standard",
    IndexTest = "index_test",
    PositiveClass = "positive_class",
    ConfidenceInterval = "confidence_interval",
    PreTestProbability = "pre_test_probability",
    PostTestProbability = "post_test_probability",
    Odds = "odds",
    Nomogram = "fagan_nomogram",
    PreTestToRuleOut = "pre_test_to_rule_out",
    PreTestToTreat = "pre_test_to_treat",
    Threshold = "threshold",
    RocCurve = "roc_curve",
    Auc = "auc",
    AucP = "auc_p",
    DeLongP = "delong_p",
    HolmP = "holm_p",
    CrossValidatedAuc = "cv_auc",
    Coefficient = "coefficient",
    OddsRatio = "odds_ratio",
    WaldP = "wald_p",
    SensitivityP = "sensitivity_p",
    SpecificityP = "specificity_p",
    AveragePrecision = "average_precision",
    Comparator = "comparator",
    PositiveAgreement = "positive_percent_agreement",
    NegativeAgreement = "negative_percent_agreement",
    OverallAgreement = "overall_percent_agreement",
    Correct = "correct",
    Incorrect = "incorrect",
    Support = "support",
    OneVsRest = "one_vs_rest",
    Top2 = "top_2",
    Top5 = "top_5",
    LogLoss = "log_loss",
    Brier = "brier",
    Calibration = "calibration_plot",
    MacroAverage = "macro_average",
    MicroAverage = "micro_average",
    WeightedAverage = "weighted_average",
    KappaLinear = "kappa_linear",
    KappaQuadratic = "kappa_quadratic",
    KappaSe = "kappa_se",
    KappaSeNull = "kappa_se_null",
    KappaZ = "kappa_z",
    KappaP = "kappa_p",
    McNemarChi2 = "mcnemar_chi2",
    McNemarChi2P = "mcnemar_chi2_p",
    McNemarChi2Corrected = "mcnemar_chi2_corrected",
    McNemarChi2CorrectedP = "mcnemar_chi2_corrected_p",
    StuartMaxwellChi2 = "stuart_maxwell_chi2",
    StuartMaxwellP = "stuart_maxwell_p",
    GwetAc1 = "gwet_ac1",
    Pabak = "pabak",
    FleissKappa = "fleiss_kappa",
    PairwiseAgreement = "pairwise_agreement",
    NoInformationRate = "no_information_rate",
    NoInformationP = "no_information_p",
    TablesFound = "tables_found",
    TablesAtLeast = "tables_at_least",
    SerialTesting = "serial_testing",
    ParallelTesting = "parallel_testing",
    McNemarSensitivity = "mcnemar_sensitivity",
    McNemarSpecificity = "mcnemar_specificity",
    NSensitivity = "n_sensitivity",
    NSpecificity = "n_specificity",
    NTotal = "n_total",
    NWilson = "n_wilson",
    NCases = "n_cases",
    NControls = "n_controls",
    NEnrol = "n_enrol",
    SuccessesNeeded = "successes_needed",
    TruePower = "true_power",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Cell(Cell),
    Metric(Metric),
    Concept(Concept),
}

impl From<Metric> for Term {
    fn from(metric: Metric) -> Term {
        Term::Metric(metric)
    }
}

impl From<Concept> for Term {
    fn from(concept: Concept) -> Term {
        Term::Concept(concept)
    }
}

/// Terms that explain one another. Each links to the others of every family that it is in.
/// A metric that is in none links to the cells that it reads.
const FAMILIES: &[&str] = &[
    "tp fp fn tn confusion_matrix",
    "confusion_matrix gold_standard index_test positive_class",
    "sensitivity false_negative_rate specificity false_positive_rate",
    "sensitivity ppv f_beta",
    "ppv npv false_discovery_rate false_omission_rate prevalence",
    "prevalence apparent_prevalence pre_test_probability",
    "accuracy error_rate balanced_accuracy kappa no_information_rate",
    "correct incorrect accuracy",
    "lr_positive lr_negative diagnostic_odds_ratio odds post_test_probability fagan_nomogram",
    "pre_test_probability post_test_probability pre_test_to_rule_out pre_test_to_treat",
    "youden_j balanced_accuracy number_needed_to_diagnose g_mean",
    "mcc youden_j markedness",
    "f_beta f1 jaccard fowlkes_mallows",
    "kappa kappa_linear kappa_quadratic",
    "kappa_se kappa_se_null kappa_z kappa_p",
    "mcnemar_chi2 mcnemar_chi2_p mcnemar_chi2_corrected mcnemar_chi2_corrected_p stuart_maxwell_chi2 stuart_maxwell_p",
    "gwet_ac1 pabak fleiss_kappa pairwise_agreement",
    "comparator positive_percent_agreement negative_percent_agreement overall_percent_agreement mcnemar_p",
    "comparator gold_standard",
    "threshold roc_curve auc youden_j",
    "average_precision auc ppv",
    "auc auc_p delong_p holm_p",
    "top_2 top_5 log_loss",
    "log_loss brier calibration_plot",
    "cv_auc auc coefficient",
    "coefficient odds_ratio wald_p",
    "sensitivity_p specificity_p",
    "macro_average micro_average weighted_average one_vs_rest support",
    "no_information_rate no_information_p confidence_interval",
    "tables_found tables_at_least confusion_matrix",
    "serial_testing parallel_testing post_test_probability",
    "mcnemar_sensitivity mcnemar_specificity mcnemar_p",
    "n_total n_wilson n_sensitivity n_specificity confidence_interval",
    "n_cases n_controls n_enrol true_power successes_needed",
];

impl Term {
    pub fn all() -> impl Iterator<Item = Term> {
        let metrics = Metric::ALL.iter().map(|&metric| metric.into());
        Cell::ALL.into_iter().map(Term::Cell).chain(metrics).chain(CONCEPTS.iter().map(|&(concept, _)| concept.into()))
    }

    pub fn id(self) -> &'static str {
        match self {
            Term::Cell(cell) => cell.id(),
            Term::Metric(metric) => metric.id(),
            Term::Concept(concept) => CONCEPTS[concept as usize].1,
        }
    }

    pub fn from_id(id: &str) -> Option<Term> {
        Term::all().find(|term| term.id() == id)
    }

    /// The catalogue's metric that gives this term's value on a 2×2 table.
    pub fn metric(self) -> Option<Metric> {
        match self {
            Term::Metric(metric) => Some(metric),
            Term::Concept(Concept::PositiveAgreement) => Some(Metric::Sensitivity),
            Term::Concept(Concept::NegativeAgreement) => Some(Metric::Specificity),
            Term::Concept(Concept::OverallAgreement) => Some(Metric::Accuracy),
            _ => None,
        }
    }

    /// Whether the term takes one axis for the truth, so that it has no value against a mere comparator.
    pub fn needs_truth(self) -> bool {
        !matches!(self, Term::Metric(Metric::Kappa | Metric::McNemarP) | Term::Concept(_))
    }

    /// Whether the term is one of the figures of a table with, or without, a gold standard.
    pub fn suits(self, agreement: bool) -> bool {
        if agreement { !self.needs_truth() } else { !matches!(self, Term::Concept(_)) }
    }

    pub fn related(self) -> Vec<Term> {
        let mut related = Vec::new();
        for family in FAMILIES.iter().filter(|family| family.split(' ').any(|id| id == self.id())) {
            for term in family.split(' ').filter_map(Term::from_id) {
                if term != self && !related.contains(&term) {
                    related.push(term);
                }
            }
        }
        if let (Term::Metric(metric), []) = (self, &related[..]) {
            related.extend(metric.formula().cells().iter().map(Term::Cell));
        }
        related
    }
}
