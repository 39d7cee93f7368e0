//! The ways in which the lesson sorts its people, with their headings.

use super::{
    town::{GRADES, Town},
    words::en::LessonText,
};
use crate::{
    chart::{
        crowd::{Arrangement, Group, Heading, Histogram, Study},
        picture::Paint,
    },
    stats::{
        interval::{Confidence, Interval},
        metric::Metric,
        table::{Cell, Cells},
    },
    text::{ByCell, Language, fill, format},
};

pub struct Sorter<'a> {
    pub town: &'a Town,
    pub language: Language,
}

impl Sorter<'_> {
    fn text(&self) -> &'static LessonText {
        self.language.lesson()
    }

    fn counted(&self, name: &str, count: usize) -> String {
        fill(self.language.pictures().labelled, &[("name", name), ("value", &format::count(count as u64))]).plain()
    }

    fn group(&self, name: &str, paint: Paint, people: Vec<usize>, is_framed: bool) -> Group {
        Group { heading: self.counted(name, people.len()), paint, people, is_framed }
    }

    fn with_total(&self, name: &str, total: usize) -> String {
        fill(self.text().with_total, &[("name", name), ("total", &format::count(total as u64))]).plain()
    }

    pub fn together(&self) -> Arrangement {
        Arrangement::Together(self.group(self.text().everyone, Paint::Ink, self.town.mixed(Cells::ALL), false))
    }

    /// The ill and the healthy, of whom `framed` may be one. Until they are sorted, their results are mixed.
    pub fn by_truth(&self, framed: Cells, is_sorted: bool) -> Arrangement {
        let text = self.text();
        let sides =
            [(text.ill, Paint::With, Cells::WITH_CONDITION), (text.healthy, Paint::Without, Cells::WITHOUT_CONDITION)];
        Arrangement::Apart(sides.map(|(name, paint, cells)| {
            let people = if is_sorted { self.town.sorted(cells) } else { self.town.mixed(cells) };
            self.group(name, paint, people, cells == framed)
        }))
    }

    /// The ill and the healthy, each under the share of them that is positive.
    pub fn with_positive_shares(&self) -> Arrangement {
        let text = self.text();
        let sides = [
            (text.ill_positives, Paint::With, Cells::WITH_CONDITION),
            (text.healthy_positives, Paint::Without, Cells::WITHOUT_CONDITION),
        ];
        Arrangement::Apart(sides.map(|(template, paint, cells)| {
            let people = self.town.sorted(cells);
            let (part, whole) = (self.town.table_of(&people).count(Cells::POSITIVE), people.len() as u64);
            let share = format::short_percent(part as f64 / whole as f64);
            let values = [("part", &*format::count(part)), ("whole", &format::count(whole)), ("share", &share)];
            Group { heading: fill(template, &values).plain(), paint, people, is_framed: false }
        }))
    }

    /// The positives, who are framed, and the negatives.
    pub fn by_result(&self) -> Arrangement {
        let sides = [(self.text().results.positive, Cells::POSITIVE), (self.text().results.negative, Cells::NEGATIVE)];
        Arrangement::Apart(
            sides.map(|(name, cells)| self.group(name, Paint::Ink, self.town.sorted(cells), cells == Cells::POSITIVE)),
        )
    }

    pub fn in_table(&self, framed: Cells) -> Arrangement {
        let text = self.text();
        self.table_with(
            [text.rows.positive, text.rows.negative, text.ill, text.healthy].map(String::from),
            &text.cells,
            framed,
            0.25,
        )
    }

    /// The same table, as machine learning names it, with its totals.
    pub fn as_predictions(&self) -> Arrangement {
        let text = self.text();
        let headings = [
            (text.predictions.positive, Cells::POSITIVE),
            (text.predictions.negative, Cells::NEGATIVE),
            (text.ill, Cells::WITH_CONDITION),
            (text.healthy, Cells::WITHOUT_CONDITION),
        ];
        let headings = headings.map(|(name, cells)| self.with_total(name, self.town.sorted(cells).len()));
        self.table_with(headings, &text.predicted_cells, Cells::NONE, 0.74)
    }

    fn table_with(
        &self,
        [positive, negative, ill, healthy]: [String; 4],
        names: &ByCell,
        framed: Cells,
        top_share: f64,
    ) -> Arrangement {
        let group =
            |cell: Cell| self.group(names.of(cell), Paint::of(cell).0, self.town.sorted(cell), framed.contains(cell));
        Arrangement::Table {
            rows: vec![heading(&positive, Paint::Ink, top_share), heading(&negative, Paint::Ink, 1.0 - top_share)],
            columns: vec![heading(&ill, Paint::With, 0.39), heading(&healthy, Paint::Without, 0.61)],
            groups: Cell::ALL.map(group).into(),
        }
    }

    /// Three grades, with the actual one in rows. The last row may be framed.
    pub fn by_grade(&self, is_last_framed: bool) -> Arrangement {
        let text = self.text();
        let named = |template, grade| fill(template, &[("grade", grade)]).plain();
        let grades =
            [(text.grade_healthy, Paint::Without), (text.grade_mild, Paint::With), (text.grade_severe, Paint::With)];
        let rows = grades.iter().zip(GRADES).zip([0.56, 0.22, 0.22]).map(|((&(grade, paint), counts), share)| {
            heading(&self.with_total(&named(text.actually, grade), counts.iter().sum()), paint, share)
        });
        let columns = grades
            .iter()
            .zip([0.42, 0.28, 0.3])
            .map(|(&(grade, _), share)| heading(&named(text.called, grade), Paint::Ink, share));
        let group = |(index, people): (usize, Vec<usize>)| Group {
            heading: match index {
                8 if is_last_framed => self.counted(text.rightly_called, people.len()),
                _ => format::count(people.len() as u64),
            },
            paint: Paint::Ink,
            people,
            is_framed: is_last_framed && index >= 6,
        };
        let groups = Town::by_grade().into_iter().enumerate().map(group).collect();
        Arrangement::Table { rows: rows.collect(), columns: columns.collect(), groups }
    }

    pub fn by_level(&self, cut_off: u64) -> Arrangement {
        let text = self.text();
        Arrangement::Histogram(Histogram {
            columns: Town::by_level(),
            below: cut_off as usize - 1,
            cut_off: fill(text.positive_from, &[("level", &format::count(cut_off))]).plain(),
            axis: text.marker_level.into(),
            captions: Cell::ALL.map(|cell| self.counted(text.cells.of(cell), self.town.sorted(cell).len())),
        })
    }

    /// Each clinic's sensitivity, and that of all the clinics together, which stands out once there are intervals.
    pub fn by_clinic(&self, has_intervals: bool) -> Arrangement {
        let text = self.text();
        let study = |template, number: u64, people: &[usize], shown: &[usize]| {
            let (table, is_framed) = (self.town.table_of(people), has_intervals && shown.is_empty());
            let [number, found, ill] = [number, table.count(Cell::Tp), table.total()].map(format::count);
            let heading = fill(template, &[("number", &number), ("found", &found), ("ill", &ill)]).plain();
            let rate = table.value(Metric::Sensitivity).number().unwrap_or_default();
            let interval = table.interval(Metric::Sensitivity, Confidence::default()).filter(|_| has_intervals);
            let in_words = |interval: Interval| [interval.low, interval.high].map(format::percent).join(" – ");
            Study {
                group: Group { heading, paint: Paint::Ink, people: shown.to_vec(), is_framed },
                rate,
                interval,
                caption: interval.map_or_else(|| format::short_percent(rate), in_words),
            }
        };
        let clinics = Town::by_clinic();
        let each = (1..).zip(&clinics).map(|(number, people)| study(text.clinic, number, people, people));
        let all = [study(text.all_clinics, 0, &clinics.concat(), &[])];
        Arrangement::Studies(each.chain(all).collect(), text.sensitivity_axis.into())
    }
}

fn heading(text: &str, paint: Paint, share: f64) -> Heading {
    Heading { text: text.into(), paint, share }
}
