//! The flow of patients through a study, as the STARD statement draws it.

use super::picture::{Anchor, Label, Paint, Path, Picture, Rect, Style};

const WIDTH: f64 = 460.0;
/// The length of an arrow between two rows of boxes.
const DROP: f64 = 30.0;
const LINE_HEIGHT: f64 = 15.0;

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
    let mut picture = Picture::new(WIDTH, 0.0, flow.description);
    let centred = |x: f64, y: f64, width: f64, step: &Step| {
        Rect::new(x - width / 2.0, y, width, step.len() as f64 * LINE_HEIGHT + 12.0)
    };
    let enrolled = centred(WIDTH / 2.0, 1.0, 260.0, &flow.enrolled);
    draw_step(&mut picture, enrolled, &flow.enrolled);

    let mut top = enrolled.bottom() + DROP;
    if !flow.excluded.is_empty() {
        let (left, height) = (WIDTH / 2.0 + 22.0, flow.excluded.len() as f64 * LINE_HEIGHT + 12.0);
        let side = Rect::new(left, enrolled.bottom() + 14.0, WIDTH - 1.0 - left, height);
        draw_exclusions(&mut picture, side, &flow.excluded);
        top = side.bottom() + 18.0;
    }
    let analysed = centred(WIDTH / 2.0, top, 260.0, &flow.analysed);
    draw_branch(&mut picture, enrolled, analysed, &flow.analysed);
    for (side, step) in flow.results.iter().enumerate() {
        let result = centred(WIDTH * (0.25 + 0.5 * side as f64), analysed.bottom() + DROP, 200.0, step);
        draw_branch(&mut picture, analysed, result, step);
        picture.height = result.bottom() + 1.0;
        for (place, step) in flow.diagnoses.iter().enumerate().skip(2 * side).take(2) {
            let end = centred(WIDTH * (0.125 + 0.25 * place as f64), result.bottom() + DROP, 108.0, step);
            draw_branch(&mut picture, result, end, step);
            picture.height = end.bottom() + 1.0;
        }
    }
    picture
}

fn text(text: &str, at: [f64; 2], anchor: Anchor, room: f64) -> Label {
    Label { paint: Paint::Ink, ..Label::new(text, at, anchor).sized(12.0) }.fitted(room)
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
        let indent = if line == 0 { 8.0 } else { 16.0 };
        let at = [x + indent, area.y + 17.5 + LINE_HEIGHT * line as f64];
        picture.write(text(words, at, Anchor::Start, area.width - indent - 4.0));
    }
}
