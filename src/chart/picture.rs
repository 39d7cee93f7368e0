//! A picture as plain shapes. The page draws it and the exports write it, so it holds its own legend.

use crate::stats::table::Cell;

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// The point that is `across` from the left and `up` from the bottom, each from 0 to 1.
    pub fn at(self, across: f64, up: f64) -> Point {
        [self.x + across * self.width, self.bottom() - up * self.height]
    }

    pub fn grown(self, by: f64) -> Rect {
        Rect::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}

/// A colour of `styles/tokens.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    None,
    Card,
    Chosen,
    Line,
    Edge,
    Quiet,
    Ink,
    With,
    WithTint,
    Without,
    WithoutTint,
}

impl Paint {
    /// The name of the CSS variable.
    pub fn token(self) -> Option<&'static str> {
        let tokens = ["card", "chosen", "line", "edge", "quiet", "ink", "with", "with-tint", "without", "without-tint"];
        (self as usize).checked_sub(1).map(|index| tokens[index])
    }

    /// The hue of a cell's truth, and its tint.
    pub fn of(cell: Cell) -> (Paint, Paint) {
        match cell {
            Cell::Tp | Cell::Fn => (Paint::With, Paint::WithTint),
            Cell::Fp | Cell::Tn => (Paint::Without, Paint::WithoutTint),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub fill: Paint,
    pub stroke: Paint,
    pub width: f64,
    pub dashed: bool,
}

impl Style {
    pub const fn filled(fill: Paint) -> Style {
        Style { fill, stroke: Paint::None, width: 0.0, dashed: false }
    }

    pub const fn stroked(stroke: Paint, width: f64) -> Style {
        Style { fill: Paint::None, stroke, width, dashed: false }
    }

    /// A cell's mark: solid if it tested positive, hollow if negative.
    pub fn mark(cell: Cell) -> Style {
        let (hue, _) = Paint::of(cell);
        Style { fill: if matches!(cell, Cell::Tp | Cell::Fp) { hue } else { Paint::Card }, ..Style::stroked(hue, 1.2) }
    }
}

/// SVG path data. Many marks share one path, since a node for each makes typing slow.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub String);

/// A coordinate to two decimals.
pub fn coordinate(number: f64) -> String {
    let mut path = Path::default();
    path.command("", &[number]);
    path.0
}

impl Path {
    fn command(&mut self, letter: &str, numbers: &[f64]) {
        self.0.push_str(letter);
        for (index, number) in numbers.iter().enumerate() {
            let hundredths = (number * 100.0).round() as i32;
            self.0.push_str(if hundredths < 0 {
                "-"
            } else if index > 0 {
                " "
            } else {
                ""
            });
            self.digits(hundredths.unsigned_abs() / 100, 1);
            if hundredths % 100 != 0 {
                self.0.push('.');
                self.digits(hundredths.unsigned_abs() % 100, 2);
            }
        }
    }

    /// A picture has thousands of numbers, and `write!` takes several times as long over them.
    fn digits(&mut self, number: u32, at_least: u8) {
        if number >= 10 || at_least > 1 {
            self.digits(number / 10, 1);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }

    pub fn line(mut self, points: &[Point]) -> Path {
        for (index, point) in points.iter().enumerate() {
            self.command(if index == 0 { "M" } else { "L" }, point);
        }
        self
    }

    pub fn polygon(self, points: &[Point]) -> Path {
        Path(self.line(points).0 + if points.is_empty() { "" } else { "z" })
    }

    pub fn rect(self, rect: Rect) -> Path {
        self.polygon(&[
            [rect.x, rect.y],
            [rect.right(), rect.y],
            [rect.right(), rect.bottom()],
            [rect.x, rect.bottom()],
        ])
    }

    pub fn rounded(mut self, rect: Rect, radius: f64) -> Path {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        self.command("M", &[rect.x + radius, rect.y]);
        for (sign, straight) in
            [1.0, -1.0].map(|sign| (sign, [rect.width, rect.height].map(|side| sign * (side - 2.0 * radius))))
        {
            self.command("h", &straight[..1]);
            self.command("q", &[sign * radius, 0.0, sign * radius, sign * radius]);
            self.command("v", &straight[1..]);
            self.command("q", &[0.0, sign * radius, -sign * radius, sign * radius]);
        }
        Path(self.0 + "z")
    }

    pub fn circle(self, centre: Point, radius: f64) -> Path {
        self.mark(Cell::Tp, centre, radius)
    }

    pub fn mark(self, cell: Cell, centre: Point, radius: f64) -> Path {
        self.marks(cell, &[centre], radius)
    }

    /// A cell's mark at each point: a circle has the condition, a square does not.
    pub fn marks(mut self, cell: Cell, centres: &[Point], radius: f64) -> Path {
        let (mut shape, half) = (Path::default(), 0.9 * radius);
        let start = if matches!(cell, Cell::Tp | Cell::Fn) {
            [2.0 * radius, -2.0 * radius]
                .iter()
                .for_each(|&chord| shape.command("a", &[radius, radius, 0.0, 1.0, 0.0, chord, 0.0]));
            [radius, 0.0]
        } else {
            [("h", 2.0), ("v", 2.0), ("h", -2.0)]
                .iter()
                .for_each(|&(letter, sides)| shape.command(letter, &[sides * half]));
            shape.0.push('z');
            [half, half]
        };
        for [x, y] in centres {
            self.command("M", &[x - start[0], y - start[1]]);
            self.0.push_str(&shape.0);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    pub fn svg(self) -> &'static str {
        ["start", "middle", "end"][self as usize]
    }
}

/// One line of text. `at` is on its baseline.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub paint: Paint,
    pub strong: bool,
}

impl Label {
    /// In a picture [`Picture::WIDTH`] wide, this is about the page's small text.
    pub const SIZE: f64 = 12.5;

    pub fn new(text: impl Into<String>, at: Point, anchor: Anchor) -> Label {
        Label { text: text.into(), at, anchor, size: Label::SIZE, paint: Paint::Quiet, strong: false }
    }

    pub fn strong(self, paint: Paint) -> Label {
        Label { paint, strong: true, ..self }
    }

    pub fn sized(self, size: f64) -> Label {
        Label { size, ..self }
    }

    /// An estimate that errs on the wide side, since the reader's fonts are not known.
    pub fn width(&self) -> f64 {
        let ems = |character: char| match character {
            ' ' | ',' | '.' | ':' | ';' | '\'' | 'i' | 'l' | 'j' => 0.3,
            'f' | 'r' | 't' | '(' | ')' | '/' => 0.42,
            '%' | 'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
            'a'..='z' => 0.6,
            'A'..='Z' => 0.72,
            _ => 0.64,
        };
        self.text.chars().map(ems).sum::<f64>() * self.size * if self.strong { 1.04 } else { 1.0 }
    }

    pub fn bounds(&self) -> Rect {
        let width = self.width();
        Rect::new(
            self.at[0] - width * f64::from(self.anchor as u8) / 2.0,
            self.at[1] - 0.85 * self.size,
            width,
            1.05 * self.size,
        )
    }

    /// Shrinks the label to fit `width`, and cuts it short only once it would be too small to read.
    pub fn fitted(mut self, width: f64) -> Label {
        self.size = (self.size * width / self.width()).min(self.size).max(9.0);
        if self.width() > width + 1e-6 {
            self.text = self.text.chars().take(width as usize / 2).chain(['…']).collect();
            while self.width() > width && self.text.chars().nth(1).is_some() {
                self.text.pop();
                self.text.pop();
                self.text.push('…');
            }
        }
        self
    }

    /// Moves the label sideways until it lies from `left` to `right`.
    pub fn kept_within(mut self, left: f64, right: f64) -> Label {
        let bounds = self.bounds();
        self.at[0] += (left - bounds.x).max(0.0) + (right - bounds.right()).min(0.0);
        self
    }
}

/// A part of the picture that can be dragged. The page lays a range input over it, which also takes the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub area: Rect,
    /// Whether the position runs from top to bottom, not from left to right.
    pub downwards: bool,
    /// From 0 to 1.
    pub position: f64,
    pub steps: u32,
    pub name: String,
    /// The value, as a screen reader should say it.
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    /// Drawn in order, under the labels.
    pub paths: Vec<(Path, Style)>,
    pub labels: Vec<Label>,
    /// What the picture shows, for someone who cannot see it.
    pub description: String,
    pub slider: Option<Slider>,
}

impl Picture {
    /// The width of a picture that fills one column of the page.
    pub const WIDTH: f64 = 400.0;

    pub fn new(width: f64, height: f64, description: String) -> Picture {
        Picture { width, height, description, ..Picture::default() }
    }

    pub fn draw(&mut self, path: Path, style: Style) {
        self.paths.push((path, style));
    }

    pub fn write(&mut self, label: Label) {
        self.labels.push(label);
    }

    /// Adds a legend of marks under the picture, two to a line.
    pub fn add_legend(&mut self, entries: [(Cell, String); 4]) {
        for (index, (cell, name)) in entries.into_iter().enumerate() {
            let (x, y) = ((index % 2) as f64 * self.width / 2.0, self.height + 14.0 + (index / 2) as f64 * 18.0);
            self.draw(Path::default().mark(cell, [x + 6.0, y - 4.5], 4.5), Style::mark(cell));
            self.write(Label::new(name, [x + 16.0, y], Anchor::Start).fitted(self.width / 2.0 - 20.0));
        }
        self.height += 38.0;
    }

    /// Adds text under the picture, on as many lines as it takes.
    pub fn add_paragraph(&mut self, text: &str) {
        let label = |line: &str, y: f64| Label::new(line.trim_end(), [0.0, y], Anchor::Start).sized(11.0);
        let mut line = String::new();
        let mut lines = Vec::new();
        // Chinese breaks between any two characters.
        for word in text.split_inclusive(|character| character == ' ' || character >= '\u{2e80}') {
            let is_closing = word.starts_with(['，', '。', '；', '：', '、', '）', '”']);
            if !line.is_empty() && !is_closing && label(&[&line, word].concat(), 0.0).width() > self.width - 11.0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push_str(word);
        }
        for line in lines.into_iter().chain([line]) {
            self.write(label(&line, self.height + 13.0).fitted(self.width));
            self.height += 15.0;
        }
        self.height += 3.0;
    }

    /// Adds a line of text under the picture.
    pub fn add_note(&mut self, note: String) {
        self.write(Label::new(note, [0.0, self.height + 14.0], Anchor::Start).fitted(self.width));
        self.height += 19.0;
    }
}
