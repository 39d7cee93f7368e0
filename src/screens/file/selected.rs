//! The figures and pictures of the selected test.

use super::{
    FileAction,
    combination::with_name,
    figures::{self, bound},
    input::{CUT_FIELD, Opened},
    keys::{CUT_OFF, SCORE_DIRECTION},
    linking::choices,
};
use crate::{
    chart::{distributions, picture::Picture, roc},
    explain::{
        Definition, Figure, Group, Scope, Selection, Speaker, Tone, Voice,
        table::{Numbers, define},
    },
    input::{
        choices::Rule,
        messages::{Cut, Finding, NoCut, Score, Scores, Spacing, Test},
    },
    link::{Link, form::Form, keys::cell_key},
    screens::{
        Action, Message, Workspace,
        common::origin::Origin,
        cutoff::report::{captions, groups_at_cut_off, roc_picture},
        matrix::keys::AXES_ASSUMED,
        table::{opened_as_table, report::TableReport},
    },
    stats::{
        metric::{Metric, Unit},
        roc::Direction,
        table::{Cell, Table},
    },
    text::{Concept, Language, Rich, Term, fill, format},
};

/// The selected test of a file, or the one table that a link keeps of it. A matrix is not shown by this.
pub struct TestReport<'a> {
    workspace: &'a Workspace,
    pub test: Option<&'a Test>,
    pub scores: Option<&'a Scores>,
    /// Of a score, once it is known.
    pub direction: Option<Direction>,
    pub form: Form<'a>,
    pub speaker: Speaker,
    pub numbers: Numbers,
    pub selection: Selection,
}

impl<'a> TestReport<'a> {
    pub fn new(workspace: &'a Workspace) -> Option<TestReport<'a>> {
        let (link, file) = (&workspace.link, &workspace.memory.file);
        let (opened, mut form) = (file.shown(), Form::new(link));
        let test = opened.and_then(Opened::selected);
        if file.is_reading() || file.sheet().is_some() {
            return None;
        }
        let (counts, direction) = match test {
            Some(test) => (test.counts(), test.score().map(figures::direction)),
            None => {
                let [tp, fp, missed, tn] = Cell::ALL.map(|cell| form.count(cell_key(cell)));
                (Some([tp?, fp?, missed?, tn?]), Some(link.choice(SCORE_DIRECTION)?))
            }
        };
        let table = counts.and_then(|counts| Table::try_from(counts).ok());
        let first: Term = match test {
            Some(test) if test.score().is_some() => Concept::Auc.into(),
            Some(_) if link.is_agreement() => Concept::PositiveAgreement.into(),
            Some(_) => Metric::Sensitivity.into(),
            None => table.map(|_| Concept::Threshold.into())?,
        };
        let voice = if link.is_agreement() { Voice::Agreement } else { Voice::Clinical };
        let speaker = Speaker::new(workspace.language(), voice, link);
        let sides = file.study().and_then(|study| study.sides.clone());
        Some(TestReport {
            workspace,
            test,
            scores: opened.and_then(Opened::scores),
            direction,
            speaker: sides.map_or(speaker.clone(), |sides| speaker.with_classes(sides)),
            numbers: Numbers { table, beta: Some(1.0), confidence: form.confidence() },
            form,
            selection: Selection::whole(Selection::read(link).map_or(first, |selection| selection.term)),
        })
    }

    pub fn score(&self) -> Option<&'a Score> {
        self.test?.score()
    }

    fn cut(&self) -> Option<&Cut> {
        self.score()?.cut.as_ref().ok()
    }

    /// What the test is called.
    pub fn name(&self) -> String {
        let choices = with_name(choices(&self.workspace.link), self.workspace.language());
        self.test.map(|test| choices.name(&test.column).to_owned()).unwrap_or_default()
    }

    pub fn with_unit(&self, value: &str) -> String {
        figures::with_unit(value, self.test.map_or("", |test| &test.column))
    }

    /// The rule for the cut-off, and its number as typed.
    pub fn typed(&self) -> (Rule, String) {
        let Some(test) = self.test else { return (Rule::Value, String::new()) };
        let choices = choices(&self.workspace.link);
        let (rule, typed) = choices.rule(&test.column);
        (rule, typed.to_owned())
    }

    /// What choosing a rule does. A value starts from the cut-off in use.
    pub fn choose(&self, rule: Rule) -> Action {
        let typed = match (rule, self.typed()) {
            (Rule::Youden, _) => String::new(),
            (Rule::Value, _) => {
                // A limit such as `<0.2` as the lowest positive score must not read as a change of direction.
                let threshold = self.workspace.link.text(CUT_OFF);
                let opposes = threshold.starts_with(if self.direction == Some(Direction::Higher) {
                    ['<', '≤']
                } else {
                    ['>', '≥']
                });
                if opposes { String::new() } else { threshold.to_owned() }
            }
            (_, (Rule::Sensitivity | Rule::Specificity, typed)) => typed,
            _ => "90".into(),
        };
        Action::from(FileAction::Cut(rule, typed))
    }

    /// Which results are positive.
    pub fn rule(&self) -> Rich {
        let text = self.speaker.language.file();
        match (self.direction, self.test.map(|test| &test.finding)) {
            (Some(direction), _) => {
                let (threshold, is_strict) = bound(self.workspace.link.text(CUT_OFF), direction);
                let threshold = self.with_unit(&threshold);
                fill(if is_strict { text.strict_rule } else { text.rule }.of(direction), &[("threshold", &threshold)])
            }
            // That Positive is positive needs no saying.
            (None, Some(Finding::Result(_, labels))) if labels.iter().any(|label| !is_plain_positive(label)) => {
                fill(text.label_rule, &[("labels", &labels.join(" / "))])
            }
            (None, _) => Rich::default(),
        }
    }

    pub fn lead(&self) -> Rich {
        let language = self.speaker.language;
        match self.as_table() {
            Some(link) => self.rule().then(self.as_counts(&link).lead()),
            None if self.score().is_some() => language.file().no_cut_off.into(),
            None => language.file().waiting.into(),
        }
    }

    fn as_counts<'b>(&self, link: &'b Link) -> TableReport<'b> {
        TableReport { speaker: self.speaker.clone(), ..TableReport::new(link, self.speaker.language) }
    }

    /// Why the rule gives no cut-off, or what to know about the one that it gives.
    pub fn remark(&self) -> Option<Message> {
        let (text, (rule, typed)) = (self.speaker.language.file(), self.typed());
        let (kind, why) = match &self.score()?.cut {
            Ok(cut) if cut.ties > 0 => {
                let ties = fill(text.ties, &[("n", &format::count(cut.ties as u64 + 1))]);
                return Some(Message::new(Tone::Plain, ties));
            }
            Ok(_) | Err(NoCut::Empty) => return None,
            // More typing may mend these.
            Err(NoCut::NotANumber | NoCut::MaybeFraction) if self.workspace.typing_in == Some(CUT_FIELD) => {
                return None;
            }
            Err(NoCut::NotANumber) => ("not-a-number", text.cut_not_a_number),
            Err(NoCut::NotARate) => ("out-of-range", text.cut_not_a_rate),
            Err(NoCut::MaybeFraction) => ("ambiguous", text.cut_maybe_fraction),
            Err(NoCut::OutOfReach) => ("out-of-range", text.cut_out_of_reach),
        };
        let mut message = Message::new(Tone::Problem(kind), why.into());
        if let (Ok(rate), "ambiguous") = (crate::input::number::percentage(&typed), kind) {
            for reading in [rate.number.scaled(0), rate.fraction()].map(format::short_percent) {
                message = message.with_fix(Rich::verbatim(&reading), Action::from(FileAction::Cut(rule, reading)));
            }
        }
        Some(message)
    }

    /// The figures of a score that need no cut-off.
    pub fn overall(&self) -> Option<Group> {
        let (score, scores) = self.score().zip(self.scores)?;
        let precision = Some(scores.average_precision.into());
        Some(Group {
            heading: fill(self.speaker.language.file().over_all_cut_offs, &[("name", &self.name())]),
            figures: vec![
                figures::area(Some(score), Scope::Whole, self.numbers.confidence),
                figures::p_value(Concept::AucP, Scope::Whole, score.p_value),
                Figure::new(Selection::whole(Concept::AveragePrecision), Unit::Coefficient, precision),
            ],
        })
    }

    /// The `table` screen with the test's counts.
    pub fn as_table(&self) -> Option<Link> {
        let link = &self.workspace.link;
        Some(opened_as_table(link, self.numbers.table?, Origin::assumed(link.has(AXES_ASSUMED), false)))
    }

    /// The figures of the test's table.
    pub fn of_table(&self) -> Vec<Group> {
        match self.as_table() {
            Some(link) if link.is_agreement() || self.direction.is_none() => self.as_counts(&link).front(),
            _ if self.speaker.voice == Voice::Agreement => Vec::new(),
            _ => groups_at_cut_off(&self.speaker, self.numbers, true).into(),
        }
    }

    /// The term whose cells to mark.
    pub fn marked(&self) -> Option<Term> {
        Some(self.selection.term)
    }

    /// The two groups along the scale. Without a cut-off, the handle waits in the middle.
    pub fn distributions(&self) -> Option<Picture> {
        let (text, scores, direction) = (self.speaker.language.file(), self.scores?, self.direction?);
        let cut = self.cut().or(scores.stops.get(scores.stops.len() / 2))?;
        let value = self.cut().map_or("–".into(), |cut| bound(&cut.threshold, direction).0);
        let note = match scores.spacing {
            Spacing::Discrete => self.speaker.language.cutoff().bands_note,
            Spacing::Linear => text.histogram_note,
            Spacing::Logarithmic => text.logarithmic_note,
        };
        let description = self.speaker.say(text.pictured, &[]).then(self.lead());
        let captions = captions(&self.speaker, self.numbers.table, self.marked(), description, value, note);
        let steps = scores.stops.len() - 1;
        Some(if scores.spacing == Spacing::Discrete {
            let below = (cut.position * steps as f64).round() as usize;
            distributions::bands(&scores.bars, &scores.ticks, below, direction, captions)
        } else {
            distributions::histogram(&scores.bars, &scores.ticks, (cut.position, steps as u32), direction, captions)
        })
    }

    pub fn roc(&self) -> Option<Picture> {
        let area = figures::area(self.score(), Scope::Whole, None);
        Some(roc_picture(&self.speaker, &self.score()?.curve, self.numbers.table, None, &area))
    }

    pub fn precision_recall(&self) -> Option<Picture> {
        let (text, scores) = (self.speaker.language.file(), self.scores?);
        let rate = |metric| self.numbers.table?.value(metric).number();
        let prevalence = Table::try_from(scores.stops.first()?.counts).ok()?.value(Metric::Prevalence).number()?;
        let area = format::figure(scores.average_precision, Unit::Coefficient);
        let description =
            fill(text.precision_pictured, &[("area", &area), ("prevalence", &format::percent(prevalence))]).plain();
        let captions =
            roc::Captions { description, axes: [text.recall_axis, text.precision_axis], area: ["AP ", &area].concat() };
        let current = rate(Metric::Sensitivity).zip(rate(Metric::Ppv)).map(Into::into);
        Some(roc::precision_recall(&scores.precision_curve, current, prevalence, captions))
    }

    /// Each listed cut-off with its table.
    pub fn cut_offs(&self) -> Vec<(String, Table)> {
        let row =
            |cut: &Cut| Some((figures::signed(&cut.threshold, self.direction?), Table::try_from(cut.counts).ok()?));
        self.scores.iter().flat_map(|scores| &scores.cut_offs).filter_map(row).collect()
    }

    pub fn definition(&self) -> Definition {
        if let Some(definition) = super::models::definition(self.workspace) {
            return definition;
        }
        let mut definition = define(self.selection, &self.speaker, self.numbers);
        if self.selection.term == Concept::Threshold.into() && self.numbers.table.is_some() {
            definition.meaning.push(self.rule());
        }
        definition.about = self.test.map(|_| Rich::verbatim(&self.name()));
        for figure in
            self.overall().iter().flat_map(|group| &group.figures).filter(|figure| figure.selection == self.selection)
        {
            explain(&mut definition, figure, self.speaker.wording(self.selection.term).meaning, self);
        }
        definition
    }
}

/// Adds what a figure that has no formula comes to, and its interval.
pub(super) fn explain(definition: &mut Definition, figure: &Figure, meaning: &'static str, report: &TestReport) {
    figures::explain(definition, figure, meaning, &report.speaker, report.numbers.confidence);
}

pub fn is_plain_positive(label: &str) -> bool {
    Language::ALL.iter().any(|language| label.eq_ignore_ascii_case(language.rates().results.positive))
}
