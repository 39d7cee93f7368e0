//! One crowd of people, arranged in several ways. Each person keeps their mark, so that a view can move it.

use super::picture::{Anchor, Label, Paint, Path, Picture, Point, Rect, Slider, Style};
use crate::stats::{interval::Interval, table::Cell};

/// The room between a frame and the marks in it.
const PADDING: f64 = 5.0;
const LARGEST_PITCH: f64 = 44.0;
const FADED: f64 = 0.45;
/// How much larger the marks of a small cell may be than those of the fullest.
const CELL_ZOOM: f64 = 1.7;
const FRAME: Style = Style::stroked(Paint::Ink, 2.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub at: Point,
    pub radius: f64,
    /// 0 for someone who is not in the picture.
    pub opacity: f64,
    pub cell: Cell,
}

/// The marks at `progress`, from 0 to 1, of their way to `to`. They set off one after another, as a crowd does.
pub fn on_the_way(from: &[Mark], to: &[Mark], progress: f64) -> Vec<Mark> {
    const LATEST_START: f64 = 0.3;
    let moved = |(person, (from, to)): (usize, (&Mark, &Mark))| {
        let start = LATEST_START * (person * 7 % 32) as f64 / 32.0;
        let own = ((progress - start) / (1.0 - LATEST_START)).clamp(0.0, 1.0);
        let eased = own * own * (3.0 - 2.0 * own);
        let mix = |from: f64, to: f64| from * (1.0 - eased) + to * eased;
        // Someone who leaves or joins the picture fades where they stand.
        let (first, last) = (if from.radius > 0.0 { from } else { to }, if to.opacity > 0.0 { to } else { from });
        Mark {
            at: [mix(first.at[0], last.at[0]), mix(first.at[1], last.at[1])],
            radius: mix(first.radius, last.radius),
            opacity: mix(from.opacity, to.opacity),
            cell: if own > 0.0 { to.cell } else { from.cell },
        }
    };
    from.iter().zip(to).enumerate().map(moved).collect()
}

/// People who stand together, each by their index in the crowd.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub heading: String,
    pub paint: Paint,
    pub people: Vec<usize>,
    /// Whether they are the denominator. Where a group is, the others fade.
    pub is_framed: bool,
}

/// A row or a column of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// A row's heading breaks at each space.
    pub text: String,
    pub paint: Paint,
    /// Its part of the table's width or height.
    pub share: f64,
}

/// A rate in a few people.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub group: Group,
    pub rate: f64,
    pub interval: Option<Interval>,
    /// The interval's limits in words, or else the rate.
    pub caption: String,
}

/// People by the value that a test measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    /// Those with the condition and those without, at each value from 1 up.
    pub columns: [Vec<Vec<usize>>; 2],
    /// The number of values under the cut-off.
    pub below: usize,
    pub cut_off: String,
    pub axis: String,
    /// Of each cell.
    pub captions: [String; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrangement {
    Together(Group),
    Apart([Group; 2]),
    /// The groups are in reading order.
    Table {
        rows: Vec<Heading>,
        columns: Vec<Heading>,
        groups: Vec<Group>,
    },
    Histogram(Histogram),
    /// With the name of the rate.
    Studies(Vec<Study>, String),
}

/// Where everyone stands, and the frames and labels around them.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub picture: Picture,
    pub marks: Vec<Mark>,
    text_size: f64,
}

/// The widest spacing at which `count` marks fit in `room`.
fn pitch_for(count: usize, room: Rect) -> f64 {
    let with_rows = |rows: usize| (room.width / count.div_ceil(rows) as f64).min(room.height / rows as f64);
    (1..=count.clamp(1, 100)).map(with_rows).fold(0.0, f64::max).min(LARGEST_PITCH)
}

impl Layout {
    /// `cells` has each person's cell. The size is in the pixels of the page, so that text keeps its size.
    pub fn new(arrangement: &Arrangement, cells: &[Cell], [width, height]: Point) -> Layout {
        let mut layout = Layout {
            picture: Picture::new(width, height, String::new()),
            marks: cells.iter().map(|&cell| Mark { at: [0.0; 2], radius: 0.0, opacity: 0.0, cell }).collect(),
            text_size: (width / 48.0).min(height / 20.0).clamp(13.0, 26.0),
        };
        let room = Rect::new(0.0, 0.0, width, height).grown(-1.0);
        match arrangement {
            Arrangement::Together(group) => layout.group(group, room, layout.pitch_in(group, room), false),
            Arrangement::Apart(groups) => layout.apart(groups, room),
            Arrangement::Table { rows, columns, groups } => layout.table(rows, columns, groups, room),
            Arrangement::Histogram(histogram) => layout.histogram(histogram, room),
            Arrangement::Studies(studies, name) => layout.studies(studies, name, room),
        }
        let texts: Vec<&str> =
            layout.picture.labels.iter().filter(|label| label.strong).map(|label| &*label.text).collect();
        layout.picture.description = texts.join("; ");
        layout
    }

    fn line_height(&self) -> f64 {
        1.5 * self.text_size
    }

    /// A label on the line that begins at `top`.
    fn label(&self, text: &str, x: f64, top: f64, anchor: Anchor) -> Label {
        Label::new(text, [x, top + 1.05 * self.text_size], anchor).sized(self.text_size)
    }

    /// What a group's heading and frame leave of `room`.
    fn inside(&self, room: Rect) -> Rect {
        Rect { y: room.y + self.line_height(), height: room.height - self.line_height(), ..room }.grown(-PADDING)
    }

    fn pitch_in(&self, group: &Group, room: Rect) -> f64 {
        pitch_for(group.people.len(), self.inside(room))
    }

    /// Fills rows of `columns` marks from `corner`. `down` is 1, or −1 for a pile that grows upwards.
    fn place(&mut self, people: &[usize], corner: Point, columns: usize, pitch: f64, down: f64, opacity: f64) {
        for (slot, &person) in people.iter().enumerate() {
            let [across, along] = [slot % columns, slot / columns].map(|index| (index as f64 + 0.5) * pitch);
            let at = [corner[0] + across, corner[1] + down * along];
            self.marks[person] = Mark { at, radius: 0.39 * pitch, opacity, ..self.marks[person] };
        }
    }

    /// Places a group under its heading.
    fn group(&mut self, group: &Group, room: Rect, pitch: f64, is_faded: bool) {
        let (inside, count) = (self.inside(room), group.people.len());
        let heading = self.label(&group.heading, inside.x, room.y, Anchor::Start);
        self.picture.write(heading.strong(group.paint).fitted(0.92 * inside.width));
        // The nudge keeps a row that fits exactly from losing its last mark to rounding.
        let columns = ((inside.width / pitch + 1e-6) as usize).clamp(1, count.max(1));
        self.place(&group.people, [inside.x, inside.y], columns, pitch, 1.0, if is_faded { FADED } else { 1.0 });
        if group.is_framed {
            let filled =
                Rect { width: columns as f64 * pitch, height: count.div_ceil(columns) as f64 * pitch, ..inside };
            self.picture.draw(Path::default().rounded(filled.grown(PADDING - 1.0), 8.0), FRAME);
        }
    }

    /// Side by side, or one above the other in a tall room. A small group that is framed comes closer.
    fn apart(&mut self, groups: &[Group; 2], room: Rect) {
        let zooms = [0, 1].map(|own| {
            let ratio = groups[1 - own].people.len() as f64 / groups[own].people.len() as f64;
            if groups[own].is_framed { (0.6 * ratio).sqrt().clamp(1.0, 3.0) } else { 1.0 }
        });
        let is_wide = room.width > 1.4 * room.height;
        let rooms = |percent: u32| {
            let [width, height] = [room.width, room.height].map(|side| side * f64::from(percent) / 100.0);
            let gap = self.text_size / 2.0;
            if is_wide {
                [Rect { width: width - gap, ..room }, Rect { x: room.x + width, width: room.width - width, ..room }]
            } else {
                [
                    Rect { height: height - gap, ..room },
                    Rect { y: room.y + height, height: room.height - height, ..room },
                ]
            }
        };
        let pitch = |rooms: [Rect; 2]| {
            let [first, second] = [0, 1].map(|own| self.pitch_in(&groups[own], rooms[own]) / zooms[own]);
            first.min(second)
        };
        let ways = (if is_wide { 20 } else { 10 }..70).map(rooms).map(|rooms| (rooms, pitch(rooms)));
        let Some((rooms, pitch)) = ways.reduce(|best, next| if next.1 > best.1 { next } else { best }) else { return };
        for own in [0, 1] {
            self.group(&groups[own], rooms[own], pitch * zooms[own], groups[1 - own].is_framed);
        }
    }

    fn table(&mut self, rows: &[Heading], columns: &[Heading], groups: &[Group], room: Rect) {
        let words = rows.iter().flat_map(|row| row.text.split(' '));
        let gutter = words.map(|word| self.label(word, 0.0, 0.0, Anchor::Start).width()).fold(0.0, f64::max) * 1.2;
        let line = self.line_height();
        let body = Rect::new(room.x + gutter, room.y + line, room.width - gutter, room.height - line);
        let spans = |headings: &[Heading], mut from: f64, length: f64| {
            let span = |heading: &Heading| {
                from += heading.share * length;
                (from - heading.share * length, heading.share * length)
            };
            headings.iter().map(span).collect::<Vec<_>>()
        };
        let (across, down) = (spans(columns, body.x, body.width), spans(rows, body.y, body.height));
        for (column, &(x, width)) in columns.iter().zip(&across) {
            let heading = self.label(&column.text, x + width / 2.0, room.y, Anchor::Middle);
            self.picture.write(heading.strong(column.paint).fitted(0.85 * width));
        }
        let mut rooms = Vec::new();
        for (row, &(y, height)) in rows.iter().zip(&down) {
            let top = y + (height - 0.85 * line * row.text.split(' ').count() as f64) / 2.0;
            for (index, word) in row.text.split(' ').enumerate() {
                let heading = self.label(word, room.x, top + 0.85 * line * index as f64, Anchor::Start);
                self.picture.write(heading.strong(row.paint));
            }
            rooms.extend(across.iter().map(|&(x, width)| Rect::new(x, y, width, height).grown(-2.0)));
        }
        let pitches = groups.iter().zip(&rooms).map(|(group, &room)| self.pitch_in(group, room));
        let (pitch, has_frame) = (pitches.fold(LARGEST_PITCH, f64::min), groups.iter().any(|group| group.is_framed));
        for (group, &room) in groups.iter().zip(&rooms) {
            let edge = if group.is_framed { FRAME } else { Style::stroked(Paint::Edge, 0.7) };
            self.picture.draw(Path::default().rounded(room, 8.0), edge);
            let pitch = self.pitch_in(group, room).min(CELL_ZOOM * pitch);
            self.group(&Group { is_framed: false, ..group.clone() }, room, pitch, has_frame && !group.is_framed);
        }
    }

    /// Those with the condition stand above the others, and twice as large, since they are few.
    fn histogram(&mut self, histogram: &Histogram, room: Rect) {
        let (line, values) = (self.line_height(), histogram.columns[0].len());
        let plot = Rect { y: room.y + line, height: room.height - 3.0 * line, ..room };
        let step = plot.width / values as f64;
        let tallest = [0, 1].map(|group| histogram.columns[group].iter().map(Vec::len).max().unwrap_or(0));
        // The heights of the two piles, in small marks, with so many large marks abreast.
        let piles = |abreast: usize| {
            [2 * tallest[0].div_ceil(abreast), tallest[1].div_ceil(2 * abreast)].map(|rows| rows as f64)
        };
        let pitch = |abreast: usize| {
            let [upper, lower] = piles(abreast);
            (0.46 * step / abreast as f64).min((plot.height - 2.0 * line) / (upper + lower))
        };
        let abreast = (2..8).fold(1, |best, next| if pitch(next) > pitch(best) { next } else { best });
        let (pitch, cut) = (pitch(abreast), plot.x + histogram.below as f64 * step);
        let floors = [plot.y + line + piles(abreast)[0] * pitch, plot.bottom()];
        self.picture.draw(
            Path::default().rect(Rect { x: cut, width: plot.right() - cut, ..plot }),
            Style::filled(Paint::Chosen),
        );
        for (group, (floor, top)) in floors.into_iter().zip([plot.y, floors[0] + 2.0]).enumerate() {
            for (value, people) in histogram.columns[group].iter().enumerate() {
                let corner = [plot.x + (value as f64 + 0.5) * step - abreast as f64 * pitch, floor - 1.0];
                self.place(people, corner, abreast * (1 + group), pitch * (2 - group) as f64, -1.0, 1.0);
            }
            self.picture.draw(
                Path::default().line(&[[plot.x, floor], [plot.right(), floor]]),
                Style::stroked(Paint::Edge, 1.0),
            );
            for (is_positive, x, anchor) in [(false, plot.x, Anchor::Start), (true, plot.right() - 4.0, Anchor::End)] {
                let cell = Cell::of(group == 0, is_positive);
                let caption = self.label(&histogram.captions[cell as usize], x, top, anchor).strong(Paint::of(cell).0);
                // It shrinks a little to stay on its own side of the line, but never loses its count.
                let scale = (((cut - x).abs() - 8.0) / caption.width()).clamp(0.75, 1.0);
                self.picture.write(caption.sized(scale * self.text_size));
            }
        }
        for value in 0..values {
            let tick = self.label(
                &(value + 1).to_string(),
                plot.x + (value as f64 + 0.5) * step,
                plot.bottom(),
                Anchor::Middle,
            );
            self.picture.write(tick.sized(0.85 * self.text_size));
        }
        self.picture.write(self.label(&histogram.axis, plot.at(0.5, 0.0)[0], plot.bottom() + line, Anchor::Middle));
        // The line leaves gaps for the captions, which it would otherwise strike through.
        for (top, floor) in [plot.y, floors[0]].into_iter().zip(floors) {
            self.picture.draw(Path::default().line(&[[cut, top + line], [cut, floor]]), FRAME);
        }
        self.picture.draw(Path::default().circle([cut, floors[0]], 7.0), Style::filled(Paint::Ink));
        // Near an edge the name grows inwards, so that it fits in any font.
        let anchor = [Anchor::Start, Anchor::Middle, Anchor::End][3 * histogram.below / (values + 1)];
        self.picture.write(self.label(&histogram.cut_off, cut, room.y, anchor).strong(Paint::Ink));
        self.picture.slider = Some(Slider {
            area: plot,
            downwards: false,
            position: histogram.below as f64 / values as f64,
            steps: values as u32,
            name: histogram.axis.clone(),
            value: histogram.cut_off.clone(),
        });
    }

    /// Each study's people, and beside them its rate on one scale.
    fn studies(&mut self, studies: &[Study], name: &str, room: Rect) {
        let line = self.line_height();
        let plot =
            Rect::new(room.x + 0.5 * room.width, room.y + line, 0.5 * room.width - line, room.height - 2.0 * line);
        let (height, is_wide) = (plot.height / studies.len() as f64, room.width > 36.0 * self.text_size);
        self.picture.write(
            self.label(name, plot.at(0.5, 0.0)[0], room.y, Anchor::Middle).strong(Paint::Ink).fitted(plot.width),
        );
        for (share, text) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
            self.picture.draw(
                Path::default().line(&[plot.at(share, 0.0), plot.at(share, 1.0)]),
                Style::stroked(Paint::Line, 1.0),
            );
            self.picture.write(self.label(text, plot.at(share, 0.0)[0], plot.bottom(), Anchor::Middle));
        }
        for (row, Study { group, rate, interval, caption }) in studies.iter().enumerate() {
            let own = Rect::new(room.x, plot.y + row as f64 * height, 0.48 * room.width, height);
            // The marks are level with the rate: beside their heading if there is room, and otherwise under it.
            let (left, middle) = if is_wide {
                (own.x + 0.5 * own.width, own.y + 0.65 * height)
            } else {
                (own.x, own.y + (height + line) / 2.0)
            };
            let is_level = is_wide || group.people.is_empty();
            let heading =
                self.label(&group.heading, own.x, if is_level { middle - line / 2.0 } else { own.y }, Anchor::Start);
            if group.is_framed {
                let top = if is_wide { middle - 0.65 * height } else { own.y };
                let row = Rect { y: top, width: room.width, ..own };
                self.picture.draw(Path::default().rounded(row, 8.0), Style::filled(Paint::Chosen));
            }
            self.picture.write(heading.strong(group.paint));
            let abreast = group.people.len().max(1);
            let pitch = ((own.right() - left) / abreast as f64).min(if is_wide { height } else { height - line });
            self.place(&group.people, [left, middle - pitch / 2.0], abreast, pitch, 1.0, 1.0);
            let at = |share: f64| [plot.at(share, 0.0)[0], middle];
            if let Some(interval) = interval {
                self.picture.draw(
                    Path::default().line(&[at(interval.low), at(interval.high)]),
                    Style::stroked(Paint::With, 4.0),
                );
            }
            let centre = interval.map_or(*rate, |interval| (interval.low + interval.high) / 2.0);
            let caption = self.label(caption, at(centre)[0], middle - line, Anchor::Middle);
            self.picture.write(caption.sized(0.85 * self.text_size).kept_within(plot.x, room.right()));
            self.picture.draw(Path::default().circle(at(*rate), 0.35 * self.text_size), Style::filled(Paint::Ink));
        }
    }
}
