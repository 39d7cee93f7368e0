//! Random matrices in random layouts, and damaged text.

mod common;

use fourfold::{
    Choices, Matrix, Note, Orientation, read_bands, read_matrix, read_matrix_with, text::Language, write_matrix,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select, subsequence},
};
use serde_json::Value;
use std::sync::LazyLock;

fn matrix(classes: usize) -> impl Strategy<Value = Matrix> {
    let count = prop_oneof![3 => Just(0), 3 => 0..4_u64, 3 => 0..200_u64, 1 => 0..10_000_000_u64];
    vec(count, classes * classes).prop_map(move |counts| Matrix::new(classes, counts).unwrap())
}

/// Two to six of the names in any order, with a matrix of that size.
fn labelled(names: impl Strategy<Value = Vec<&'static str>>) -> impl Strategy<Value = (Vec<String>, Matrix)> {
    names
        .prop_flat_map(|names| subsequence(names, 2..=6).prop_shuffle())
        .prop_flat_map(|names| (Just(names.iter().map(|&name| name.to_owned()).collect()), matrix(names.len())))
}

fn class_names() -> impl Strategy<Value = Vec<&'static str>> {
    select(vec![
        vec!["cat", "dog", "sea lion", "red fox", "N", "error"],
        vec!["0", "1", "2", "3", "10", "-1"],
        vec!["Class 0", "Class 1", "Class 2", "Class 3", "Class 4", "Class 5"],
        vec!["none", "1", "2", "stage 3", "4+", "5-9"],
        vec!["猫", "狗", "兔", "一级", "二级", "其他"],
        vec!["<b>", "=1+1", "a&b#c", "x_y", "C++", "50%+"],
    ])
}

/// The cells of a table joined into lines, in one of the styles that tools print.
fn print(cells: &[Vec<String>], style: usize) -> String {
    let width = cells.iter().flatten().map(|cell| cell.chars().count()).max().unwrap();
    let line = |row: &Vec<String>| match style {
        0 => row.join("\t"),
        1 => row.join(","),
        2 => row.join("; "),
        3 => format!("| {} |", row.join(" | ")),
        4 => format!("│{}│", row.join("│")),
        5 => row.iter().map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(","),
        6 => row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join("  "),
        _ => row.iter().map(|cell| format!("{cell:<width$}")).collect::<Vec<_>>().join("  "),
    };
    cells.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// As R prints a table: each column as wide as its widest cell, and one space between columns.
fn print_as_r([rows, columns]: [&str; 2], labels: &[String], matrix: &Matrix, indent: usize) -> String {
    let length = |text: &String| text.chars().count();
    let longest = labels.iter().map(length).max().unwrap();
    let margin = rows.len().max(longest + indent);
    let mut lines = vec![format!("{rows:<margin$}")];
    lines.extend(labels.iter().map(|label| format!("{:>margin$}", format!("{label:<longest$}"))));
    for (column, label) in labels.iter().enumerate() {
        let cells = [vec![label.clone()], matrix.rows().map(|row| row[column].to_string()).collect()].concat();
        let width = cells.iter().map(length).max().unwrap();
        lines.iter_mut().zip(cells).for_each(|(line, cell)| *line += &format!(" {cell:>width$}"));
    }
    format!("{:margin$}{columns}\n{}", "", lines.join("\n"))
}

static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let cases = |name| serde_json::from_str::<Vec<Value>>(&common::data(name)).unwrap();
    let files = cases("pastes/expected.json")
        .into_iter()
        .map(|case| common::data(&format!("pastes/{}.txt", case["name"].as_str().unwrap())));
    let printed = cases("pastes/layouts.json").into_iter().map(|case| case["text"].as_str().unwrap().to_owned());
    files.chain(printed).filter(|text| text.len() < 1200).collect()
});

/// What the reader gives a meaning to.
const PIECES: &[&str] = &[
    "",
    "\n",
    "\n\n",
    "\t",
    " ",
    "  ",
    ",",
    ";",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    ":",
    "=",
    "&",
    "\\\\",
    "\\",
    "<",
    ">",
    "</tr>",
    "%",
    "-",
    ".",
    "...",
    "0",
    "1",
    "7",
    "1e9",
    "0.5",
    "1.234",
    "999999999999999",
    "Total",
    "Actual",
    "pred ",
    "TP",
    " = ",
    "猫",
    "，",
    "é",
    "\u{feff}",
    "\r",
    "\\u",
    "**",
    "np.",
    "\\multicolumn{9}",
];

/// Whatever the text, the answer keeps the promises of the API, and so does every answer on offer.
fn check_any(text: &str) {
    read_bands(text);
    let describe = |choices| match read_matrix_with(text, choices) {
        Ok(reading) => {
            let classes = reading.matrix.classes();
            assert_eq!(reading.positive.is_some_and(|positive| positive.class < 2), classes == 2);
            if let Some(labels) = &reading.labels {
                assert_eq!(labels.len(), classes);
                assert!(
                    labels.iter().enumerate().all(|(at, label)| !label.is_empty() && !labels[..at].contains(label))
                );
            }
            assert!(
                reading
                    .notes
                    .iter()
                    .all(|note| Language::ALL.iter().all(|&language| !note.describe(language).0.is_empty()))
            );
            reading.notes.iter().flat_map(|note| note.fixes(choices, Language::English)).collect()
        }
        Err(refusal) => {
            assert!(Language::ALL.iter().all(|&language| !refusal.describe(language).0.is_empty()));
            refusal.fixes(choices, Language::English)
        }
    };
    for (_, choices) in describe(Choices::default()) {
        describe(choices);
    }
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn labelled_tables_read_back(
        (labels, matrix) in labelled(class_names()),
        style in 0..8_usize,
        corner in select(vec!["", "actual\\predicted", "pred/true", "预测\\真实"]),
        total in select(vec!["", "Total", "合计"]),
        turn in 0..6_usize,
        title in select(vec!["", "Results of run 3\n", "Table 2. Validation, 2024\n\n"]),
    ) {
        let is_swapped = corner.starts_with(['p', '预']);
        let shown = if is_swapped { matrix.transposed() } else { matrix.clone() };
        // The predicted axis may list the classes in another order.
        let same: Vec<usize> = (0..labels.len()).collect();
        let turned: Vec<usize> = same.iter().map(|class| (class + turn) % labels.len()).collect();
        let (rows, columns) = if is_swapped { (turned, same) } else { (same, turned) };
        let line = |name: &str, cells: Vec<String>, last: String| {
            [vec![name.to_owned()], cells, if total.is_empty() { vec![] } else { vec![last] }].concat()
        };
        let across = |cell: &dyn Fn(usize) -> String| columns.iter().map(|&j| cell(j)).collect();
        let mut cells = vec![line(corner, across(&|j| labels[j].clone()), total.into())];
        for i in rows {
            cells.push(line(&labels[i], across(&|j| shown.count(i, j).to_string()), shown.actual_totals()[i].to_string()));
        }
        if !total.is_empty() {
            cells.push(line(total, across(&|j| shown.predicted_totals()[j].to_string()), shown.total().to_string()));
        }
        let text = format!("{title}{}", print(&cells, style));
        let reading = read_matrix(&text).map_err(|refusal| TestCaseError::fail(format!("{refusal:?}\n{text}")))?;
        prop_assert_eq!((&reading.matrix, reading.labels), (&matrix, Some(labels)), "\n{}", text);
        prop_assert_eq!(reading.orientation == Orientation::Assumed, corner.is_empty(), "\n{}", text);
    }

    #[test]
    fn tables_aligned_by_r_read_back(
        (labels, matrix) in prop_oneof![
            labelled(class_names()),
            (select(vec![["no", "yes"], ["No", "Yes"], ["neg", "pos"], ["FALSE", "TRUE"], ["benign", "malignant"], ["no", "not sure"], ["-", "+"]])
                .prop_map(|names| names.map(String::from).to_vec()), matrix(2)),
        ],
        axes in select(vec![["Prediction", "Reference"], ["pred", "truth"], ["actual", "predicted"]]),
        indent in select(vec![0, 2]),
    ) {
        let is_swapped = axes[0] != "actual";
        let text = print_as_r(axes, &labels, &if is_swapped { matrix.transposed() } else { matrix.clone() }, indent);
        let reading = read_matrix(&text).map_err(|refusal| TestCaseError::fail(format!("{refusal:?}\n{text}")))?;
        prop_assert_eq!((reading.matrix, reading.labels, reading.swapped), (matrix, Some(labels), is_swapped), "\n{}", text);
    }

    #[test]
    fn unlabelled_tables_read_back(matrix in (2..7_usize).prop_flat_map(matrix), style in 0..11_usize) {
        let cells: Vec<Vec<String>> = matrix.rows().map(|row| row.iter().map(u64::to_string).collect()).collect();
        let rows = |between: &str| cells.iter().map(|row| row.join(between)).collect::<Vec<_>>();
        let text = match style {
            8 => format!("[[{}]]", rows(" ").join("]\n [")),
            9 => format!("array([[{}.]])", rows("., ").join(".], [")),
            10 => format!("[{}]", rows(" ").join("; ")),
            _ => print(&cells, style),
        };
        let reading = read_matrix_with(&text, Choices { totals: Some(false), ..Choices::default() });
        let as_counts = Choices { totals: Some(false), numeric_labels: Some(false), ..Choices::default() };
        let is_asked = matches!(reading, Err(fourfold::Refusal::MayBeLabels { .. }));
        let reading = if is_asked { read_matrix_with(&text, as_counts) } else { reading };
        prop_assert_eq!(reading.map(|reading| (reading.matrix, reading.labels)), Ok((matrix, None)), "\n{}", text);
    }

    /// Small counts and numeric labels are the most easily mistaken for one another.
    #[test]
    fn a_missing_count_never_goes_unremarked(
        (labels, matrix) in labelled(class_names()),
        has_labels in any::<bool>(),
        style in 0..8_usize,
        (row, column) in any::<(Index, Index)>(),
    ) {
        let mut cells: Vec<Vec<String>> = matrix.rows().map(|row| row.iter().map(|count| (count % 4).to_string()).collect()).collect();
        cells[row.index(labels.len())].remove(column.index(labels.len()));
        if has_labels {
            cells.iter_mut().zip(&labels).for_each(|(row, label)| row.insert(0, label.clone()));
            cells.insert(0, [vec!["actual".into()], labels].concat());
        }
        let text = print(&cells, style);
        if let Ok(reading) = read_matrix(&text) {
            // What is left of an unlabelled matrix may be exactly a smaller one with numeric labels, which shows.
            let is_remarked = reading.notes.iter().any(Note::is_assumption) || (!has_labels && reading.labels.is_some());
            prop_assert!(is_remarked, "{:?}\n{}", reading, text);
        }
    }

    #[test]
    fn written_matrices_read_back_whatever_their_labels(
        pieces in vec(vec(select(PIECES), 1..4), 6),
        (plain, matrix) in labelled(class_names()),
        awkward in 0..7_usize,
        stated in any::<bool>(),
    ) {
        let mut labels = plain;
        for (class, pieces) in pieces.iter().enumerate().take(awkward.min(labels.len())) {
            let label = pieces.concat();
            if !label.is_empty() && !labels.contains(&label) {
                labels[class] = label;
            }
        }
        let reading = read_matrix(&write_matrix(&matrix, &labels, stated)).unwrap();
        prop_assert_eq!(reading.orientation, if stated { Orientation::RowsActual } else { Orientation::Assumed });
        prop_assert_eq!((reading.matrix, reading.labels), (matrix, Some(labels)));
    }

    #[test]
    fn damaged_samples_get_an_answer(sample in any::<Index>(), edits in vec((any::<Index>(), 0..12_usize, select(PIECES)), 1..6)) {
        let mut text: Vec<char> = sample.get(&SAMPLES).chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed.saturating_sub(4)), piece.chars());
        }
        check_any(&String::from_iter(text));
    }

    #[test]
    fn jumbles_get_an_answer(pieces in vec(select(PIECES), 0..40)) {
        check_any(&pieces.concat());
    }
}

#[test]
fn ordinary_labels_are_written_without_quotes() {
    let matrix = Matrix::new(2, vec![7, 2, 3, 2]).unwrap();
    let write = |labels: [&str; 2], stated| write_matrix(&matrix, &labels.map(String::from), stated);
    assert_eq!(write(["yes", "no"], true), "actual\\predicted\tyes\tno\nyes\t7\t2\nno\t3\t2");
    assert_eq!(write(["a, b", "<b>"], false), "\ta, b\t<b>\na, b\t7\t2\n<b>\t3\t2");
    assert_eq!(write(["a\tb", "..."], false), "\t\"a\\tb\"\t\"...\"\n\"a\\tb\"\t7\t2\n\"...\"\t3\t2");
}

/// Recursion would overflow the stack here, and quadratic work would not finish.
#[test]
fn a_megabyte_of_one_thing_is_refused() {
    for piece in ["[", "{", "(", "\"", "[]", "1 (", "& \\\\", "<</tr>"] {
        assert!(read_matrix(&piece.repeat(1_000_000 / piece.len())).is_err(), "{piece}");
    }
}
