//! The flow of patients through a study, as the STARD statement draws it.

use super::picture::{Anchor, Label, Paint, Path, Picture, Rect, Style};
use crate::input::labels::is_chinese;
use std::mem::take;

const WIDTH: f64 = 460.0;
/// The length of an arrow between two rows of boxes.
const DROP: f64 = 30.0;
const LINE_HEIGHT: f64 = 15.0;
const EXCLUSIONS_WIDTH: f64 = WIDTH / 2.0 - 23.0;
const RESULT_WIDTH: f64 = 200.0;
const INDENT: f64 = 16.0;
const TEXT_SIZE: f64 = 12.0;

/// The lines of a box: what it stands for, and last its count.
pub type Step = Vec<String>;

pub struct Flow {
    pub description: String,
    pub enrolled: Step,
    /// A heading and a line for each reason, or nothing if nobody was excluded.
    pub excluded: Vec<String>,
    pub analysed: Step,
    /// Positive, then negative.
    pub results: [Step; 2],
    /// Under each result, those with the condition and those without, if the flow goes on.
    pub diagnoses: Vec<Step>,
}

pub fn picture(flow: Flow) -> Picture {
    let flow = Flow {
        excluded: wrapped(&flow.excluded, EXCLUSIONS_WIDTH - INDENT - 4.0),
        results: flow.results.each_ref().map(|step| wrapped(step, RESULT_WIDTH - 8.0)),
        ..flow
    };
    let mut picture = Picture::new(WIDTH, 0.0, flow.description);
    let centred = |x: f64, y: f64, width: f64, step: &Step| {
        Rect::new(x - width / 2.0, y, width, step.len() as f64 * LINE_HEIGHT + 12.0)
    };
    let enrolled = centred(WIDTH / 2.0, 1.0, 260.0, &flow.enrolled);
    draw_step(&mut picture, enrolled, &flow.enrolled);

    let mut top = enrolled.bottom() + DROP;
    if !flow.excluded.is_empty() {
        let height = flow.excluded.len() as f64 * LINE_HEIGHT + 12.0;
        let side = Rect::new(WIDTH - 1.0 - EXCLUSIONS_WIDTH, enrolled.bottom() + 14.0, EXCLUSIONS_WIDTH, height);
        draw_exclusions(&mut picture, side, &flow.excluded);
        top = side.bottom() + 18.0;
    }
    let analysed = centred(WIDTH / 2.0, top, 260.0, &flow.analysed);
    draw_branch(&mut picture, enrolled, analysed, &flow.analysed);
    for (side, step) in flow.results.iter().enumerate() {
        let result = centred(WIDTH * (0.25 + 0.5 * side as f64), analysed.bottom() + DROP, RESULT_WIDTH, step);
        draw_branch(&mut picture, analysed, result, step);
        picture.height = picture.height.max(result.bottom() + 1.0);
        for (place, step) in flow.diagnoses.iter().enumerate().skip(2 * side).take(2) {
            let end = centred(WIDTH * (0.125 + 0.25 * place as f64), result.bottom() + DROP, 108.0, step);
            draw_branch(&mut picture, result, end, step);
            picture.height = picture.height.max(end.bottom() + 1.0);
        }
    }
    picture
}

/// Breaks long lines between words or Chinese characters, since cutting one short would lose the count at its end.
fn wrapped(lines: &[String], room: f64) -> Vec<String> {
    let fits = |line: &str| Label::new(line, [0.0; 2], Anchor::Start).sized(TEXT_SIZE).width() <= room;
    let mut wrapped = Vec::new();
    for line in lines {
        let (words, count) = line.split_at(line.rfind("n = ").unwrap_or(line.len()));
        let mut last = String::new();
        for word in words.split_inclusive(|end: char| end == ' ' || is_chinese(end)).chain([count]) {
            let may_start_line = word.starts_with(|first: char| first.is_alphanumeric() || "“(".contains(first));
            if may_start_line && !last.is_empty() && !fits([&last, word].concat().trim_end()) {
                wrapped.push(take(&mut last).trim_end().to_owned());
            }
            last += word;
        }
        wrapped.push(last);
    }
    wrapped
}

fn text(text: &str, at: [f64; 2], anchor: Anchor, room: f64) -> Label {
    Label { paint: Paint::Ink, ..Label::new(text, at, anchor).sized(TEXT_SIZE) }.fitted(room)
}

fn draw_step(picture: &mut Picture, area: Rect, step: &Step) {
    picture.draw(Path::default().rect(area), Style::stroked(Paint::Ink, 1.0));
    for (line, words) in step.iter().enumerate() {
        let at = [area.x + area.width / 2.0, area.y + 17.5 + LINE_HEIGHT * line as f64];
        picture.write(text(words, at, Anchor::Middle, area.width - 8.0));
    }
}

/// A box, with an arrow to it from the box above.
fn draw_branch(picture: &mut Picture, from: Rect, to: Rect, step: &Step) {
    let ([start, end], turn) = ([from, to].map(|area| area.x + area.width / 2.0), to.y - DROP / 2.0);
    let line = [[start, from.bottom()], [start, turn], [end, turn], [end, to.y - 5.0]];
    picture.draw(Path::default().line(&line), Style::stroked(Paint::Ink, 1.0));
    let head = [[end, to.y], [end - 3.5, to.y - 7.0], [end + 3.5, to.y - 7.0]];
    picture.draw(Path::default().polygon(&head), Style::filled(Paint::Ink));
    draw_step(picture, to, step);
}

fn draw_exclusions(picture: &mut Picture, area: Rect, lines: &[String]) {
    let [x, y] = area.at(0.0, 0.5);
    picture.draw(Path::default().rect(area).line(&[[WIDTH / 2.0, y], [x - 5.0, y]]), Style::stroked(Paint::Ink, 1.0));
    picture.draw(Path::default().polygon(&[[x, y], [x - 7.0, y - 3.5], [x - 7.0, y + 3.5]]), Style::filled(Paint::Ink));
    for (line, words) in lines.iter().enumerate() {
        let indent = if line == 0 { INDENT / 2.0 } else { INDENT };
        let at = [x + indent, area.y + 17.5 + LINE_HEIGHT * line as f64];
        picture.write(text(words, at, Anchor::Start, area.width - indent - 4.0));
    }
}
