//! The definitions of those figures, worked on the matrix.

use super::Agreement;
use crate::{
    explain::{Definition, Selection, Speaker, Working, kappa::diagonal, math::Math},
    stats::{agreement::Coefficient, matrix::Matrix, metric::Unit},
    text::{
        Concept::{self, *},
        Term, format,
    },
};

fn digits(number: f64) -> Math {
    Math::Number(format::short(number, 7))
}

/// The formula of AC1 or of Fleiss' kappa, and the same in numbers where there are some.
pub fn coefficient_working(term: Concept, found: Option<Coefficient>, speaker: &Speaker) -> Working {
    let formula = |[observed, chance]: [Math; 2]| observed.minus(chance.clone()).over(Math::count(1).minus(chance));
    let (text, words) = (speaker.language.agreement(), speaker.language.definition());
    let mut steps = vec![formula([words.observed, words.by_chance].map(Math::word))];
    steps.extend(
        found.map(|found| formula([found.observed, found.chance].map(|share| Math::Number(format::short(share, 9))))),
    );
    let result = found.map(|found| format::figure(found.value, Unit::Coefficient));
    Working::new(steps, result).captioned(if term == GwetAc1 { text.ac1_chance } else { text.fleiss_chance }.into())
}

impl Agreement {
    /// `None` unless the term is one of these figures.
    pub fn define(&self, selection: Selection, speaker: &Speaker) -> Option<Definition> {
        let Term::Concept(term) = Some(selection.term).filter(|&term| Agreement::has(term))? else { return None };
        let (figure, mut definition) = (self.figure(term, speaker.language), Definition::new(selection, speaker));
        let number = figure.value.and_then(|value| value.number());
        let matrix = self.matrix_for(term).filter(|_| number.is_some());
        definition.workings.extend(
            self.working(term, matrix, speaker)
                .map(|working| Working { result: number.map(|_| figure.text(speaker)), ..working }),
        );
        definition.explain_figure(&figure, self.confidence, speaker);
        Some(definition)
    }

    /// In symbols, and then in the numbers of `matrix`. The standard errors have no formula short enough to show.
    fn working(&self, term: Concept, matrix: Option<&Matrix>, speaker: &Speaker) -> Option<Working> {
        let (text, one) = (speaker.language.agreement(), || Math::count(1));
        let line =
            |symbols: Math, numbers: Option<Math>| Working::new([symbols].into_iter().chain(numbers).collect(), None);
        let tail = |template: &str, statistic: Option<f64>, symbol: &str| {
            let written = |at: &str| Math::Word(format!("P({template} ≥ {at})"));
            line(written(symbol), statistic.map(|statistic| written(&format::short(statistic, 5))))
        };
        let (test, margins) = (|| self.test(matrix?).ok(), || self.margins(matrix?).ok());
        let discordant =
            || matrix.map(|matrix| matrix.one_vs_rest(0)).map(|table| [1, 2].map(|cell| table.counts()[cell]));
        Some(match term {
            KappaZ => {
                let numbers =
                    test().map(|test| digits(test.z * test.null_standard_error).over(digits(test.null_standard_error)));
                line(Math::word("κ").over(Math::word("SE₀")), numbers).captioned(text.null_error_symbol.into())
            }
            KappaP => tail("|Z|", test().map(|test| test.z.abs()), "|z|"),
            McNemarChi2P | McNemarChi2CorrectedP | StuartMaxwellP => {
                let test = if term == McNemarChi2CorrectedP {
                    matrix.and_then(|matrix| super::corrected(matrix).ok())
                } else {
                    margins()
                };
                tail("X", test.map(|test| test.statistic), "χ²").captioned(text.chi2_tail.into())
            }
            McNemarChi2 => {
                let formula = |[b, c]: [Math; 2]| b.clone().minus(c.clone()).squared().over(Math::sum(vec![b, c]));
                let numbers = discordant().map(|counts| formula(counts.map(Math::count)));
                line(formula(["b", "c"].map(Math::word)), numbers).captioned(text.discordant_symbols.into())
            }
            McNemarChi2Corrected => {
                let symbols =
                    Math::word("|b − c|").minus(one()).squared().over(Math::sum(["b", "c"].map(Math::word).into()));
                let numbers = discordant().map(|[b, c]| {
                    Math::count(b.abs_diff(c).saturating_sub(1))
                        .squared()
                        .over(Math::sum([b, c].map(Math::count).into()))
                });
                line(symbols, numbers).captioned(text.discordant_symbols.into())
            }
            StuartMaxwellChi2 => line(Math::word("d′ S⁻¹ d"), None).captioned(text.stuart_maxwell_symbols.into()),
            GwetAc1 => coefficient_working(term, matrix.and_then(|matrix| self.ac1(matrix).ok()), speaker),
            Pabak => {
                let formula = |[k, observed]: [Math; 2]| k.clone().times(observed).minus(one()).over(k.minus(one()));
                let numbers = matrix.map(|matrix| {
                    formula([Math::count(matrix.classes() as u64), diagonal(matrix).over(Math::count(matrix.total()))])
                });
                let symbols = formula(["k", speaker.language.definition().observed].map(Math::word));
                line(symbols, numbers).captioned(text.pabak_symbols.into())
            }
            _ => return None,
        })
    }
}
