//! The figures, sentences and remarks of a 2×2 table.

use super::{
    CLASSROOM, TableAction,
    input::TableInput,
    paste::{CellPaste, Landing},
    words::en::TableText,
};
use crate::{
    explain::{
        Definition, Figure, Group, Scope, Selection, Speaker, Tone, Voice,
        agreement::{Agreement, is_paradoxical},
        figure,
        table::{Numbers, define, define_at, describe, unworked},
    },
    input::paste::Note,
    link::{
        Link,
        keys::{CONDITION, PREVALENCE, TP, cell_key},
    },
    screens::{
        Action, Message,
        common::{classroom::is_presenting, hidden::Hidden, messages::leftovers, pictures::Subject},
    },
    stats::{
        bayes::{Prevalence, Rates},
        metric::{
            Metric::{self, *},
            Unit,
        },
        table::{Cell, Cells, Table},
    },
    text::{Concept, Language, Rich, Term, format},
};

/// Metrics, and the phrase that heads them.
type MetricGroup = (fn(&TableText) -> &'static str, &'static [Metric]);

/// The groups that every export has.
const FRONT: [MetricGroup; 5] = [
    (|text| text.among_with, &[Sensitivity, FalseNegativeRate]),
    (|text| text.among_without, &[Specificity, FalsePositiveRate]),
    (|text| text.given_result, &[Ppv, Npv]),
    (|text| text.ratios, &[LrPositive, LrNegative]),
    (|text| text.overall, &[Accuracy, YoudenJ, Kappa, FBeta]),
];
/// The groups that are folded away. The empty one takes every metric of the catalogue that no other names.
const FOLDED: [MetricGroup; 4] = [
    (|text| text.frequency, &[Prevalence, ApparentPrevalence]),
    (|text| text.errors, &[ErrorRate, FalseDiscoveryRate, FalseOmissionRate, McNemarP]),
    (|text| text.other_summaries, &[]),
    (|text| text.machine_learning, &[F1, Jaccard, GMean, FowlkesMallows]),
];
/// The large figures of the overview, each with the error rate that is 100% less it.
const TILES: [(Metric, Option<Metric>); 4] =
    [(Sensitivity, Some(FalseNegativeRate)), (Specificity, Some(FalsePositiveRate)), (Ppv, None), (Npv, None)];
const LINES: [Metric; 4] = [Accuracy, LrPositive, LrNegative, FBeta];
/// What the groups in front have and the overview lacks.
const BEYOND_OVERVIEW: MetricGroup = (|text| text.overall, &[YoudenJ, Kappa]);
const AGREEMENT: [&[Term]; 2] = [
    &[
        Term::Concept(Concept::PositiveAgreement),
        Term::Concept(Concept::NegativeAgreement),
        Term::Concept(Concept::OverallAgreement),
    ],
    &[Term::Metric(Kappa), Term::Metric(McNemarP)],
];
const AT_PREVALENCE: [Metric; 4] = [Ppv, Npv, FalseOmissionRate, Accuracy];

/// With fewer people than this, the 95% interval of a rate near one half is more than 40 points wide.
const SMALL_GROUP: u64 = 20;

fn is_among(metric: Metric, groups: &[MetricGroup]) -> bool {
    groups.iter().any(|(_, metrics)| metrics.contains(&metric))
}

/// The figures that a screen leads with.
pub struct Overview {
    pub tiles: [(Figure, Option<Figure>); 4],
    pub lines: [Figure; 4],
}

pub struct TableReport<'a> {
    pub input: TableInput<'a>,
    pub speaker: Speaker,
    pub numbers: Numbers,
    pub selection: Selection,
}

impl TableReport<'_> {
    pub fn new(link: &Link, language: Language) -> TableReport<'_> {
        let input = TableInput::read(link);
        let (voice, first): (_, Term) = if input.agreement {
            (Voice::Agreement, Concept::PositiveAgreement.into())
        } else {
            (Voice::Clinical, Sensitivity.into())
        };
        TableReport {
            speaker: Speaker::new(language, voice, link),
            numbers: Numbers { table: input.table, beta: input.beta, confidence: input.confidence },
            selection: Selection::read(link).unwrap_or(Selection::whole(first)),
            input,
        }
    }

    fn group(&self, heading: &'static str, terms: &mut dyn Iterator<Item = Term>) -> Group {
        let figures = terms.filter_map(|term| Some(figure(Selection::whole(term), term.metric()?, self.numbers)));
        Group { heading: self.speaker.say(heading, &[]), figures: figures.collect() }
    }

    fn metric_group(&self, heading: &'static str, metrics: &[Metric]) -> Group {
        self.group(heading, &mut metrics.iter().map(|&metric| metric.into()))
    }

    pub fn front(&self) -> Vec<Group> {
        let text = self.speaker.language.table();
        if self.input.agreement {
            let groups = [text.agreement_with, text.beyond_chance].into_iter().zip(AGREEMENT);
            return groups.map(|(heading, terms)| self.group(heading, &mut terms.iter().copied())).collect();
        }
        FRONT.map(|(heading, metrics)| self.metric_group(heading(text), metrics)).into()
    }

    pub fn agreement(&self) -> Agreement {
        Agreement::of_table(self.input.table, self.input.confidence)
    }

    pub fn overview(&self) -> Overview {
        let of = |metric: Metric| figure(Selection::whole(metric), metric, self.numbers);
        Overview { tiles: TILES.map(|(main, rest)| (of(main), rest.map(of))), lines: LINES.map(of) }
    }

    /// The groups in front, less the figures of the overview.
    pub fn beyond_the_overview(&self) -> Group {
        let (heading, metrics) = BEYOND_OVERVIEW;
        self.metric_group(heading(self.speaker.language.table()), metrics)
    }

    /// Whether the figure is not in the overview.
    pub fn is_folded(&self, selection: Selection) -> bool {
        let is_folded = |metric| !is_among(metric, &FRONT) || is_among(metric, &[BEYOND_OVERVIEW]);
        matches!(selection, Selection { term: Term::Metric(metric), scope: Scope::Whole } if is_folded(metric))
    }

    /// The term whose cells to mark: the one selected, if these counts are what it is worked on.
    pub fn marked(&self) -> Option<Term> {
        let Selection { term, scope } = self.selection;
        (scope == Scope::Whole && !(self.input.agreement && term.needs_truth())).then_some(term)
    }

    pub fn folded(&self) -> Vec<Group> {
        if self.input.agreement {
            return Vec::new();
        }
        let text = self.speaker.language.table();
        let is_unplaced = |&metric: &Metric| !is_among(metric, &FRONT) && !is_among(metric, &FOLDED);
        let others: Vec<Metric> = Metric::ALL.iter().copied().filter(is_unplaced).collect();
        FOLDED
            .map(|(heading, metrics)| {
                self.metric_group(heading(text), if metrics.is_empty() { &others } else { metrics })
            })
            .into()
    }

    /// The figures at the prevalence that the user gave.
    pub fn at_prevalence(&self) -> Group {
        let (text, given) = (self.speaker.language.table(), self.input.table.zip(self.input.prevalence));
        let figure = |metric: Metric| Figure {
            interval: given
                .and_then(|(table, prevalence)| table.interval_at(metric, prevalence, self.input.confidence?)),
            ..Figure::new(
                Selection::new(metric, Scope::Prevalence),
                Unit::Rate,
                given.and_then(|(table, prevalence)| table.value_at(metric, prevalence)),
            )
        };
        let heading = self.input.prevalence.map_or(text.at_no_prevalence.into(), |prevalence| {
            self.speaker.say(text.at_prevalence, &[("prevalence", &format::short_percent(prevalence.fraction()))])
        });
        Group { heading, figures: AT_PREVALENCE.map(figure).into() }
    }

    /// The caveat that goes beside the table's own predictive values.
    pub fn prevalence_caveat(&self) -> Rich {
        let text = self.speaker.language.table();
        match self.input.table.filter(|table| table.total() > 0) {
            Some(table) => describe(&self.speaker, text.own_prevalence, &table, &[]),
            None => text.any_prevalence.into(),
        }
    }

    pub fn lead(&self) -> Rich {
        let text = self.speaker.language.table();
        let Some(table) = self.input.table else { return text.incomplete.into() };
        let say = |template| describe(&self.speaker, template, &table, &[]);
        let has = |cells: Cells| table.count(cells) > 0;
        if !has(Cells::ALL) {
            text.all_zero.into()
        } else if self.input.agreement {
            let named = !self.input.form.link.text(CONDITION).trim().is_empty();
            say(if named { text.lead_agreement_named } else { text.lead_agreement })
                .then(say(text.lead_agreement_sides))
        } else {
            let groups = match (has(Cells::WITH_CONDITION), has(Cells::WITHOUT_CONDITION)) {
                (true, true) => text.lead,
                (true, false) => text.lead_all_with,
                (false, _) => text.lead_all_without,
            };
            say(groups)
        }
    }

    /// How many positive results are right, at the prevalence that a slide's predictive values are at.
    pub fn positives(&self) -> Rich {
        let (text, input) = (self.speaker.language.table(), &self.input);
        let (table, template) = match (CLASSROOM.is_at_prevalence)(input.form.link) {
            true => (self.imagined(), text.lead_imagined_positives),
            false => (input.table, text.lead_positives),
        };
        let Some(table) = table.filter(|table| table.total() > 0 && !input.agreement) else { return Rich::default() };
        let given = input.prevalence.map(|prevalence| format::short_percent(prevalence.fraction())).unwrap_or_default();
        let template = if table.count(Cells::POSITIVE) > 0 { template } else { text.lead_no_positives };
        describe(&self.speaker, template, &table, &[("given", &given)])
    }

    /// People who take the same test at the user's prevalence.
    fn imagined(&self) -> Option<Table> {
        let (table, prevalence) = self.input.table.zip(self.input.prevalence)?;
        let rates =
            Rates { sensitivity: table.value(Sensitivity).number()?, specificity: table.value(Specificity).number()? };
        Some(rates.population(prevalence, rates.natural_size(prevalence)))
    }

    /// Each figure that can be presented, at the user's prevalence where that matters.
    pub fn on_slide(&self) -> Vec<Figure> {
        let at_prevalence = self.at_prevalence().figures;
        let as_presented = |of_table: Figure| {
            let selection = CLASSROOM.presented_as(self.input.form.link, of_table.selection.term);
            at_prevalence.iter().find(|figure| figure.selection == selection).cloned().unwrap_or(of_table)
        };
        self.front().into_iter().flat_map(|group| group.figures).map(as_presented).collect()
    }

    /// The most important comes first.
    pub fn remarks(&self) -> Vec<Message> {
        let Some(table) = self.input.table else { return Vec::new() };
        let cells = Cell::ALL.map(|cell| (cell_key(cell), self.speaker.cell(cell).0));
        // Other remarks would blame the test for what is only a table half typed.
        match leftovers(self.input.form.link, self.speaker.language, &cells) {
            Some(mixed) => vec![mixed],
            None => self.remarks_on(&table),
        }
    }

    fn remarks_on(&self, table: &Table) -> Vec<Message> {
        let text = self.speaker.language.table();
        let suited =
            |for_gold_standard, in_agreement| if self.input.agreement { in_agreement } else { for_gold_standard };
        let remark = |template| Message::new(Tone::Caution, describe(&self.speaker, template, table, &[]));
        let value = |metric| table.value(metric).number();
        let groups = [Cells::WITH_CONDITION, Cells::WITHOUT_CONDITION].map(|cells| table.count(cells));
        let right = table.count(Cell::Tp) + table.count(Cell::Tn);
        let mut remarks = Vec::new();
        // The agreement report has remarks of its own on reversed labels and on a low kappa.
        if !self.input.agreement && value(YoudenJ).is_some_and(|index| index < 0.0) {
            let swap = TableAction::SwapResults;
            remarks.push(remark(text.worse_than_chance).with_fix(text.swap_results.into(), swap));
        } else if !self.input.agreement && !groups.contains(&0) && right <= groups[0].max(groups[1]) {
            remarks.push(remark(if groups[1] > groups[0] {
                text.no_better_than_all_negative
            } else {
                text.no_better_than_all_positive
            }));
        }
        let few_with = suited(text.few_with, text.few_with_in_agreement);
        let few_without = suited(text.few_without, text.few_without_in_agreement);
        for (size, template) in groups.into_iter().zip([few_with, few_without]) {
            if (1..SMALL_GROUP).contains(&size) {
                remarks.push(remark(template));
            }
        }
        let has_low_kappa =
            value(Accuracy).zip(value(Kappa)).is_some_and(|(right, kappa)| is_paradoxical(right, kappa));
        if has_low_kappa && !self.input.agreement {
            remarks.push(remark(text.low_kappa));
        }
        remarks
    }

    /// What the pictures show.
    pub fn subject(&self) -> Subject<'_> {
        let (input, link) = (&self.input, self.input.form.link);
        let value = |metric| input.table.map(|table| table.value(metric));
        let number = |metric| value(metric)?.number();
        // A slide has one picture for all its figures, so a prevalence given there holds for it whatever is selected.
        let is_on_slide = is_presenting(link) && (CLASSROOM.is_at_prevalence)(link);
        let at_prevalence = (self.selection.scope == Scope::Prevalence || is_on_slide) && !input.agreement;
        let own = || Prevalence::new(number(Metric::Prevalence)?).filter(|_| link.text(PREVALENCE).trim().is_empty());
        Subject {
            link,
            speaker: &self.speaker,
            selection: self.selection,
            table: if at_prevalence { self.imagined() } else { input.table },
            imagined: input.prevalence.filter(|_| at_prevalence),
            before: input.prevalence.or_else(own),
            before_name: Metric::Prevalence.into(),
            ratios: [Metric::LrPositive, Metric::LrNegative].map(value),
        }
    }

    /// Every figure of the screen.
    pub fn figures(&self) -> Vec<Figure> {
        self.front()
            .into_iter()
            .chain(self.folded())
            .chain([self.at_prevalence()])
            .flat_map(|group| group.figures)
            .collect()
    }

    /// The four counts in a line, to say what is pinned.
    pub fn in_short(&self) -> String {
        let cell = |cell: Cell| [self.speaker.symbol(cell), self.input.form.link.text(cell_key(cell))].join(" ");
        Cell::ALL.map(cell).join(", ")
    }

    pub fn definition(&self) -> Definition {
        if Hidden::read(self.input.form.link).spoiled_by(self.selection.term) {
            return unworked(self.selection, &self.speaker);
        }
        let at_prevalence = self.selection.scope == Scope::Prevalence && !self.input.agreement;
        let prevalence = self.input.prevalence.filter(|_| at_prevalence);
        let worked =
            prevalence.and_then(|prevalence| define_at(self.selection, &self.speaker, self.numbers, prevalence));
        // While the prevalence is missing, the table's own value must not stand in for the one selected.
        let numbers = if at_prevalence { Numbers::default() } else { self.numbers };
        worked.unwrap_or_else(|| define(self.selection, &self.speaker, numbers))
    }

    /// How a block pasted into a cell was read, with the other reading on offer.
    pub fn paste_message(&self, paste: &CellPaste) -> Message {
        let language = self.speaker.language;
        let (landing, notes, pasted) = match paste {
            CellPaste::Landed { landing, notes, text } => (landing, notes, text),
            CellPaste::Refused(refusal, pasted) => {
                let to_matrix = Action::PasteMatrix(pasted.clone());
                let (text, link) = (language.table(), self.input.form.link);
                let whose = if link.has_example() { text.refused_over_example } else { text.refused_over_own };
                let said = Rich::from(whose).then(refusal.describe(language));
                return Message::new(Tone::Problem(refusal.kind()), said)
                    .with_fix(text.open_as_matrix.into(), to_matrix);
            }
        };
        let mut message = match notes.contains(&Note::FromFractions) {
            true => Message::new(Tone::Plain, Rich::default()),
            false => self.landing_message(landing),
        };
        let notes = || notes.iter().filter(|note| **note != Note::FourCounts);
        message.text = notes().fold(message.text, |text, note| text.then(note.describe(language)));
        if notes().any(Note::deserves_attention) {
            // The fixes for these are on `matrix`, where the whole paste can be seen.
            message.tone = Tone::Caution;
            message.fixes.push((language.table().open_as_matrix.into(), Action::PasteMatrix(pasted.clone())));
        }
        message
    }

    fn landing_message(&self, landing: &Landing) -> Message {
        let (language, link) = (self.speaker.language, self.input.form.link);
        let text = language.table();
        let say =
            |template, positive: &str| self.speaker.say(template, &[("tp", link.text(TP)), ("positive", positive)]);

        match landing {
            Landing::AsItLooks => Message::new(Tone::Plain, say(text.pasted_as_it_looks, ""))
                .with_fix(text.swap_axes.into(), TableAction::SwapAxes)
                .with_fix(text.read_as_scikit_learn.into(), TableAction::RereadCells),
            Landing::AsScikitLearn => Message::new(Tone::Caution, say(text.pasted_as_scikit_learn, ""))
                .with_fix(text.read_as_it_looks.into(), TableAction::RereadCells),
            Landing::ByNames => Message::new(Tone::Plain, say(text.pasted_by_names, "")),
            Landing::ByLabels(None) => Message::new(Tone::Plain, text.pasted_by_signs.into()),
            Landing::ByLabels(Some(positive)) => Message::new(Tone::Plain, say(text.pasted_by_labels, positive)),
        }
    }
}
