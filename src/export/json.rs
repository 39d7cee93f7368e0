//! JSON for programs. Its keys are the same in every language, and `docs/exports.md` lists them.

use super::{
    NumberPrinter, csv, document,
    link::Shared,
    report::{Counts, Entry, Report},
};
use crate::stats::{table::Cell, value::Value};

/// Goes up when a key is removed or changes its meaning.
const VERSION: u64 = 1;

/// In the order of `Procedure`.
const PROCEDURES: [&str; 10] = [
    "wilson",
    "clopper_pearson",
    "wilson_square_and_add",
    "clopper_pearson_square_and_add",
    "koopman",
    "log",
    "cornfield",
    "woolf",
    "delta",
    "delta_adjusted",
];

fn string(text: &str) -> String {
    quoted(text, &|_| false)
}

/// A class's name. `read_matrix` tidies punctuation, but takes an escape to the letter.
fn label(text: &str) -> String {
    quoted(
        text,
        &|character| !matches!(character, ' ' | '#' | '%' | '('..=')' | '+'..='9' | 'A'..='Z' | '_' | 'a'..='z' | '\u{4e00}'..='\u{9fff}'),
    )
}

fn quoted(text: &str, is_fragile: &dyn Fn(char) -> bool) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        let code = u32::from(character);
        if matches!(character, ..' ' | '"' | '\\' | '[' | ']' | '{' | '}') || (is_fragile(character) && code <= 0xffff)
        {
            json.push_str("\\u");
            json.extend([12, 8, 4, 0].into_iter().filter_map(|shift| char::from_digit(code >> shift & 15, 16)));
        } else {
            json.push(character);
        }
    }
    json + "\""
}

/// The members of an object, whose values are JSON already.
#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn add(&mut self, key: &str, value: &str) {
        self.0.push(["\"", key, "\": ", value].concat());
    }

    fn inline(&self) -> String {
        ["{", &self.0.join(", "), "}"].concat()
    }
}

fn inline(items: &[String]) -> String {
    ["[", &items.join(", "), "]"].concat()
}

/// A list with an item on each line, as a member of the outermost object.
fn lines(items: &[String]) -> String {
    ["[\n    ", &items.join(",\n    "), "\n  ]"].concat()
}

fn value(value: Value, number: NumberPrinter) -> String {
    let text = csv::unrounded(value, number);
    if matches!(value, Value::Finite(_)) { text } else { string(&text) }
}

fn figure(report: &Report, Entry { name, figure, .. }: &Entry, number: NumberPrinter) -> String {
    let mut json = Object::default();
    json.add("id", &string(figure.selection.term.id()));
    if let Some(scope) = figure.selection.scope.id() {
        json.add("scope", &string(&scope));
    }
    json.add("name", &string(name));
    if let Some(shown) = figure.value {
        json.add("value", &value(shown, number));
        if let Some(why) = figure.detail(&report.speaker).filter(|_| !matches!(shown, Value::Finite(_))) {
            json.add("why", &string(&why));
        }
    }
    if let Some(interval) = figure.interval {
        json.add("low", &value(interval.low.into(), number));
        json.add("high", &value(interval.high.into(), number));
        json.add("method", &string(PROCEDURES[interval.procedure as usize]));
    }
    if let Some((part, whole)) = figure.fraction {
        json.add("numerator", &part.to_string());
        json.add("denominator", &whole.to_string());
    }
    json.inline()
}

fn add_counts(json: &mut Object, counts: &Counts) {
    match counts {
        Counts::Table { table, imagined } => {
            let mut cells = Object::default();
            Cell::ALL.iter().for_each(|&cell| cells.add(cell.id(), &table.count(cell).to_string()));
            json.add(if *imagined { "imagined_table" } else { "table" }, &cells.inline());
        }
        Counts::Matrix { matrix, labels, axes_assumed, positive } => {
            json.add("labels", &inline(&labels.iter().map(|name| label(name)).collect::<Vec<_>>()));
            if let Some(class) = positive {
                json.add("positive_class", &label(&labels[*class]));
            }
            json.add("axes", if *axes_assumed { "\"assumed\"" } else { "\"rows are actual\"" });
            let row = |counts: &[u64]| inline(&counts.iter().map(u64::to_string).collect::<Vec<_>>());
            json.add("matrix", &lines(&matrix.rows().map(row).collect::<Vec<_>>()));
        }
    }
}

pub fn write(report: &Report, link: &Shared, number: NumberPrinter) -> String {
    let (mut json, mut settings) = (Object::default(), Object::default());
    json.add("format", "\"fourfold\"");
    json.add("version", &VERSION.to_string());
    json.add("screen", &string(report.route.id()));
    json.add("language", &string(report.speaker.language.id()));
    report.counts.iter().for_each(|counts| add_counts(&mut json, counts));
    report.settings.iter().for_each(|&(key, set)| settings.add(key, &value(set.into(), number)));
    if let Some(confidence) = report.confidence {
        settings.add("level", &number(confidence.level()));
    }
    json.add("settings", &settings.inline());
    json.add("example_fields", &inline(&report.examples.iter().map(|key| string(key)).collect::<Vec<_>>()));
    let entries = report.sections.iter().chain(&report.classes).flat_map(|section| &section.entries);
    json.add("figures", &lines(&entries.map(|entry| figure(report, entry, number)).collect::<Vec<_>>()));
    json.add("notes", &lines(&document::notes(report).iter().map(|note| string(note)).collect::<Vec<_>>()));
    json.add("link", &link.address.as_deref().map_or("null".into(), string));
    ["{\n  ", &json.0.join(",\n  "), "\n}\n"].concat()
}
