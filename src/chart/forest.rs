//! A forest plot: a figure and its interval for each group, and for all of them.

use super::picture::{Anchor, Label, Paint, Path, Picture, Rect, Style};
use crate::text::format;

const LEFT: f64 = 96.0;
const PLOT_WIDTH: f64 = 172.0;
/// Of a plot beside another, and of the figures that follow each.
const NARROW_PLOT: f64 = 135.0;
const FIGURES: f64 = 132.0;
const ROW_HEIGHT: f64 = 17.0;

/// A scale runs to 1 from the highest of these that shows every interval, so that rates near 100% can be told apart.
const STARTS: [f64; 3] = [0.8, 0.5, 0.0];

/// One figure that is between 0 and 1.
pub struct Panel {
    pub heading: String,
    pub is_percent: bool,
    /// The last is for all the groups.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    pub estimate: Option<f64>,
    pub limits: Option<[f64; 2]>,
    /// The same in words.
    pub figures: String,
}

pub fn picture(panels: &[Panel], description: String) -> Picture {
    let mut picture = Picture::new(Picture::WIDTH, 0.0, description);
    let start = start_of_scale(panels.iter());
    for panel in panels {
        let top = picture.height;
        add_panel(&mut picture, panel, start, Rect::new(LEFT, top + 20.0, PLOT_WIDTH, 0.0), 0.0);
    }
    picture
}

/// A band for each test: its name, and two panels with the same rows.
pub fn side_by_side(bands: &[(&str, Vec<Panel>)]) -> Picture {
    let mut picture = Picture::new(LEFT + 2.0 * (NARROW_PLOT + FIGURES) + 20.0, 0.0, String::new());
    let start = start_of_scale(bands.iter().flat_map(|(_, panels)| panels));
    for (name, panels) in bands {
        picture.write(heading(name, [0.0, picture.height + 14.0]).fitted(picture.width));
        let top = picture.height + 34.0;
        for (panel, x) in panels.iter().zip([LEFT, LEFT + NARROW_PLOT + FIGURES + 20.0]) {
            add_panel(&mut picture, panel, start, Rect::new(x, top, NARROW_PLOT, 0.0), x);
        }
    }
    picture
}

fn start_of_scale<'a>(panels: impl Iterator<Item = &'a Panel>) -> f64 {
    let lows = panels.flat_map(|panel| &panel.rows).filter_map(|row| row.limits.map(|[low, _]| low).or(row.estimate));
    let lowest = lows.fold(1.0, f64::min);
    STARTS.into_iter().find(|&start| start <= lowest).unwrap_or_default()
}

fn text(text: &str, at: [f64; 2], anchor: Anchor) -> Label {
    Label { paint: Paint::Ink, ..Label::new(text, at, anchor).sized(11.0) }
}

fn heading(words: &str, at: [f64; 2]) -> Label {
    text(words, at, Anchor::Start).strong(Paint::Ink)
}

/// The plot takes its height from the rows, and its heading starts at `indent`. Only a plot at the left names its rows.
fn add_panel(picture: &mut Picture, panel: &Panel, start: f64, plot: Rect, indent: f64) {
    let plot = Rect { height: panel.rows.len() as f64 * ROW_HEIGHT + 3.0, ..plot };
    let right = plot.right() + FIGURES;
    picture.write(heading(&panel.heading, [indent, plot.y - 6.0]).fitted(right - indent));
    let across = |share: f64| plot.x + (share - start) / (1.0 - start) * plot.width;

    let mut axis = Path::default().line(&[plot.at(0.0, 0.0), plot.at(1.0, 0.0)]);
    for share in [start, start.midpoint(1.0), 1.0] {
        let (x, tick) = (across(share), format::short(if panel.is_percent { 100.0 * share } else { share }, 3));
        axis = axis.line(&[[x, plot.bottom()], [x, plot.bottom() + 4.0]]);
        picture.write(text(&tick, [x, plot.bottom() + 16.0], Anchor::Middle));
    }
    picture.draw(axis, Style::stroked(Paint::Quiet, 1.0));
    if let Some(x) = panel.rows.last().and_then(|all| all.estimate).map(across) {
        picture
            .draw(Path::default().line(&[[x, plot.y], [x, plot.bottom()]]), Style::stroked(Paint::Edge, 0.8).dashed());
    }

    let (mut whiskers, mut marks) = (Path::default(), Path::default());
    for (place, row) in panel.rows.iter().enumerate() {
        let y = plot.y + (place as f64 + 0.5) * ROW_HEIGHT;
        if plot.x == LEFT {
            picture.write(text(&row.name, [0.0, y + 4.0], Anchor::Start).fitted(LEFT - 6.0));
        }
        picture.write(text(&row.figures, [right, y + 4.0], Anchor::End).fitted(FIGURES - 8.0));
        if let Some([low, high]) = row.limits {
            whiskers = whiskers.line(&[[across(low), y], [across(high), y]]);
        }
        marks = match row.estimate.map(across) {
            Some(x) if place + 1 < panel.rows.len() => marks.rect(Rect::new(x - 3.0, y - 3.0, 6.0, 6.0)),
            // A reader takes the diamond's width for its interval.
            Some(x) => {
                let [low, high] = row.limits.map_or([x - 3.0, x + 3.0], |limits| limits.map(across));
                marks.polygon(&[[low, y], [x, y - 5.0], [high, y], [x, y + 5.0]])
            }
            None => marks,
        };
    }
    picture.draw(whiskers, Style::stroked(Paint::Ink, 1.2));
    picture.draw(marks, Style::filled(Paint::Ink));
    picture.height = plot.bottom() + 24.0;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_starts_as_high_as_the_lowest_limit_allows() {
        for (low, ticks) in [(0.85, "80 90 100"), (0.8, "80 90 100"), (0.79, "50 75 100"), (0.2, "0 50 100")] {
            let row = Row { name: "All".into(), estimate: Some(0.9), limits: Some([low, 0.95]), figures: "–".into() };
            let drawn = picture(&[Panel { heading: "Rate".into(), is_percent: true, rows: vec![row] }], String::new());
            let labels: Vec<&str> = drawn.labels.iter().map(|label| &*label.text).collect();
            assert_eq!(labels[1..4].join(" "), ticks);
        }
    }
}
