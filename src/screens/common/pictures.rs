//! Chooses one of the five pictures of a test, and gives it a screen's numbers.

use super::{classroom::is_presenting, hidden::Hidden};
use crate::{
    chart::{
        area, nomogram, people,
        picture::Picture,
        prevalence::{self, Axis},
        scene::{Crowd, HiddenCounts, Update},
        tree,
    },
    explain::{Selection, Speaker, axis_labels, marked_cells},
    export::{
        report::{Report, Theme},
        svg::Drawing,
    },
    link::{Choice, Link},
    stats::{
        bayes::Prevalence,
        metric::Metric,
        table::{Cell, Cells, Table},
        value::Value,
    },
    text::{Concept, Term, en::pictures::PicturesText, format},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    People,
    Tree,
    Area,
    Prevalence,
    Nomogram,
}

/// How the people of a picture are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Truth,
    Result,
}

options!(PictureKind { People = "people", Tree = "tree", Area = "area", Prevalence = "prevalence", Nomogram = "nomogram" });
options!(Grouping { Truth = "truth", Result = "result" });
options!(Axis { Linear = "linear", Log = "log" });

pub const PICTURE: Choice<PictureKind> = Choice::new("picture");
pub const GROUP: Choice<Grouping> = Choice::new("group");
pub const AXIS: Choice<Axis> = Choice::new("axis");

impl PictureKind {
    /// The kinds on offer. The last two give the probability of the condition, which a comparator cannot.
    pub fn offered(link: &Link) -> &'static [PictureKind] {
        &PICTURE.variants()[..if link.is_agreement() { 3 } else { 5 }]
    }

    pub fn name(self, text: &PicturesText) -> &'static str {
        match self {
            PictureKind::People => text.people,
            PictureKind::Tree => text.tree,
            PictureKind::Area => text.area,
            PictureKind::Prevalence => text.prevalence,
            PictureKind::Nomogram => text.nomogram,
        }
    }

    pub fn chosen(link: &Link) -> PictureKind {
        link.choice(PICTURE).filter(|kind| PictureKind::offered(link).contains(kind)).unwrap_or(PictureKind::People)
    }
}

/// A selection that marks nothing in a picture.
pub fn unmarked() -> Selection {
    Selection::whole(Concept::Threshold)
}

/// What a screen knows that a picture can show.
pub struct Subject<'a> {
    pub link: &'a Link,
    pub speaker: &'a Speaker,
    pub selection: Selection,
    pub table: Option<Table>,
    /// The prevalence that an imagined table was made for.
    pub imagined: Option<Prevalence>,
    pub before: Option<Prevalence>,
    /// What the screen calls the probability before the test.
    pub before_name: Term,
    pub ratios: [Option<Value>; 2],
}

impl Subject<'_> {
    pub fn axis(&self) -> Axis {
        self.link.choice(AXIS).unwrap_or_else(|| Axis::suiting(self.before.map_or(0.5, Prevalence::fraction)))
    }

    /// Unless the user chose, people are grouped so that the selected figure's denominator stays in one piece.
    pub fn groups_by_result(&self) -> bool {
        let follows = matches!(marked_cells(self.selection.term).1, Cells::POSITIVE | Cells::NEGATIVE);
        self.link.choice(GROUP).map_or(follows, |group| group == Grouping::Result)
    }

    /// `None` while the input that it needs is missing or invalid.
    pub fn picture(&self, hidden: HiddenCounts) -> Option<Picture> {
        match PictureKind::chosen(self.link) {
            PictureKind::People => self.of_crowd(hidden, &|crowd| people::picture(crowd, self.groups_by_result())),
            PictureKind::Tree => self.of_crowd(hidden, &tree::picture),
            PictureKind::Area => self.of_crowd(hidden, &area::picture),
            PictureKind::Prevalence => Some(prevalence::picture(&self.update(hidden)?, self.axis())),
            PictureKind::Nomogram => Some(nomogram::picture(&self.update(hidden)?)),
        }
    }

    /// The picture with nothing hidden, for an export.
    pub fn drawings(&self) -> Vec<Drawing> {
        self.picture(HiddenCounts::None).into_iter().map(Drawing::from).collect()
    }

    /// Adds the picture to a report, with no figure marked.
    pub fn illustrate(self, report: &mut Report) {
        let text = self.speaker.language.pictures();
        let (theme, caption) = match PictureKind::chosen(self.link) {
            PictureKind::People => (Theme::Cases, text.people_caption),
            PictureKind::Tree => (Theme::Cases, text.tree_caption),
            PictureKind::Area => (Theme::Cases, text.area_caption),
            PictureKind::Prevalence => (Theme::Accuracy, text.prevalence_caption),
            PictureKind::Nomogram => (Theme::Accuracy, text.nomogram_caption),
        };
        report.illustrate(theme, caption, || Subject { selection: unmarked(), ..self }.picture(HiddenCounts::None));
    }

    fn of_crowd(&self, hidden: HiddenCounts, draw: &dyn Fn(&Crowd) -> Picture) -> Option<Picture> {
        let (speaker, term, text) = (self.speaker, self.selection.term, self.speaker.language.pictures());
        let table = self.table.filter(|table| table.total() > 0)?;
        let unmarked =
            (hidden != HiddenCounts::None && Hidden::read(self.link).spoiled_by(term)) || hidden == HiddenCounts::All;
        let marked =
            if unmarked || !term.suits(self.link.is_agreement()) { Default::default() } else { marked_cells(term) };
        // In Present the real counts stand beside the picture, and the class works from them.
        let is_on_show = self.imagined.is_none() && is_presenting(self.link);
        let crowd = Crowd {
            language: speaker.language,
            names: Cell::ALL.map(|cell| speaker.cell(cell).0),
            symbols: Cell::ALL.map(|cell| speaker.symbol(cell)),
            table,
            headings: axis_labels(&speaker.with_short_names()),
            marked,
            hidden: if is_on_show { HiddenCounts::None } else { hidden },
        };
        let mut picture = draw(&crowd);
        let counted = |cells: Cells| {
            if cells.iter().any(|cell| crowd.is_hidden(cell.into())) { "?".into() } else { crowd.count(cells) }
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

    fn update(&self, hidden: HiddenCounts) -> Option<Update> {
        let [positive, negative] = self.ratios.map(|ratio| ratio?.number());
        positive.or(negative)?;
        let marked = match self.selection.term.metric() {
            Some(Metric::Ppv | Metric::FalseDiscoveryRate | Metric::LrPositive) => Some(0),
            Some(Metric::Npv | Metric::FalseOmissionRate | Metric::LrNegative) => Some(1),
            _ => None,
        };
        let language = self.speaker.language;
        Some(Update {
            language,
            title: self.speaker.say(language.pictures().chance_after, &[]).plain(),
            before: self.before?,
            name: self.speaker.name(self.before_name),
            ratios: [
                positive.filter(|_| matches!(hidden, HiddenCounts::None | HiddenCounts::Group(Cells::NEGATIVE))),
                negative.filter(|_| hidden == HiddenCounts::None),
            ],
            hidden,
            marked,
        })
    }
}
