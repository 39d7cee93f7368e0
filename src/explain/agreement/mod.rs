//! What an agreement report has beyond kappa and the percent agreements, for a table of any size.

pub mod acceptance;
mod definition;

pub use definition::coefficient_working;

use super::{Figure, Group, Selection, Speaker};
use crate::{
    stats::{
        agreement::{ChiSquare, Coefficient, KappaTest, MAX_STUART_MAXWELL_CLASSES},
        interval::{Confidence, Interval},
        kappa::Weights,
        matrix::Matrix,
        metric::Unit,
        table::Table,
        value::{Reason, Value},
    },
    text::{
        Concept::{self, *},
        Language, Rich, Term, fill,
    },
};
use std::{cell::OnceCell, rc::Rc};

const OF_KAPPA: [Concept; 4] = [KappaSe, KappaSeNull, KappaZ, KappaP];
const OF_TWO_MARGINS: [Concept; 4] = [McNemarChi2, McNemarChi2P, McNemarChi2Corrected, McNemarChi2CorrectedP];
const OF_MANY_MARGINS: [Concept; 2] = [StuartMaxwellChi2, StuartMaxwellP];
const COEFFICIENTS: [Concept; 2] = [GwetAc1, Pabak];

/// Agreement from this share on is high, and kappa below this value is low.
const HIGH_AGREEMENT: f64 = 0.8;
const LOW_KAPPA: f64 = 0.4;
const CLEARLY_NEGATIVE: f64 = -0.2;
/// Where one class is rare, a reversed coding leaves kappa near 0 but PABAK below this.
const NEARLY_OPPOSITE: f64 = -0.6;

/// Something about the figures that deserves a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    MayBeReversed,
    LowKappa,
}

/// The statistics of two raters. Each takes a pass over the matrix, so it waits until it is shown.
#[derive(Default)]
pub struct Agreement {
    /// `None` while it is missing or invalid, as is the confidence.
    matrix: Option<Rc<Matrix>>,
    confidence: Option<Confidence>,
    /// Plain and quadratic.
    kappas: OnceCell<[Value; 2]>,
    error: OnceCell<Value>,
    interval: OnceCell<Option<Interval>>,
    test: OnceCell<Result<KappaTest, Reason>>,
    margins: OnceCell<Result<ChiSquare, Reason>>,
    ac1: OnceCell<Result<Coefficient, Reason>>,
}

impl Agreement {
    pub fn new(matrix: Option<Rc<Matrix>>, confidence: Option<Confidence>) -> Agreement {
        Agreement { matrix, confidence, ..Agreement::default() }
    }

    pub fn of_table(table: Option<Table>, confidence: Option<Confidence>) -> Agreement {
        Agreement::new(table.map(|table| Rc::new(table.into())), confidence)
    }

    /// Whether the term is one of these figures.
    pub fn has(term: Term) -> bool {
        let all = [&OF_KAPPA[..], &OF_TWO_MARGINS, &OF_MANY_MARGINS, &COEFFICIENTS];
        matches!(term, Term::Concept(concept) if all.iter().any(|terms| terms.contains(&concept)))
    }

    pub fn has_two_classes(&self) -> bool {
        self.matrix.as_ref().is_none_or(|matrix| matrix.classes() == 2)
    }

    fn kappas(&self, matrix: &Matrix) -> [Value; 2] {
        *self.kappas.get_or_init(|| [Weights::None, Weights::Quadratic].map(|weights| matrix.kappa(weights)))
    }

    fn error(&self, matrix: &Matrix) -> Value {
        // Where kappa has no standard error it is undefined, and for the same reason.
        *self
            .error
            .get_or_init(|| matrix.kappa_standard_error(Weights::None).map_or(self.kappas(matrix)[0], Value::from))
    }

    fn test(&self, matrix: &Matrix) -> Result<KappaTest, Reason> {
        *self.test.get_or_init(|| matrix.kappa_test())
    }

    /// With two classes this is McNemar's χ².
    fn margins(&self, matrix: &Matrix) -> Result<ChiSquare, Reason> {
        *self.margins.get_or_init(|| matrix.stuart_maxwell())
    }

    fn ac1(&self, matrix: &Matrix) -> Result<Coefficient, Reason> {
        *self.ac1.get_or_init(|| matrix.gwet_ac1())
    }

    /// The matrix, unless the term is for a table of another size.
    fn matrix_for(&self, term: Concept) -> Option<&Matrix> {
        self.matrix.as_deref().filter(|_| self.has_two_classes() || !OF_TWO_MARGINS.contains(&term))
    }

    pub fn figure(&self, term: Concept, language: Language) -> Figure {
        let unit = match term {
            KappaP | McNemarChi2P | McNemarChi2CorrectedP | StuartMaxwellP => Unit::PValue,
            KappaSe | KappaSeNull | GwetAc1 | Pabak => Unit::Coefficient,
            _ => Unit::Multiple,
        };
        let mut figure = Figure::new(Selection::whole(term), unit, None);
        let Some(matrix) = self.matrix_for(term) else { return figure };
        figure.value = Some(match term {
            KappaSe => self.error(matrix),
            KappaSeNull => self.test(matrix).map(|test| test.null_standard_error).into(),
            KappaZ => self.test(matrix).map(|test| test.z).into(),
            KappaP => self.test(matrix).map(|test| test.p).into(),
            McNemarChi2P | StuartMaxwellP => self.margins(matrix).map(|test| test.p).into(),
            McNemarChi2Corrected => corrected(matrix).map(|test| test.statistic).into(),
            McNemarChi2CorrectedP => corrected(matrix).map(|test| test.p).into(),
            GwetAc1 => return coefficient_figure(term, self.ac1(matrix), self.confidence),
            Pabak => {
                figure.interval = self.confidence.and_then(|confidence| matrix.pabak_interval(confidence));
                matrix.pabak()
            }
            _ => {
                let degrees =
                    |test: ChiSquare| fill(language.agreement().degrees, &[("df", &test.degrees.to_string())]);
                figure.division = self.margins(matrix).ok().map(|test| degrees(test).plain());
                self.margins(matrix).map(|test| test.statistic).into()
            }
        });
        figure
    }

    fn group(&self, heading: &'static str, terms: &[Concept], language: Language) -> Group {
        Group { heading: heading.into(), figures: terms.iter().map(|&term| self.figure(term, language)).collect() }
    }

    pub fn of_kappa(&self, language: Language) -> Group {
        self.group(language.agreement().kappa_test, &OF_KAPPA, language)
    }

    /// `None` where there are too many classes to test.
    pub fn of_margins(&self, language: Language) -> Option<Group> {
        let terms: &[Concept] = if self.has_two_classes() { &OF_TWO_MARGINS } else { &OF_MANY_MARGINS };
        let is_tested = self.matrix.as_ref().is_none_or(|matrix| matrix.classes() <= MAX_STUART_MAXWELL_CLASSES);
        is_tested.then(|| self.group(language.agreement().margins_test, terms, language))
    }

    pub fn coefficients(&self, language: Language) -> Group {
        self.group(language.agreement().other_coefficients, &COEFFICIENTS, language)
    }

    /// The two tests, a sentence for each that has a value. Unless `in_full`, they leave out the standard error, which
    /// does not give kappa's interval, and McNemar's χ², which would stand beside the exact test as a second p-value.
    pub fn sentences(&self, speaker: &Speaker, in_full: bool) -> Rich {
        let (text, Some(matrix)) = (speaker.language.agreement(), self.matrix.as_deref()) else {
            return Rich::default();
        };
        let shown = |number: f64| speaker.value(number.into(), Unit::Multiple);
        let kappa = self.test(matrix).ok().zip(self.error(matrix).number()).map(|(test, error)| {
            fill(
                if in_full { text.kappa_sentence } else { text.kappa_test_sentence },
                &[
                    ("se", &speaker.value(error.into(), Unit::Coefficient)),
                    ("z", &shown(test.z)),
                    ("p", &speaker.p_value(test.p)),
                ],
            )
        });
        let margins = self.margins(matrix).ok().filter(|_| in_full || !self.has_two_classes()).map(|test| {
            let template = if self.has_two_classes() { text.mcnemar_sentence } else { text.stuart_maxwell_sentence };
            let (statistic, degrees) = (shown(test.statistic), test.degrees.to_string());
            fill(template, &[("chi2", &statistic), ("df", &degrees), ("p", &speaker.p_value(test.p))])
        });
        let conflict = self.test_and_interval_differ(matrix).then(|| text.test_and_interval_differ.into());
        kappa.into_iter().chain(conflict).chain(margins).fold(Rich::default(), Rich::then)
    }

    /// Whether just one of the two allows a kappa of 0.
    fn test_and_interval_differ(&self, matrix: &Matrix) -> bool {
        let Some((test, confidence)) = self.test(matrix).ok().zip(self.confidence) else { return false };
        let interval = *self.interval.get_or_init(|| matrix.kappa_interval(Weights::None, confidence));
        interval.is_some_and(|limits| (limits.low..=limits.high).contains(&0.0) == (test.z.abs() > confidence.z()))
    }

    /// A reversed scale shows best in weighted kappa, which counts only if the classes are in order.
    pub fn remark(&self, is_ordered: bool) -> Option<Remark> {
        let matrix = self.matrix.as_deref()?;
        let [kappa, quadratic] = self.kappas(matrix).map(Value::number);
        let lowest = kappa?.min(quadratic.filter(|_| is_ordered).unwrap_or(1.0));
        if lowest <= CLEARLY_NEGATIVE || matrix.pabak().number()? <= NEARLY_OPPOSITE {
            return Some(Remark::MayBeReversed);
        }
        is_paradoxical(matrix.accuracy().number()?, kappa?).then_some(Remark::LowKappa)
    }

    pub fn worded(&self, remark: Remark, speaker: &Speaker) -> Rich {
        let (text, Some(matrix)) = (speaker.language.agreement(), self.matrix.as_deref()) else {
            return Rich::default();
        };
        let coefficient = |term| self.figure(term, speaker.language).text(speaker);
        match remark {
            Remark::MayBeReversed => text.may_be_reversed.into(),
            Remark::LowKappa => fill(
                text.low_kappa,
                &[
                    ("agreement", &speaker.value(matrix.accuracy(), Unit::Rate)),
                    ("kappa", &speaker.value(self.kappas(matrix)[0], Unit::Coefficient)),
                    ("ac1", &coefficient(GwetAc1)),
                    ("pabak", &coefficient(Pabak)),
                ],
            ),
        }
    }
}

pub fn seems_reversed(matrix: Matrix, is_ordered: bool) -> bool {
    Agreement::new(Some(matrix.into()), None).remark(is_ordered) == Some(Remark::MayBeReversed)
}

/// Whether agreement is high and kappa low, as when one class is far more common than the rest.
pub fn is_paradoxical(agreement: f64, kappa: f64) -> bool {
    agreement >= HIGH_AGREEMENT && kappa < LOW_KAPPA
}

/// Gwet's AC1 or Fleiss' kappa.
pub fn coefficient_figure(term: Concept, found: Result<Coefficient, Reason>, confidence: Option<Confidence>) -> Figure {
    Figure {
        interval: found.ok().zip(confidence).and_then(|(found, confidence)| found.interval(confidence)),
        ..Figure::new(Selection::whole(term), Unit::Coefficient, Some(found.map(|found| found.value).into()))
    }
}

fn corrected(matrix: &Matrix) -> Result<ChiSquare, Reason> {
    matrix.one_vs_rest(0).mcnemar_chi_square_corrected()
}
