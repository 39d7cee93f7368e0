//! Chooses the picture of `table` or `rates`, and gives it the screen's numbers.

use super::{
    rates::RatesReport,
    table::{TableReport, axis_labels, marked_cells},
};
use crate::{
    chart::{
        area, nomogram, people,
        picture::Picture,
        prevalence::{self, Axis},
        scene::{Crowd, Update},
        tree,
    },
    glossary::{Concept, Scope, Selection, Speaker, Term},
    state::{
        State,
        classroom::{Hidden, Kind, Veil, presented_as},
        link::{Link, Route},
        rates::percent_field,
    },
    stats::{
        bayes::{Prevalence, Rates},
        metric::Metric,
        table::{Cells, Table},
        value::Value,
    },
    text::format,
};

/// What either screen knows that a picture can show.
pub struct Subject<'a> {
    link: &'a Link,
    speaker: &'a Speaker,
    selection: Selection,
    table: Option<Table>,
    /// The prevalence that an imagined table was made for.
    imagined: Option<Prevalence>,
    before: Option<Prevalence>,
    ratios: [Option<Value>; 2],
}

impl<'a> Subject<'a> {
    pub fn of_table(report: &'a TableReport) -> Subject<'a> {
        let (input, link) = (&report.input, report.input.form.link);
        let value = |metric| input.table.map(|table| table.value(metric));
        let number = |metric| value(metric)?.number();
        let at_prevalence = report.selection.scope == Scope::Prevalence && !input.agreement;
        let imagined = || {
            let rates = Rates { sensitivity: number(Metric::Sensitivity)?, specificity: number(Metric::Specificity)? };
            Some(rates.population(input.prevalence?, rates.natural_size(input.prevalence?)))
        };
        let own = || Prevalence::new(number(Metric::Prevalence)?).filter(|_| link.text("prevalence").trim().is_empty());
        Subject {
            link,
            speaker: &report.speaker,
            selection: report.selection,
            table: if at_prevalence { imagined() } else { input.table },
            imagined: input.prevalence.filter(|_| at_prevalence),
            before: input.prevalence.or_else(own),
            ratios: [Metric::LrPositive, Metric::LrNegative].map(value),
        }
    }

    pub fn of_rates(report: &'a RatesReport) -> Subject<'a> {
        let input = &report.input;
        Subject {
            link: input.form.link,
            speaker: &report.speaker,
            selection: report.selection,
            table: report.population(),
            imagined: input.pre_test,
            before: input.pre_test,
            ratios: input.ratios,
        }
    }

    pub fn axis(&self) -> Axis {
        Axis::chosen(self.link.text("axis"), self.before.map_or(0.5, Prevalence::fraction))
    }

    /// Unless the user chose, people are grouped so that the selected figure's denominator stays in one piece.
    pub fn groups_by_result(&self) -> bool {
        let follows = matches!(marked_cells(self.selection.term).1, Cells::POSITIVE | Cells::NEGATIVE);
        self.link.get("group").map_or(follows, |group| group == "result")
    }

    /// `None` while the input that it needs is missing or invalid.
    pub fn picture(&self, veil: Veil) -> Option<Picture> {
        match Kind::chosen(self.link) {
            Kind::People => self.of_crowd(veil, &|crowd| people::picture(crowd, self.groups_by_result())),
            Kind::Tree => self.of_crowd(veil, &tree::picture),
            Kind::Area => self.of_crowd(veil, &area::picture),
            Kind::Prevalence => Some(prevalence::picture(&self.update(veil)?, self.axis())),
            Kind::Nomogram => Some(nomogram::picture(&self.update(veil)?)),
        }
    }

    fn of_crowd(&self, veil: Veil, draw: &dyn Fn(&Crowd) -> Picture) -> Option<Picture> {
        let (speaker, term, text) = (self.speaker, self.selection.term, self.speaker.language.pictures());
        let table = self.table.filter(|table| table.total() > 0)?;
        let unmarked = (veil != Veil::None && Hidden::read(self.link).spoiled_by(term)) || veil == Veil::All;
        let marked =
            if unmarked || !term.suits(self.link.is_agreement()) { Default::default() } else { marked_cells(term) };
        let crowd = Crowd { speaker, table, headings: axis_labels(&speaker.with_short_names()), marked, veil };
        let mut picture = draw(&crowd);
        let counted = |cells: Cells| {
            if cells.iter().any(|cell| crowd.is_veiled(cell.into())) { "?".into() } else { crowd.count(cells) }
        };
        let note = |template, values: &[(&str, &str)]| speaker.say(template, values).plain();
        // The line is kept even when empty, so that selecting a figure does not move what is below.
        picture.add_note(match marked {
            (part, whole) if part != Cells::NONE && part != whole => note(
                text.marked,
                &[("name", speaker.short_name(term)), ("part", &counted(part)), ("whole", &counted(whole))],
            ),
            _ => String::new(),
        });
        if let Some(prevalence) = self.imagined {
            let values = [("n", &*crowd.count(Cells::ALL)), ("prevalence", &format::percent(prevalence.fraction()))];
            picture.add_note(note(text.imagined, &values));
        }
        Some(picture)
    }

    fn update(&self, veil: Veil) -> Option<Update<'a>> {
        let [positive, negative] = self.ratios.map(|ratio| ratio?.number());
        positive.or(negative)?;
        let marked = match self.selection.term.metric() {
            Some(Metric::Ppv | Metric::FalseDiscoveryRate | Metric::LrPositive) => Some(0),
            Some(Metric::Npv | Metric::FalseOmissionRate | Metric::LrNegative) => Some(1),
            _ => None,
        };
        let name: Term = if self.link.route == Route::Rates {
            Concept::PreTestProbability.into()
        } else {
            Metric::Prevalence.into()
        };
        Some(Update {
            speaker: self.speaker,
            before: self.before?,
            name: self.speaker.name(name),
            ratios: [
                positive.filter(|_| matches!(veil, Veil::None | Veil::Group(Cells::NEGATIVE))),
                negative.filter(|_| veil == Veil::None),
            ],
            veil,
            marked,
        })
    }
}

/// `link` after its picture's slider was moved to `position`. The axis is fixed, so that it cannot flip mid-drag.
pub fn dragged(link: &Link, axis: Axis, position: f64) -> Link {
    let (probability, link) = match Kind::chosen(link) {
        Kind::Nomogram => (nomogram::probability(position), link.clone()),
        _ => (axis.probability(position), link.clone().with(&[("axis", Axis::IDS[axis as usize])])),
    };
    let mut link = link.without(&["one_in", "carried"]).with(&[("prevalence", &percent_field(probability, 3))]);
    // A figure that depends on the prevalence is from now on the one at the prevalence dragged to.
    Selection::read(&link).into_iter().for_each(|old| presented_as(&link, old.term).write_to(&mut link));
    link
}

/// The picture on show, with nothing veiled.
pub fn current(state: &State) -> Option<Picture> {
    match state.link.route {
        Route::Table => Subject::of_table(&TableReport::new(&state.link, state.language())).picture(Veil::None),
        Route::Rates => Subject::of_rates(&RatesReport::new(&state.link, state.language())).picture(Veil::None),
        _ => None,
    }
}
