//! A test in each group of rows: its figures, whether they differ, and their forest plot.

use super::{figures, several::Several};
use crate::{
    chart::{forest, picture::Picture},
    explain::{Figure, Scope, Selection, Voice},
    input::{choices::Topic, messages::InGroup},
    stats::{
        homogeneity::Homogeneity,
        metric::Unit,
        roc::area_interval,
        value::{Reason, Value},
    },
    text::{Concept, Rich, Term, fill, format},
};

/// Below this expected count, Pearson's p-value is only approximate.
const LEAST_EXPECTED: f64 = 5.0;

/// One test, split by the groups.
pub struct Split {
    /// Its place among the tests.
    pub test: usize,
    /// The last is for the whole file.
    pub rows: Vec<GroupRow>,
    /// For sensitivity and for specificity: the p-value, and whether it is approximate.
    pub differences: [(Figure, bool); 2],
}

impl Split {
    /// The groups with the lowest and the highest value of a rate.
    fn extremes(&self, term: Term) -> Option<[(&str, &Figure); 2]> {
        let values = self.rows[..self.rows.len() - 1].iter().filter_map(|row| {
            let figure = row.figures.iter().find(|figure| figure.selection.term == term)?;
            Some((figure.value?.number()?, (&*row.name, figure)))
        });
        let lowest = values.clone().min_by(|one, other| one.0.total_cmp(&other.0))?;
        let highest = values.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some([lowest.1, highest.1])
    }
}

pub struct GroupRow {
    pub name: String,
    pub counts: [u64; 4],
    /// The area if the test is a score, then one for each of [`Several::terms`].
    pub figures: Vec<Figure>,
}

impl Several<'_> {
    /// `None` for a test that has no 2×2 table, and until a column of groups is chosen.
    pub fn split(&self, place: usize) -> Option<Split> {
        let (groups, test) = (self.study.groups.as_ref()?, &self.study.tests[place]);
        let (found, terms) = (groups.tests.get(place).filter(|found| !found.is_empty())?, self.terms());
        let row = |(name, InGroup { counts, area }): (&String, &InGroup)| {
            let area = test.score().map(|_| {
                let value = area.map_or(Value::Undefined(Reason::OneClass), |[area, _]| area.into());
                let interval = area
                    .zip(self.confidence)
                    .and_then(|([area, variance], level)| area_interval(area, variance, level));
                Figure {
                    interval,
                    ..Figure::new(Selection::new(Concept::Auc, Scope::Group), Unit::Coefficient, Some(value))
                }
            });
            let of_table =
                terms.iter().filter_map(|&term| self.figure(Selection::new(term, Scope::Group), Some(*counts)));
            let placed = |figure| Figure { columns: vec![test.column.clone()], group: Some(name.clone()), ..figure };
            GroupRow {
                name: name.clone(),
                counts: *counts,
                figures: area.into_iter().chain(of_table).map(placed).collect(),
            }
        };
        let whole = self.row(test, &terms);
        let figures = whole.area.map(|[area, _]| area).into_iter().chain(whole.figures).collect();
        let all = GroupRow { name: self.speaker.language.file().all_groups.into(), counts: test.counts()?, figures };
        let difference = |concept, [right, wrong]: [usize; 2]| {
            let found = Homogeneity::of(
                &found.iter().map(|group| [group.counts[right], group.counts[wrong]]).collect::<Vec<_>>(),
            );
            let p_value = figures::p_value(concept, Scope::Groups, found.map(|found| found.p_value));
            (
                Figure { columns: vec![test.column.clone()], ..p_value },
                found.is_some_and(|found| found.smallest_expected_count < LEAST_EXPECTED),
            )
        };
        Some(Split {
            test: place,
            rows: groups.names.iter().zip(found).map(row).chain([all]).collect(),
            differences: [difference(Concept::SensitivityP, [0, 2]), difference(Concept::SpecificityP, [3, 1])],
        })
    }

    pub fn splits(&self) -> Vec<Split> {
        (0..self.study.tests.len()).filter_map(|place| self.split(place)).collect()
    }

    pub fn group_column(&self) -> &str {
        self.study.groups.as_ref().map_or("", |groups| &groups.column)
    }

    /// The selected test in the group that was last clicked, or else in the first.
    pub fn chosen_group(&self) -> Option<GroupRow> {
        let mut rows = self.split(self.study.selected)?.rows;
        let chosen = self.choices.answer(Topic::SelectedGroup, "");
        Some(rows.swap_remove(rows.iter().position(|row| Some(row.name.as_str()) == chosen).unwrap_or(0)))
    }

    /// What the tests of a difference found.
    pub fn split_lead(&self, split: &Split) -> Rich {
        let (text, terms) = (self.speaker.language.file(), self.terms());
        let sentence = |((p_value, is_approximate), &term): (&(Figure, bool), _)| {
            let p_value = p_value.value.and_then(Value::number);
            let template = match p_value {
                None => text.groups_untestable,
                Some(p_value) if self.is_significant(p_value) => text.groups_differ,
                Some(_) => text.groups_not_shown_to_differ,
            };
            let relation = p_value.map(|p_value| self.speaker.notation.relation(p_value)).unwrap_or_default();
            let values = [
                ("name", self.name(split.test)),
                ("rate", &self.speaker.name(term).to_lowercase()),
                ("column", self.group_column()),
                ("p", &relation),
                ("approximate", if *is_approximate { text.approximate } else { "" }),
            ];
            fill(template, &values)
        };
        split.differences.iter().zip(&terms).map(sentence).fold(Rich::default(), Rich::then)
    }

    /// The differences that were found among all the tests, in one sentence for a paper.
    pub fn groups_summary(&self, splits: &[Split]) -> String {
        let (text, terms, mut found) = (self.speaker.language.file(), self.terms(), Vec::new());
        for split in splits {
            for ((figure, is_approximate), &term) in split.differences.iter().zip(&terms) {
                let Some(p_value) =
                    figure.value.and_then(Value::number).filter(|&p_value| self.is_significant(p_value))
                else {
                    continue;
                };
                let relation =
                    self.speaker.notation.relation(p_value) + if *is_approximate { text.approximate } else { "" };
                let Some([(lowest, low), (highest, high)]) = split.extremes(term) else { continue };
                let values = [
                    ("lowest", lowest),
                    ("low", &low.text(&self.speaker)),
                    ("highest", highest),
                    ("high", &high.text(&self.speaker)),
                    ("name", &self.name_within(split.test)),
                    ("rate", &self.speaker.name(term).to_lowercase()),
                    ("p", &relation),
                ];
                found.push(fill(text.group_clause, &values).plain());
            }
        }
        let said = crate::export::prose::listed(&found, self.speaker.language.share());
        let template = if found.is_empty() { text.no_group_clauses } else { text.group_clauses };
        self.about_groups(template, &said)
    }

    /// Fills in the column of groups and the two rates that are compared across them.
    pub fn about_groups(&self, template: &'static str, clauses: &str) -> String {
        let rates: Vec<String> = self.terms().iter().map(|&term| self.speaker.name(term).to_lowercase()).collect();
        let values =
            [("column", self.group_column()), ("first", &rates[0]), ("second", &rates[1]), ("clauses", clauses)];
        fill(template, &values).plain()
    }

    pub fn is_significant(&self, p_value: f64) -> bool {
        self.confidence.is_some_and(|confidence| p_value < 1.0 - confidence.level())
    }

    /// Accounts for the cases that are in the whole file's row and in no other.
    pub fn ungrouped(&self) -> Option<Rich> {
        let rows = Some(self.study.groups.as_ref()?.ungrouped).filter(|&rows| rows > 0)?;
        Some(fill(
            self.speaker.language.file().ungrouped,
            &[("n", &format::count(rows)), ("column", self.group_column())],
        ))
    }

    /// Why any figure of a group is undefined.
    pub fn split_notes(&self, split: &Split) -> Vec<String> {
        let text = self.speaker.language.file();
        let of_row = |row: &GroupRow| {
            let [tp, fp, missed, tn] = row.counts;
            let sides = self.study.sides.as_ref()?;
            let lacked = [tp + missed, fp + tn].iter().position(|&cases| cases == 0);
            let undefined = row.figures.iter().find(|figure| matches!(figure.value, Some(Value::Undefined(_))))?;
            let (name, why) = (self.speaker.name(undefined.selection.term), undefined.detail(&self.speaker)?);
            Some(match lacked {
                Some(side) => fill(text.group_lacks, &[("group", &row.name), ("class", &sides[side])]).plain(),
                None => fill(text.undefined_in_group, &[("group", &row.name), ("name", name), ("why", &why)]).plain(),
            })
        };
        split.rows.iter().filter_map(of_row).collect()
    }

    /// The two rates, and before them the area of a score.
    fn panels(&self, split: &Split) -> Vec<forest::Panel> {
        let all = &split.rows[split.rows.len() - 1].figures;
        let has_area = all[0].selection.term == Concept::Auc.into();
        let panel = |place: usize| {
            let row = |row: &GroupRow| forest::Row {
                name: row.name.clone(),
                estimate: row.figures[place].value.and_then(Value::number),
                limits: row.figures[place].interval.map(|interval| [interval.low, interval.high]),
                figures: figures::with_limits(&row.figures[place], &self.speaker),
            };
            forest::Panel {
                heading: self.heading(all[place].selection.term),
                is_percent: all[place].unit == Unit::Rate,
                rows: split.rows.iter().map(row).collect(),
            }
        };
        let first = usize::from(has_area && self.speaker.voice == Voice::Agreement);
        (first..2 + usize::from(has_area)).map(panel).collect()
    }

    pub fn forest(&self, split: &Split) -> Picture {
        let values = [("name", self.name(split.test)), ("column", self.group_column()), ("level", &self.level())];
        forest::picture(&self.panels(split), fill(self.speaker.language.file().forest_pictured, &values).plain())
    }

    /// The two rates of each of these tests, side by side.
    pub fn forest_of_tests(&self, splits: &[Split]) -> Picture {
        let band = |split: &Split| {
            let mut panels = self.panels(split);
            (self.name(split.test), panels.split_off(panels.len() - 2))
        };
        forest::side_by_side(&splits.iter().map(band).collect::<Vec<_>>())
    }
}
