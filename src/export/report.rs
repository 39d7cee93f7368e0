//! What a screen has to export, in the current language and in no particular format.

use super::{document::Grid, prose, svg::Drawing};
use crate::{
    explain::{Figure, Speaker},
    link::{Key, Link, form::Form, keys::BETA},
    stats::{interval::Confidence, matrix::Matrix, metric::Metric, table::Table, value::Value},
    text::{
        Concept, Rich, Term,
        en::share::ShareText,
        fill,
        format::{self, Notation},
    },
};
use std::rc::Rc;

/// How much a format has room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// One printed page.
    Page,
    /// Tables in a document: the figures that are unfolded on screen.
    Document,
    /// A file of data: everything.
    Data,
    /// A paragraph for a paper.
    Sentence,
}

impl Extent {
    /// What goes into a paper is rounded as journals ask.
    pub fn notation(self, link: &Link) -> Notation {
        match self {
            Extent::Page | Extent::Data => Notation::Page,
            Extent::Document | Extent::Sentence => {
                let alpha = Form::new(link).confidence().map_or(0.05, |confidence| 1.0 - confidence.level());
                Notation::Manuscript { alpha }
            }
        }
    }

    /// The most classes whose counts are given, and the most whose figures are.
    pub fn most_classes(self) -> [usize; 2] {
        match self {
            Extent::Page => [12, 40],
            Extent::Document | Extent::Sentence => [100, 100],
            Extent::Data => [usize::MAX; 2],
        }
    }
}

/// What a statement, a table or a picture is about. A manuscript takes the themes in this order, with a paragraph for
/// each that cites its tables and pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Who was studied, and their counts.
    Cases,
    Accuracy,
    Acceptance,
    Comparison,
    /// The sensitivities and specificities of two tests.
    PairedRates,
    Combination,
    Groups,
    /// Tables that no statement sums up.
    Details,
}

impl Theme {
    pub const ALL: [Theme; 8] = {
        use Theme::*;
        [Cases, Accuracy, Acceptance, Comparison, PairedRates, Combination, Groups, Details]
    };
}

/// A figure of a manuscript.
pub struct Illustration {
    pub theme: Theme,
    pub caption: String,
    pub drawing: Drawing,
}

pub enum Counts {
    /// The test in rows and the truth in columns. `imagined` people illustrate rates, and are not data.
    Table { table: Table, imagined: bool },
    /// The labels are distinct.
    Matrix { matrix: Rc<Matrix>, labels: Vec<String>, axes: Axes, positive: Option<usize> },
}

pub enum Axes {
    RowsActual,
    /// Rows were only taken to be actual.
    Assumed,
    /// The axes are two columns of cases, and which is the truth was assumed.
    AssumedColumns,
    /// Neither is the truth. The names of the rows' rater and of the columns'.
    Raters([String; 2]),
}

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub figure: Figure,
    /// The value as it is written.
    pub text: String,
}

#[derive(Clone)]
pub struct Section {
    pub heading: String,
    pub entries: Vec<Entry>,
}

/// A table that a screen lays out itself.
pub struct OwnTable {
    pub theme: Theme,
    pub grid: Grid,
    pub notes: Vec<String>,
    /// Those in its cells, whose intervals the methods must name.
    pub figures: Vec<Figure>,
}

impl OwnTable {
    pub fn new(theme: Theme, grid: Grid) -> OwnTable {
        OwnTable { theme, grid, notes: Vec::new(), figures: Vec::new() }
    }
}

/// What the input is, where a reader could take it for something else.
pub enum Warning {
    /// Every field still holds an example's value.
    AllExamples,
    /// The names of the fields that still do.
    SomeExamples(Vec<String>),
    /// A gallery example's name, lesson and source.
    Credit(Rich),
    /// Which column of a table of bands has the condition was assumed.
    BandColumnsAssumed,
    /// One that only its screen can word. It is passed on, and never looked into.
    OfScreen(Rich),
}

impl Warning {
    fn worded(&self, text: &ShareText) -> String {
        match self {
            Warning::AllExamples => text.all_examples.into(),
            Warning::SomeExamples(names) => {
                fill(text.some_examples, &[("fields", &prose::listed(names, text))]).plain()
            }
            Warning::BandColumnsAssumed => text.columns_assumed.into(),
            Warning::Credit(said) | Warning::OfScreen(said) => said.plain(),
        }
    }
}

pub struct Report {
    /// The screen's id in links.
    pub screen: &'static str,
    /// Whether the counts and the figures by class need the whole width of a page.
    pub is_wide: bool,
    pub speaker: Speaker,
    pub extent: Extent,
    /// The name of the file that the cases came from.
    pub source: Option<String>,
    pub counts: Option<Counts>,
    /// The matrix behind a 2×2 table. JSON gives it in place of the four cells, which would lose the classes' names.
    pub named_counts: Option<Counts>,
    /// The two columns and two rows of a 2×2 table, where its classes have names.
    pub headings: Option<[String; 4]>,
    /// Each band of a measurement, with its counts of those with the condition and without.
    pub bands: Vec<(String, [u64; 2])>,
    /// The numbers set on the screen, other than counts, by their keys in a link. Rates are fractions.
    pub settings: Vec<(Key, f64)>,
    /// `None` where there are no real counts to give intervals.
    pub confidence: Option<Confidence>,
    /// Tables that the screen lays out itself, in any order. Files of data use `sections` instead.
    pub tables: Vec<OwnTable>,
    pub illustrations: Vec<Illustration>,
    /// Of the tables of `counts` and `bands`, and of those of `sections` and `classes`.
    pub themes: [Theme; 2],
    /// Of the table of `sections`, where that is not the accuracy or the agreement of one test.
    pub caption: Option<String>,
    pub sections: Vec<Section>,
    /// A row of figures for each class, then for each average.
    pub classes: Vec<Section>,
    /// How the results paragraph begins.
    pub opening: String,
    /// What a reader must know before the figures. Tables carry this too.
    pub setup: Option<String>,
    /// The figures that it then states, a sentence for each section. A heading is how its sentence begins,
    /// or all of it where there are no figures.
    pub stated: Vec<(Theme, Section)>,
    /// What the methods say apart from intervals and tests.
    pub method: String,
    /// Pictures carry these too.
    pub warnings: Vec<Warning>,
    /// How to read the figures.
    pub notes: Vec<String>,
    /// Says what was left out.
    pub omitted: Option<String>,
    /// The keys of the fields that still hold an example's value.
    pub examples: Vec<Key>,
}

// The figures that are named after a test, and whose value is its p-value.
pub(super) const MCNEMAR_TEST: Term = Term::Metric(Metric::McNemarP);
pub(super) const NO_INFORMATION_TEST: Term = Term::Concept(Concept::NoInformationP);

pub fn is_p_value(figure: &Figure) -> bool {
    [MCNEMAR_TEST, NO_INFORMATION_TEST].contains(&figure.selection.term)
        && matches!(figure.value, Some(Value::Finite(_)))
}

impl Report {
    pub fn new(link: &Link, mut speaker: Speaker, extent: Extent) -> Report {
        speaker.notation = extent.notation(link);
        Report {
            screen: link.screen.id,
            is_wide: false,
            speaker,
            extent,
            source: None,
            counts: None,
            named_counts: None,
            headings: None,
            bands: Vec::new(),
            settings: Vec::new(),
            confidence: None,
            tables: Vec::new(),
            illustrations: Vec::new(),
            themes: [Theme::Cases, Theme::Accuracy],
            caption: None,
            sections: Vec::new(),
            classes: Vec::new(),
            opening: String::new(),
            setup: None,
            stated: Vec::new(),
            method: String::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
            omitted: None,
            examples: Vec::new(),
        }
    }

    pub fn text(&self) -> &'static ShareText {
        self.speaker.language.share()
    }

    /// Adds a figure, which is drawn only for a document.
    pub fn illustrate<D: Into<Drawing>>(
        &mut self,
        theme: Theme,
        caption: &'static str,
        draw: impl FnOnce() -> Option<D>,
    ) {
        if let Some(drawing) = (self.extent == Extent::Document).then(draw).flatten() {
            let caption = self.speaker.say(caption, &[("level", &self.level())]).plain();
            self.illustrations.push(Illustration { theme, caption, drawing: drawing.into() });
        }
    }

    /// Makes details of the tables and figures so far, when they are of only one test among several.
    pub fn set_aside(&mut self) {
        self.themes = [Theme::Details; 2];
        self.tables.iter_mut().for_each(|table| table.theme = Theme::Details);
        self.illustrations.iter_mut().for_each(|illustration| illustration.theme = Theme::Details);
    }

    /// `95%`.
    pub fn level(&self) -> String {
        self.confidence.map(|confidence| format::short_percent(confidence.level())).unwrap_or_default()
    }

    /// `95% CI`.
    pub fn interval_name(&self) -> String {
        fill(self.text().interval, &[("level", &self.level())]).plain()
    }

    /// The value as it is written, but a p-value is called one.
    pub fn shown(&self, figure: &Figure) -> String {
        match figure.value {
            Some(Value::Finite(p)) if is_p_value(figure) => self.speaker.p_value(p),
            _ => figure.text(&self.speaker),
        }
    }

    /// The figures under their usual names.
    pub fn section(&self, heading: String, figures: &[Figure]) -> Section {
        let entry = |figure: &Figure| {
            let mut name = self.speaker.name(figure.selection.term).to_owned();
            if let Some((_, beta)) = self.settings.iter().find(|(key, _)| *key == BETA)
                && figure.selection.term == Metric::FBeta.into()
            {
                name = fill(self.text().with_beta, &[("name", &name), ("beta", &format::short(*beta, 10))]).plain();
            }
            Entry { name, figure: figure.clone(), text: self.shown(figure) }
        };
        Section { heading, entries: figures.iter().map(entry).collect() }
    }

    pub fn add_section(&mut self, heading: String, figures: &[Figure]) {
        self.sections.push(self.section(heading, figures));
    }

    /// Adds a warning in the screen's own words.
    pub fn warn(&mut self, warning: impl Into<Rich>) {
        self.warnings.push(Warning::OfScreen(warning.into()));
    }

    pub fn worded_warnings(&self) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.worded(self.text())).collect()
    }

    /// Warns of those `fields`, each a key and a name, that still hold an example's value.
    pub fn mark_examples(&mut self, link: &Link, fields: &[(Key, &str)]) {
        let mut names = Vec::new();
        for &(key, name) in fields.iter().filter(|(key, _)| link.is_example(*key)) {
            self.examples.push(key);
            names.push(name.to_owned());
        }
        if names.len() == fields.len() {
            self.warnings.push(Warning::AllExamples);
        } else if !names.is_empty() {
            self.warnings.push(Warning::SomeExamples(names));
        }
    }

    pub fn add_statement(&mut self, beginning: String, figures: &[Figure]) {
        self.stated.push((Theme::Accuracy, self.section(beginning, figures)));
    }

    /// Adds sentences that are already worded.
    pub fn state(&mut self, theme: Theme, sentences: String) {
        self.stated.push((theme, self.section(sentences, &[])));
    }
}
