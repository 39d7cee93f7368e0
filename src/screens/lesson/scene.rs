//! What one step shows, before or after its answer.

use super::{
    calculator::Calculator,
    keys::{GUESS, MOVED, REVEALED, STEP, Topic},
    script,
};
use crate::{
    chart::crowd::Arrangement,
    explain::Figure,
    input::number,
    link::{Key, Link},
    stats::table::{Cell, Table},
    text::{Language, Rich},
};
use std::ops::RangeInclusive;

/// Where the reader is in the lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub topic: Topic,
    pub guess: Option<u64>,
    pub is_revealed: bool,
    pub moved: Option<u64>,
}

impl Position {
    pub fn read(link: &Link) -> Position {
        Position {
            topic: link.choice(STEP).unwrap_or(Topic::GoldStandard),
            guess: number::count(link.text(GUESS)).ok(),
            is_revealed: link.has(REVEALED),
            moved: number::count(link.text(MOVED)).ok(),
        }
    }

    /// What a slider sets. Once the answer shows, moving it is no longer a guess.
    pub fn slider_key(self) -> Key {
        if self.is_revealed { MOVED } else { GUESS }
    }
}

/// What the reader is given to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Each answer, with the mark that it is about.
    Choose(Vec<(Option<Cell>, Rich)>),
    Slide {
        name: &'static str,
        range: RangeInclusive<u64>,
        value: u64,
        shown: String,
    },
    Done,
}

/// What the lesson says to the reader's own answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub is_right: bool,
    pub text: Rich,
}

pub struct Scene {
    pub position: Position,
    pub title: &'static str,
    /// The question, once the text has turned to its answer.
    pub asked: Option<Rich>,
    pub text: Rich,
    /// Each person's cell.
    pub people: Vec<Cell>,
    pub table: Table,
    pub arrangement: Arrangement,
    pub task: Task,
    pub reply: Option<Reply>,
    /// Each with its name.
    pub figures: Vec<(Figure, &'static str)>,
    pub(super) calculator: Calculator,
}

impl Scene {
    pub fn new(link: &Link, language: Language) -> Scene {
        script::scene(Position::read(link), language)
    }

    /// Whether the marks show the test's results, which the first step has yet to introduce.
    pub fn is_tested(&self) -> bool {
        self.position.topic != Topic::GoldStandard
    }

    /// The marks in the picture, and what each stands for.
    pub fn legend(&self, language: Language) -> Vec<(Cell, &'static str)> {
        let text = language.lesson();
        match self.position.topic {
            Topic::GoldStandard => vec![(Cell::Fn, text.ill), (Cell::Tn, text.healthy)],
            Topic::SmallSamples => [Cell::Tp, Cell::Fn].map(|cell| (cell, text.marks.of(cell))).into(),
            Topic::Precision | Topic::Matrix => text.predicted_marks.all().collect(),
            _ => text.marks.all().collect(),
        }
    }

    /// The screen that shows the same numbers.
    pub fn in_calculator(&self, lesson: &Link) -> Link {
        self.calculator.link(lesson, self.figures.first().map(|(figure, _)| figure.selection))
    }
}
