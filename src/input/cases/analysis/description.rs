//! What the page is told of one test.

use super::{Answer, MOST_ROWS_WRITTEN};
use crate::{
    input::{
        cases::{
            account, cell_rows, comparison::Caller, explorer::Explorer, index_test::IndexTest, pairing::Classified,
            roles::Roles,
        },
        choices::Topic,
        messages::{Detail, Finding, Labels, Listing, Study, Test},
        model_messages::CellRows,
    },
    stats::{matrix::Matrix, metric::Metric},
    text::Language,
};

impl Answer<'_> {
    /// The first rows of the chosen cell. All of them are written out if that was asked for.
    pub(super) fn cell_rows(&mut self, roles: &Roles, test: &str, classified: &Classified) -> Option<CellRows> {
        let (sheet, chosen) = (self.sheet, self.choices.answer(Topic::Cell, "")?);
        let find =
            |most| cell_rows::find(sheet, &roles.class_columns, [&roles.reference, test], classified, chosen, most);
        if let Some((Listing::CellRows, language)) = self.request.listing {
            let all = find(MOST_ROWS_WRITTEN)?;
            self.listed = Some(account::rows_file(all.headings, all.shown, *Language::ALL.get(language)?));
        }
        find(cell_rows::MOST_SHOWN)
    }

    /// Writes a test's findings into the study, and returns what it can be compared by.
    pub(super) fn describe<'a>(
        &mut self,
        test: &'a IndexTest,
        place: usize,
        study: &mut Study,
    ) -> (Option<Caller<'a>>, Option<Explorer<'a>>)
    where
        Self: 'a,
    {
        let (is_selected, Test { column, finding }) = (place == study.selected, &mut study.tests[place]);
        match test {
            IndexTest::Labels(classified) => {
                let (labels, size) = (&classified.labels, classified.labels.names.len());
                let count = |actual: usize, predicted: usize| labels.counts[actual * size + predicted];
                *finding = match labels.positive.map(|yes| (yes, 1 - yes)) {
                    Some((yes, no)) => Finding::Result(
                        [count(yes, yes), count(no, yes), count(yes, no), count(no, no)],
                        classified.positive_labels.clone(),
                    ),
                    None => {
                        Matrix::new(size, labels.counts.clone()).map_or(Finding::Nothing, |matrix| Finding::Classes {
                            right: matrix.correct(),
                            cases: matrix.total(),
                            macro_f1: matrix.averages(Metric::F1, 1.0).macro_mean.value.number(),
                        })
                    }
                };
                if is_selected {
                    study.detail = Detail::Labels(labels.clone());
                }
                (labels.positive.map(|_| Caller::Labels(classified)), None)
            }
            IndexTest::Joined(joined) => {
                *finding = Finding::Result(joined.counts, Vec::new());
                if let Some(sides) = study.sides.clone().filter(|_| is_selected) {
                    let [tp, fp, missed, tn] = joined.counts;
                    let counts = vec![tp, missed, fp, tn];
                    study.detail = Detail::Labels(Labels {
                        names: sides.into(),
                        counts,
                        positive: Some(0),
                        is_ordered: true,
                        probabilities: None,
                    });
                }
                (Some(Caller::Calls(&joined.calls)), None)
            }
            IndexTest::Scores(measured) => {
                self.findings.choices = self.choices.only(|choice| choice.topic == Topic::Direction);
                let condition = study.sides.as_ref().map_or("", |[with, _]| with);
                let Ok(explorer) = measured.directed(column, condition, self.findings) else {
                    if is_selected {
                        study.detail = Detail::Undirected;
                    }
                    return (None, None);
                };
                let (rule, typed) = self.choices.rule(column);
                let (score, threshold) = explorer.score(rule, typed);
                *finding = Finding::Score(Box::new(score));
                if is_selected {
                    study.detail = Detail::Scores(Box::new(explorer.details().clone()));
                    if let Some((Listing::CutOffs, language)) = self.request.listing {
                        let written = |&language| {
                            account::cut_offs_file(&explorer.cut_offs(MOST_ROWS_WRITTEN), explorer.direction, language)
                        };
                        self.listed = Language::ALL.get(language).map(written);
                    }
                }
                (threshold.map(|threshold| Caller::Score(explorer, threshold)), Some(explorer))
            }
        }
    }
}
