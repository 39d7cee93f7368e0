//! The definitions of the figures that are not the selected test's own: those of pairs, groups and the combination.

use super::{
    selected::{TestReport, explain},
    several::Several,
};
use crate::{
    explain::{
        Definition, Figure, Scope, Selection,
        table::{Numbers, define},
    },
    link::Link,
    stats::table::Table,
    text::{Concept, Rich, fill},
};

impl Several<'_> {
    pub fn definition(&self, link: &Link, report: &TestReport) -> Definition {
        let own = Selection::read(link).and_then(|selection| match selection.scope {
            Scope::Group => self.of_group(selection, report),
            Scope::Groups => self.across_groups(selection, report),
            Scope::Combined => self.of_combination(selection, report),
            _ => self.of_comparison(link, report),
        });
        own.unwrap_or_else(|| report.definition())
    }

    fn explained(&self, figure: &Figure, about: &str, report: &TestReport) -> Definition {
        let mut definition = Definition::new(figure.selection, &self.speaker);
        explain(&mut definition, figure, self.speaker.wording(figure.selection.term).meaning, report);
        Definition { about: Some(Rich::verbatim(about)), ..definition }
    }

    fn of_group(&self, selection: Selection, report: &TestReport) -> Option<Definition> {
        let row = self.chosen_group()?;
        let about = [self.name(self.study.selected), &row.name].join(" · ");
        let figure = row.figures.iter().find(|figure| figure.selection == selection)?;
        if selection.term == Concept::Auc.into() {
            return Some(self.explained(figure, &about, report));
        }
        let numbers = Numbers { table: Table::try_from(row.counts).ok(), ..report.numbers };
        Some(Definition { about: Some(Rich::verbatim(&about)), ..define(selection, &report.speaker, numbers) })
    }

    fn across_groups(&self, selection: Selection, report: &TestReport) -> Option<Definition> {
        let split = self.split(self.study.selected)?;
        let (figure, _) = split.differences.iter().find(|(figure, _)| figure.selection == selection)?;
        Some(self.explained(figure, self.name(split.test), report))
    }

    /// A coefficient's definition gives it for each marker.
    fn of_combination(&self, selection: Selection, report: &TestReport) -> Option<Definition> {
        if let Some(area) = self.combined_areas()?.iter().find(|area| area.selection == selection) {
            return Some(self.explained(area, self.name(self.study.tests.len() - 1), report));
        }
        let mut definition = Definition::new(selection, &self.speaker);
        for row in self.term_rows() {
            let value = row.figures.iter().find(|figure| figure.selection == selection)?.text(&self.speaker);
            let meaning = self.speaker.say(self.speaker.wording(selection.term).meaning, &[("value", &value)]);
            definition.meaning.push(fill(self.speaker.language.file().of_marker, &[("name", &row.name)]).then(meaning));
        }
        Some(definition)
    }
}
