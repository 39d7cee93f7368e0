//! Outlines, as SVG path data.

use super::{Point, Rect};
use crate::stats::table::Cell;

/// Many marks share one path, since a node for each makes typing slow.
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
