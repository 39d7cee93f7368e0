//! A picture as a file that stands alone: light colours on white, whatever the page's theme.

use super::{html::escape, push};
use crate::{
    chart::picture::{Paint, Path, Picture, coordinate},
    text::Language,
};

const MARGIN: f64 = 12.0;
const FONTS: &str =
    "Inter, 'Segoe UI', 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
/// `--heat` of `styles/tokens.css`.
pub const HEAT: &str = "#1f9d8b";

#[derive(Clone)]
pub struct Drawing {
    pub picture: Picture,
    /// Areas of a heatmap, under the picture, each with its darkness from 0 to 1.
    pub shades: Vec<(Path, f64)>,
}

impl From<Picture> for Drawing {
    fn from(picture: Picture) -> Drawing {
        Drawing { picture, shades: Vec::new() }
    }
}

/// The light theme of `styles/tokens.css`, which a test holds these to.
pub fn colour(paint: Paint) -> &'static str {
    match paint {
        Paint::None => "none",
        Paint::Card => "#fff",
        Paint::Chosen => "#efede6",
        Paint::Line => "#e2e0d9",
        Paint::Edge => "#8b8f96",
        Paint::Quiet => "#59626e",
        Paint::Ink => "#1c2430",
        Paint::With => "#ad4a05",
        Paint::WithTint => "#fdebdb",
        Paint::Without => "#1b5fb8",
        Paint::WithoutTint => "#e2edfb",
        Paint::Green => "#0a8468",
        Paint::Purple => "#9b3aa5",
        Paint::Gold => "#a67c00",
        Paint::Red => "#c22f3c",
        Paint::Slate => "#5c7a99",
    }
}

/// A start tag without its closing bracket.
fn open(svg: &mut String, tag: &str, attributes: &[(&str, &str)]) {
    push(svg, &["\n<", tag]);
    for (name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        push(svg, &[" ", name, "=\"", value, "\""]);
    }
}

fn shape(svg: &mut String, tag: &str, attributes: &[(&str, &str)]) {
    open(svg, tag, attributes);
    svg.push_str("/>");
}

impl Drawing {
    /// The width and height with the margin.
    pub fn size(&self) -> [f64; 2] {
        [self.picture.width, self.picture.height].map(|side| (side + 2.0 * MARGIN).ceil())
    }

    pub fn svg(&self, language: Language) -> String {
        let ([width, height], corner) = (self.size().map(coordinate), coordinate(-MARGIN));
        let mut svg = String::new();
        let root = [
            ("xmlns", "http://www.w3.org/2000/svg"),
            ("width", &width),
            ("height", &height),
            ("viewBox", &[&*corner, &corner, &width, &height].join(" ")),
            ("xml:lang", language.tag()),
            ("role", "img"),
            ("font-family", FONTS),
            ("stroke-linejoin", "round"),
        ];
        open(&mut svg, "svg", &root);
        push(&mut svg, &[">\n<title>", &escape(&self.picture.description), "</title>"]);
        shape(
            &mut svg,
            "rect",
            &[("x", &corner), ("y", &corner), ("width", &width), ("height", &height), ("fill", "#fff")],
        );
        for (path, darkness) in &self.shades {
            shape(&mut svg, "path", &[("fill", HEAT), ("fill-opacity", &coordinate(*darkness)), ("d", &path.0)]);
        }
        for (path, style) in &self.picture.paths {
            let attributes = [
                ("fill", colour(style.fill)),
                ("stroke", colour(style.stroke)),
                ("stroke-width", &coordinate(style.width)),
                ("stroke-dasharray", style.dashes),
                ("d", &path.0),
            ];
            shape(&mut svg, "path", &attributes);
        }
        for label in &self.picture.labels {
            let attributes = [
                ("x", &*coordinate(label.at[0])),
                ("y", &coordinate(label.at[1])),
                ("fill", colour(label.paint)),
                ("font-size", &coordinate(label.size)),
                ("font-weight", if label.strong { "bold" } else { "" }),
                ("text-anchor", label.anchor.svg()),
                ("transform", &label.transform().unwrap_or_default()),
            ];
            open(&mut svg, "text", &attributes);
            push(&mut svg, &[">", &escape(&label.text), "</text>"]);
        }
        [svg.trim_start(), "\n</svg>\n"].concat()
    }
}
