//! What the `file` screen says: how the file was read, and the figures and pictures of its scores.

use super::{
    Figure, Group, Message, Tone,
    cutoff::{captions, groups_at_cut_off, roc_picture},
};
use crate::{
    chart::{distributions, picture::Picture, roc},
    glossary::{
        Concept, Definition, Scope, Selection, Speaker, Term, Voice,
        table::{Numbers, define, describe},
    },
    input::messages::{Account, Cut, Level, NoCut, Remark, Rule, Scores},
    state::{
        Action, State,
        file::{FileAction, INPUTS, Opened},
        form::Form,
        link::Route,
        matrix::Content,
    },
    stats::{
        interval::{Confidence, Interval, Procedure},
        metric::{Metric, Unit},
        roc::{Direction, area_interval},
        table::{Cell, Table},
    },
    text::{Rich, Span, fill, format},
};

pub fn account(state: &State) -> Option<&Account> {
    state.file.shown()?.summary.accounts.get(state.language() as usize)
}

fn verbatim(text: &str) -> Rich {
    Rich(vec![Span::Plain(text.to_owned())])
}

fn message(remark: &Remark) -> Message {
    let tone = match remark.level {
        Level::Plain => Tone::Plain,
        Level::Caution => Tone::Caution,
        Level::TooLarge => Tone::Problem("too-large"),
        Level::Unreadable => Tone::Problem("unreadable"),
        Level::Unusable => Tone::Problem("no-cases"),
        Level::Ambiguous => Tone::Problem("ambiguous"),
    };
    let fixes = remark
        .fixes
        .iter()
        .map(|(label, choices)| (verbatim(label), Action::File(FileAction::Choose(choices.clone()))));
    Message { tone, text: verbatim(&remark.text), fixes: fixes.collect() }
}

/// Why a new file did not replace the results on show.
fn refusal(state: &State) -> Option<Message> {
    let (text, refused) = (state.language().file(), state.file.refused.as_ref()?);
    let account = refused.summary.accounts.get(state.language() as usize)?;
    let why = account.remarks.first()?;
    let said =
        Message::new(message(why).tone, fill(text.refused, &[("name", &refused.question.name), ("why", &why.text)]));
    Some(match account.controls.is_empty() {
        true => said,
        false => said.with_fix(text.open_refused.into(), Action::File(FileAction::OpenRefused)),
    })
}

/// How many of the file's rows the link's table lacks.
pub fn left_out(state: &State) -> Option<Rich> {
    let count = state.link.text("left_out").parse().ok()?;
    Some(fill(state.language().file().left_out, &[("n", &format::count(count))]))
}

/// What a link without its file remembers to have been assumed.
pub fn linked_assumptions(state: &State) -> Vec<&'static str> {
    let (text, Some(linked)) = (state.language().file(), &state.file.linked) else { return Vec::new() };
    let positive = linked.sheet().and_then(|sheet| sheet.positive).filter(|positive| positive.assumed);
    state
        .link
        .get("axes")
        .map(|_| text.columns_assumed)
        .into_iter()
        .chain(positive.map(|_| text.positive_assumed))
        .collect()
}

/// A file of labels with two classes, spoken of as a test.
pub struct TwoClasses {
    pub class: usize,
    pub table: Table,
    pub speaker: Speaker,
    /// The positive class, then the other.
    names: [String; 2],
}

impl TwoClasses {
    pub fn new(state: &State) -> Option<TwoClasses> {
        let sheet = state.sheet().filter(|sheet| sheet.classes() == 2)?;
        let class = sheet.positive.filter(|_| state.link.route == Route::File && !state.link.is_agreement())?.class;
        Some(TwoClasses {
            class,
            table: sheet.usable()?.one_vs_rest(class),
            speaker: Speaker::new(state.language(), Voice::Clinical, &state.link),
            names: [class, usize::from(class == 0)].map(|class| sheet.name(class)),
        })
    }

    pub fn say(&self, template: &'static str) -> Rich {
        describe(&self.speaker, template, &self.table, &[("positive", &self.names[0]), ("negative", &self.names[1])])
    }

    /// Sensitivity, specificity and the predictive values.
    pub fn figures(&self, scope: Scope, confidence: Option<Confidence>) -> [Figure; 4] {
        let numbers = Numbers { table: Some(self.table), beta: Some(1.0), confidence };
        [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]
            .map(|metric| super::table::figure(Selection::new(metric, scope), metric, numbers))
    }
}

/// How the file was read, or what a link without its file holds.
pub fn reading(state: &State) -> Vec<Message> {
    let (text, link) = (state.language().file(), &state.link);
    let mut messages = Vec::from_iter(refusal(state));
    if !state.file.passed_over.is_empty() {
        let names = state.file.passed_over.join(state.language().share().list[0]);
        messages.push(Message::new(Tone::Caution, fill(text.unread, &[("names", &names)])));
    }
    if state.file.failed {
        messages.push(Message::new(Tone::Problem("reader-stopped"), text.failed.into()));
    }
    if let Some(linked) = &state.file.linked {
        let mut message = match linked.content {
            Content::Unlinked => Message::new(Tone::Problem("too-large"), text.unlinked.into()),
            _ if linked.sheet().is_some() => Message::new(Tone::Plain, text.linked.into()),
            _ if ScoreReport::new(state).is_some() => {
                Message::new(Tone::Plain, Rich::from(text.linked).then(text.needs_file.into()))
            }
            _ => Message::new(Tone::Problem("damaged-link"), text.damaged.into()),
        };
        if let Some(opened) = &state.file.opened {
            let back = Action::Change(link.clone().without(INPUTS));
            message = message.with_fix(fill(text.back_to, &[("name", &opened.question.name)]), back);
        }
        messages.push(message);
        let cautions = left_out(state).into_iter().chain(linked_assumptions(state).into_iter().map(Rich::from));
        messages.extend(cautions.map(|caution| Message::new(Tone::Caution, caution)));
    }
    messages.extend(account(state).iter().flat_map(|account| &account.remarks).map(message));
    messages
}

/// The figures of a file of scores, or of the one table that a link keeps of it.
pub struct ScoreReport<'a> {
    state: &'a State,
    pub scores: Option<&'a Scores>,
    pub cut: Option<&'a Cut>,
    pub direction: Direction,
    pub form: Form<'a>,
    pub speaker: Speaker,
    pub numbers: Numbers,
    pub selection: Selection,
}

impl ScoreReport<'_> {
    pub fn new(state: &State) -> Option<ScoreReport<'_>> {
        let (link, opened) = (&state.link, state.file.shown());
        let (scores, mut form) = (opened.and_then(Opened::scores), Form::new(link));
        let mut table = || {
            let [tp, fp, missed, tn] = Cell::ALL.map(|cell| form.count(cell.id()));
            Table::new(tp?, fp?, missed?, tn?).ok()
        };
        let table = table();
        let direction = match scores {
            Some(scores) => Direction::ALL[usize::from(scores.higher_is_positive)],
            None => table.and(Direction::ALL.into_iter().find(|direction| direction.id() == link.text("direction")))?,
        };
        let selection = match Selection::read(link) {
            Some(selection) if selection.term == Concept::Auc.into() => selection,
            Some(selection) => Selection::whole(selection.term),
            None => Selection::whole(if scores.is_some() { Concept::Auc } else { Concept::Threshold }),
        };
        Some(ScoreReport {
            state,
            scores,
            cut: opened.and_then(Opened::cut).and_then(Result::ok),
            direction,
            speaker: Speaker::new(state.language(), Voice::Clinical, link),
            numbers: Numbers { table, beta: Some(1.0), confidence: form.confidence() },
            form,
            selection,
        })
    }

    /// The rule for the cut-off, and its number as typed.
    pub fn typed(&self) -> (Rule, &str) {
        self.state
            .file
            .question()
            .map_or((Rule::Value, ""), |question| (question.request.rule, &question.request.typed))
    }

    /// What choosing a rule does. A value starts from the cut-off in use.
    pub fn choose(&self, rule: Rule) -> Action {
        let typed = match (rule, self.typed()) {
            (Rule::Value, _) => self.state.link.text("threshold"),
            (_, (Rule::Sensitivity | Rule::Specificity, typed)) => typed,
            _ => "90",
        };
        Action::File(FileAction::Cut(rule, typed.to_owned()))
    }

    pub fn threshold(&self) -> String {
        self.state.link.text("threshold").chars().take(26).map(|sign| if sign == '-' { '−' } else { sign }).collect()
    }

    /// Which results are positive.
    pub fn rule(&self) -> Rich {
        fill(self.speaker.language.file().rule[self.direction as usize], &[("threshold", &self.threshold())])
    }

    pub fn lead(&self) -> Rich {
        match self.numbers.table {
            Some(table) => self.rule().then(describe(&self.speaker, self.speaker.language.table().lead, &table, &[])),
            None => self.speaker.language.file().no_cut_off.into(),
        }
    }

    /// Why the rule gives no cut-off, or what to know about the one that it gives.
    pub fn remark(&self) -> Option<Message> {
        let (text, (rule, typed)) = (self.speaker.language.file(), self.typed());
        let why = match self.state.file.shown()?.cut()? {
            Ok(cut) if cut.ties > 0 => {
                let ties = fill(text.ties, &[("n", &format::count(cut.ties as u64 + 1))]);
                return Some(Message::new(Tone::Plain, ties));
            }
            Ok(_) | Err(NoCut::Empty) => return None,
            // More typing may mend these.
            Err(NoCut::NotANumber | NoCut::MaybeFraction) if self.state.typing_in == Some("cut") => return None,
            Err(why) => why as usize - 1,
        };
        let kind = ["not-a-number", "out-of-range", "ambiguous", "out-of-range"][why];
        let mut message = Message::new(Tone::Problem(kind), text.no_cut[why].into());
        if let (Ok(rate), "ambiguous") = (crate::input::number::percentage(typed), kind) {
            for reading in [rate.number.scaled(0), rate.fraction()].map(format::short_percent) {
                message = message.with_fix(verbatim(&reading), Action::File(FileAction::Cut(rule, reading)));
            }
        }
        Some(message)
    }

    /// The area, then that of a second score, then the first minus the second.
    fn areas(&self) -> Vec<Figure> {
        let areas = self.scores.iter().flat_map(|scores| &scores.areas);
        let mut figures = Vec::new();
        for (area, scope) in areas.zip([Scope::Whole, Scope::TestB, Scope::Difference]) {
            let interval = self.numbers.confidence.and_then(|confidence| {
                if scope != Scope::Difference {
                    return area_interval(area.value, area.variance, confidence);
                }
                let reach = self.scores?.p_value.map(|_| confidence.z() * area.variance.sqrt())?;
                Some(Interval {
                    low: (area.value - reach).max(-1.0),
                    high: (area.value + reach).min(1.0),
                    procedure: Procedure::DeLongPaired,
                })
            });
            let figure = Figure::new(Selection::new(Concept::Auc, scope), Unit::Coefficient, Some(area.value.into()));
            figures.push(Figure { interval, ..figure });
        }
        figures
    }

    /// The figures that need no cut-off.
    pub fn overall(&self) -> Vec<Group> {
        let (Some(scores), text) = (self.scores, self.speaker.language.file()) else { return Vec::new() };
        let precision = Some(scores.average_precision.into());
        let mut groups = Vec::new();
        for ((figure, area), heading) in self.areas().into_iter().zip(&scores.areas).zip(text.areas) {
            let heading = fill(heading, &[("name", &area.name), ("first", &scores.areas[0].name)]);
            groups.push(Group { heading, figures: vec![figure] });
        }
        if let Some(first) = groups.first_mut() {
            first.figures.push(Figure::new(Selection::whole(Concept::AveragePrecision), Unit::Coefficient, precision));
        }
        groups
    }

    /// The result of DeLong's paired test and what it means, if there is a second score.
    pub fn paired_test(&self) -> Option<Rich> {
        let (text, scores) = (self.speaker.language.file(), self.scores.filter(|scores| scores.areas.len() > 1)?);
        let Some(p_value) = scores.p_value else { return Some(text.untestable.into()) };
        let shown = format::figure(p_value, Unit::PValue);
        let test = fill(text.paired_test, &[("p", &[if shown.starts_with('<') { "" } else { "= " }, &shown].concat())]);
        let Some(interval) = self.areas().pop()?.interval else { return Some(test) };
        let [first, second] = [0, 1].map(|score| scores.areas[score].name.as_str());
        Some(test.then(match (interval.low > 0.0, interval.high < 0.0) {
            (true, _) => fill(text.higher, &[("higher", first), ("lower", second)]),
            (_, true) => fill(text.higher, &[("higher", second), ("lower", first)]),
            _ => text.no_clear_difference.into(),
        }))
    }

    pub fn at_cut_off(&self) -> [Group; 2] {
        groups_at_cut_off(&self.speaker, self.numbers, true)
    }

    /// The term whose cells to mark.
    pub fn marked(&self) -> Option<Term> {
        Some(self.selection.term)
    }

    /// The two groups along the scale. Without a cut-off, the handle waits in the middle.
    pub fn distributions(&self) -> Option<Picture> {
        let (text, scores) = (self.speaker.language.file(), self.scores?);
        let cut = self.cut.or(scores.stops.get(scores.stops.len() / 2))?;
        let value = if self.cut.is_some() { self.threshold() } else { "–".into() };
        let note = if scores.discrete { self.speaker.language.cutoff().notes[1] } else { text.histogram_note };
        let description = self.speaker.say(text.pictured, &[]).then(self.lead());
        let captions = captions(&self.speaker, self.numbers.table, self.marked(), description, value, note);
        let steps = scores.stops.len() - 1;
        Some(if scores.discrete {
            let below = (cut.position * steps as f64).round() as usize;
            distributions::bands(&scores.bars, &scores.ticks, below, self.direction, captions)
        } else {
            distributions::histogram(
                &scores.bars,
                &scores.ticks,
                (cut.position, steps as u32),
                self.direction,
                captions,
            )
        })
    }

    pub fn roc(&self) -> Option<Picture> {
        let (table, area) = (self.numbers.table, self.areas().into_iter().next()?);
        Some(roc_picture(&self.speaker, &self.scores?.curves[0], table, None, &area))
    }

    pub fn precision_recall(&self) -> Option<Picture> {
        let (text, scores) = (self.speaker.language.file(), self.scores?);
        let rate = |metric| self.numbers.table?.value(metric).number();
        let [tp, fp, missed, tn] = scores.stops.first()?.counts;
        let prevalence = Table::new(tp, fp, missed, tn).ok()?.value(Metric::Prevalence).number()?;
        let area = format::figure(scores.average_precision, Unit::Coefficient);
        let description =
            fill(text.precision_pictured, &[("area", &area), ("prevalence", &format::percent(prevalence))]).plain();
        let captions = roc::Captions { description, axes: text.precision_axes, area: ["AP ", &area].concat() };
        let current = rate(Metric::Sensitivity).zip(rate(Metric::Ppv)).map(Into::into);
        Some(roc::precision_recall(&scores.curves[1], current, prevalence, captions))
    }

    pub fn definition(&self) -> Definition {
        let (speaker, text) = (&self.speaker, self.speaker.language.file());
        let mut definition = define(self.selection, speaker, self.numbers);
        if self.selection.term == Concept::Threshold.into() && self.numbers.table.is_some() {
            definition.meaning.push(self.rule());
        }
        for group in self.overall() {
            let Some(figure) = group.figures.iter().find(|figure| figure.selection == self.selection) else { continue };
            let is_difference = self.selection.scope == Scope::Difference;
            let meaning = if is_difference { text.difference } else { speaker.wording(self.selection.term).meaning };
            if let Some(value) = figure.value {
                definition.explain(
                    value,
                    speaker,
                    |value: &str| speaker.say(meaning, &[("value", value)]),
                    figure.unit,
                );
                let level = self.numbers.confidence.map(|confidence| confidence.level());
                definition.explain_interval(value, figure.interval.zip(level), figure.unit, speaker);
            }
            if is_difference {
                (definition.name, definition.question) = (text.difference_name, text.difference_question.into());
                definition.other_name = speaker.language.other().file().difference_name;
                definition.synonyms = Default::default();
                definition.meaning.extend(self.paired_test());
            }
            definition.about = Some(group.heading);
        }
        definition
    }
}
