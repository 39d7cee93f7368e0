//! The steps. Each says how the people stand, what is asked, and which figures answer it.

use super::{
    calculator::Calculator,
    keys::Topic,
    pictures::Sorter,
    scene::{Position, Reply, Scene, Task},
    town::{CUT_OFF, LEVELS, PREVALENCE, Town},
    words::en::{LessonText, Offer, Script},
};
use crate::{
    chart::crowd::Arrangement,
    explain::{
        Figure, Scope, Selection, Speaker, figure,
        table::{Numbers, describe},
    },
    stats::{
        metric::Metric::{self, *},
        table::{Cell, Cells, Table},
    },
    text::{Language, Rich, format},
};
use std::ops::RangeInclusive;

/// A guess within so many percentage points counts as right.
const CLOSE: f64 = 5.0;
const PREVALENCES: RangeInclusive<u64> = 1..=50;
/// The last is above everyone's level.
const CUT_OFFS: RangeInclusive<u64> = 1..=LEVELS[0].len() as u64 + 1;

pub fn scene(position: Position, language: Language) -> Scene {
    let (town, text) = (Town::usual(), language.lesson());
    let speaker = Speaker::of_condition(language, String::new());
    let mut step = Step {
        position,
        text,
        speaker,
        table: town.table(),
        town,
        values: Vec::new(),
        task: Task::Done,
        reply: None,
        figures: Vec::new(),
    };
    let mut calculator = None;
    let (script, arrangement) = match position.topic {
        Topic::GoldStandard => (&text.gold_standard, step.gold_standard()),
        Topic::FourGroups => (&text.four_groups, step.four_groups()),
        Topic::Sensitivity => (&text.sensitivity, step.sensitivity()),
        Topic::Specificity => (&text.specificity, step.specificity()),
        Topic::Accuracy => (&text.accuracy, step.accuracy()),
        Topic::PredictiveValue => (&text.predictive_value, step.predictive_value()),
        Topic::Prevalence => (&text.prevalence, step.prevalence()),
        Topic::LikelihoodRatio => (&text.likelihood_ratio, step.likelihood_ratio()),
        Topic::CutOff => {
            let cut_off = step.cut_off();
            calculator = Some(Calculator::CutOff(cut_off));
            (&text.cut_off, step.sorter().by_level(cut_off))
        }
        Topic::SmallSamples => (&text.small_samples, step.small_samples()),
        Topic::Precision => (&text.precision, step.precision()),
        Topic::Matrix => {
            calculator = Some(Calculator::Matrix([text.grade_healthy, text.grade_mild, text.grade_severe]));
            (&text.matrix, step.matrix())
        }
        Topic::Review => (&text.review, step.review()),
    };
    step.into_scene(script, arrangement, calculator)
}

/// A scene in the making.
struct Step {
    position: Position,
    text: &'static LessonText,
    speaker: Speaker,
    town: Town,
    /// What the sentences and the figures are about.
    table: Table,
    /// For the blanks that the table does not fill.
    values: Vec<(&'static str, String)>,
    task: Task,
    reply: Option<Reply>,
    figures: Vec<(Figure, &'static str)>,
}

fn number(table: &Table, metric: Metric) -> f64 {
    table.value(metric).number().unwrap_or_default()
}

/// The steps, in order.
impl Step {
    fn gold_standard(&mut self) -> Arrangement {
        self.ask_for_guess(number(&self.table, Prevalence));
        self.reveal(&[(Prevalence, self.text.prevalence_name)]);
        if self.position.is_revealed { self.sorter().by_truth(Cells::NONE, false) } else { self.sorter().together() }
    }

    fn four_groups(&mut self) -> Arrangement {
        let text = self.text;
        let offers = Cell::ALL.map(|cell| Offer { answer: text.marks.of(cell), reply: text.mark_replies.of(cell) });
        self.offer(&offers, Cell::Fn as usize);
        if let Task::Choose(answers) = &mut self.task {
            answers.iter_mut().zip(Cell::ALL).for_each(|((mark, _), cell)| *mark = Some(cell));
        }
        if self.position.is_revealed {
            self.sorter().in_table(Cells::NONE)
        } else {
            self.sorter().by_truth(Cells::NONE, false)
        }
    }

    fn sensitivity(&mut self) -> Arrangement {
        let text = self.text;
        self.offer(&[text.out_of_positives, text.out_of_ill, text.out_of_everyone], 1);
        self.reveal(&[(Sensitivity, text.sensitivity_name), (FalseNegativeRate, text.miss_rate_name)]);
        if self.position.is_revealed {
            self.sorter().by_truth(Cells::WITH_CONDITION, true)
        } else {
            self.sorter().in_table(Cells::NONE)
        }
    }

    fn specificity(&mut self) -> Arrangement {
        self.ask_for_guess(number(&self.table, Specificity));
        self.reveal(&[(Specificity, self.text.specificity_name), (FalsePositiveRate, self.text.false_alarm_name)]);
        self.sorter().by_truth(Cells::WITHOUT_CONDITION, self.position.is_revealed)
    }

    fn accuracy(&mut self) -> Arrangement {
        let text = self.text;
        self.values.push(("real", format::percent(number(&self.table, Accuracy))));
        if self.position.is_revealed {
            self.turn_to(Town::all_negative());
        }
        self.offer(&[text.far_lower, text.about_half, text.higher], 2);
        self.reveal(&[(Accuracy, text.fake_accuracy_name), (Sensitivity, text.fake_sensitivity_name)]);
        let right = Cells::from(Cell::Tp) | Cell::Tn.into();
        self.sorter().in_table(if self.position.is_revealed { Cells::NONE } else { right })
    }

    fn predictive_value(&mut self) -> Arrangement {
        self.ask_for_guess(number(&self.table, Ppv));
        let is_like_a_rate = self.position.guess.is_some_and(|guess| (75..=95).contains(&guess));
        if is_like_a_rate && self.reply.is_some() {
            self.reply_with(false, self.text.guessed_a_rate);
        }
        self.reveal(&[(Ppv, self.text.ppv_name), (Npv, self.text.npv_name)]);
        if self.position.is_revealed { self.sorter().by_result() } else { self.sorter().by_truth(Cells::NONE, false) }
    }

    fn prevalence(&mut self) -> Arrangement {
        let text = self.text;
        let is_half = |percent: u64| number(&Town::at_prevalence(percent).table(), Ppv) >= 0.5;
        let goal = PREVALENCES.into_iter().find(|&percent| is_half(percent)).unwrap_or(PREVALENCE);
        let percent = self.ask_to_drag(text.prevalence_name, PREVALENCES, [PREVALENCE, goal], "%", is_half);
        self.turn_to(Town::at_prevalence(percent));
        self.reply_to_drag(goal, is_half, text.over_half, text.under_half);
        self.show(&[(Ppv, text.ppv_name)]);
        self.sorter().by_result()
    }

    fn likelihood_ratio(&mut self) -> Arrangement {
        let text = self.text;
        let [in_ill, in_healthy] = [Sensitivity, FalsePositiveRate].map(|rate| number(&self.table, rate));
        self.values.extend([
            ("in_ill", format::short_percent(in_ill)),
            ("in_healthy", format::short_percent(in_healthy)),
            ("ratio", format::short(number(&self.table, LrPositive), 3)),
            ("difference", format::short(100.0 * (in_ill - in_healthy), 3)),
        ]);
        self.offer(&[text.by_the_counts, text.by_the_ratio, text.by_the_difference], 1);
        self.reveal(&[(LrPositive, text.lr_positive_name)]);
        self.sorter().with_positive_shares()
    }

    /// Gives the cut-off.
    fn cut_off(&mut self) -> u64 {
        let text = self.text;
        let goal = 1 + LEVELS[0].iter().take_while(|&&ill| ill == 0).count() as u64;
        self.values.push(("cost", format::count(Town::at_cut_off(goal).table().count(Cell::Fp))));
        let missed = |cut_off: u64| Town::at_cut_off(cut_off).table().count(Cell::Fn);
        let misses_nobody = |cut_off: u64| missed(cut_off) == 0;
        let cut_off = self.ask_to_drag(text.cut_off_name, CUT_OFFS, [CUT_OFF, goal], "", misses_nobody);
        self.values.extend(self.position.guess.map(|guess| ("missed", format::count(missed(guess)))));
        self.turn_to(Town::at_cut_off(cut_off));
        self.reply_to_drag(goal, misses_nobody, text.none_missed, text.still_missing);
        self.show(&[(Sensitivity, text.sensitivity_name), (Specificity, text.specificity_name)]);
        cut_off
    }

    fn small_samples(&mut self) -> Arrangement {
        let text = self.text;
        let clinics = Town::by_clinic();
        let rates = || clinics.iter().map(|people| number(&self.town.table_of(people), Sensitivity));
        let values = [
            ("lowest", rates().fold(1.0, f64::min)),
            ("highest", rates().fold(0.0, f64::max)),
            ("overall", number(&self.table, Sensitivity)),
        ];
        self.values.extend(values.map(|(name, rate)| (name, format::short_percent(rate))));
        self.offer(&[text.the_highest, text.the_lowest, text.all_together], 2);
        self.sorter().by_clinic(self.position.is_revealed)
    }

    fn precision(&mut self) -> Arrangement {
        let text = self.text;
        self.turn_to(Town::all_positive());
        self.offer(&[text.by_the_higher, text.by_the_mean, text.by_the_lower], 2);
        let metrics = [(Ppv, text.precision_name), (Sensitivity, text.recall_name), (F1, text.f1_name)];
        self.show(&metrics[..if self.position.is_revealed { 3 } else { 2 }]);
        self.sorter().as_predictions()
    }

    fn matrix(&mut self) -> Arrangement {
        const SEVERE: usize = 2;
        let text = self.text;
        self.values.push(("ill", format::count(self.table.count(Cells::WITH_CONDITION))));
        self.table = Town::graded(|actual, called| Cell::of(actual == SEVERE, called == SEVERE)).table();
        self.offer(&[text.along_the_row, text.out_of_all_ill, text.out_of_all_rows], 0);
        self.reveal(&[(Sensitivity, text.severe_recall_name)]);
        self.figures.iter_mut().for_each(|(figure, _)| figure.selection.scope = Scope::Class(SEVERE));
        self.sorter().by_grade(self.position.is_revealed)
    }

    fn review(&mut self) -> Arrangement {
        let text = self.text;
        self.turn_to(Town::at_prevalence(1));
        self.offer(&[text.surely_ill, text.likely_healthy, text.surely_healthy], 1);
        self.reveal(&[
            (Ppv, text.ppv_name),
            (Sensitivity, text.sensitivity_name),
            (Specificity, text.specificity_name),
        ]);
        if self.position.is_revealed { self.sorter().by_result() } else { self.sorter().together() }
    }
}

/// What the steps are made of.
impl Step {
    fn sorter(&self) -> Sorter<'_> {
        Sorter { town: &self.town, language: self.speaker.language }
    }

    fn turn_to(&mut self, town: Town) {
        (self.table, self.town) = (town.table(), town);
    }

    fn say(&self, template: &'static str) -> Rich {
        let values: Vec<(&str, &str)> = self.values.iter().map(|(name, value)| (*name, value.as_str())).collect();
        describe(&self.speaker, template, &self.table, &values)
    }

    fn reply_with(&mut self, is_right: bool, template: &'static str) {
        self.reply = Some(Reply { is_right, text: self.say(template) });
    }

    fn offer(&mut self, offers: &[Offer], right: usize) {
        let chosen = self.position.guess.and_then(|place| usize::try_from(place).ok()?.checked_sub(1));
        if !self.position.is_revealed {
            self.task = Task::Choose(offers.iter().map(|offer| (None, self.say(offer.answer))).collect());
            return;
        }
        // The answers have left the page, so the reply repeats the one that it is about.
        let index = chosen.filter(|&index| index < offers.len());
        let (offer, is_right) = (offers[index.unwrap_or(right)], index.is_none_or(|index| index == right));
        self.values.push(("answer", self.say(offer.answer).plain()));
        let text = match index {
            None => self.say(self.text.right_answer),
            Some(_) => {
                self.say(if is_right { self.text.chosen } else { self.text.not_quite }).then(self.say(offer.reply))
            }
        };
        self.reply = Some(Reply { is_right, text });
    }

    /// Asks for a percentage.
    fn ask_for_guess(&mut self, truth: f64) {
        let (text, guess) = (self.text, self.position.guess.filter(|&guess| guess <= 100));
        let shown = guess.map_or("?".into(), |guess| format::count(guess) + "%");
        if !self.position.is_revealed {
            self.task = Task::Slide { name: text.your_guess, range: 0..=100, value: guess.unwrap_or(50), shown };
        } else if let Some(guess) = guess {
            self.values.push(("guess", shown));
            match guess as f64 - 100.0 * truth {
                error if error.abs() < 0.5 => self.reply_with(true, text.exact),
                error if error.abs() <= CLOSE + 1e-9 => self.reply_with(true, text.close),
                error => self.reply_with(false, if error > 0.0 { text.too_high } else { text.too_low }),
            }
        }
    }

    /// Gives the slider's value. With the answer it goes to its goal, unless the reader's own value solves the task.
    fn ask_to_drag(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
        [start, goal]: [u64; 2],
        unit: &str,
        solves: impl Fn(u64) -> bool,
    ) -> u64 {
        self.position.guess.take_if(|value| !range.contains(value));
        self.position.moved.take_if(|value| !range.contains(value));
        let Position { guess, moved, is_revealed, .. } = self.position;
        let value = match is_revealed {
            true => moved.or(guess.filter(|&guess| solves(guess))).unwrap_or(goal),
            false => guess.unwrap_or(start),
        };
        let in_words = |value: u64| format::count(value) + unit;
        let shown = in_words(value);
        self.values.extend([("value", shown.clone()), ("goal", in_words(goal))]);
        self.values.extend(guess.map(|guess| ("guess", in_words(guess))));
        self.task = Task::Slide { name, range, value, shown };
        value
    }

    /// The reply speaks of the picture, so it goes when the reader moves the slider again.
    fn reply_to_drag(&mut self, goal: u64, solves: impl Fn(u64) -> bool, beyond: &'static str, short: &'static str) {
        let Position { guess: Some(guess), is_revealed: true, moved: None, .. } = self.position else { return };
        match solves(guess) {
            true => self.reply_with(true, if guess == goal { self.text.at_goal } else { beyond }),
            false => self.reply_with(false, short),
        }
    }

    fn show(&mut self, metrics: &[(Metric, &'static str)]) {
        let numbers = Numbers { table: Some(self.table), beta: Some(1.0), confidence: None };
        self.figures =
            metrics.iter().map(|&(metric, name)| (figure(Selection::whole(metric), metric, numbers), name)).collect();
    }

    fn reveal(&mut self, metrics: &[(Metric, &'static str)]) {
        if self.position.is_revealed {
            self.show(metrics);
        }
    }

    fn into_scene(self, script: &Script, arrangement: Arrangement, calculator: Option<Calculator>) -> Scene {
        let question = self.say(script.question);
        let (asked, text) = match self.position.is_revealed {
            true => (Some(question), self.say(script.answer)),
            false => (None, self.say(script.setting).then(question)),
        };
        Scene {
            position: self.position,
            title: script.title,
            asked,
            text,
            people: self.town.0,
            table: self.table,
            arrangement,
            task: self.task,
            reply: self.reply,
            figures: self.figures,
            calculator: calculator.unwrap_or(Calculator::Counts(self.table)),
        }
    }
}
