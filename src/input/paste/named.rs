//! Four counts that come with their names, `TP=45 FP=5 FN=3 TN=47`.

use super::{
    cell::CellReader,
    crosstab::Doubt,
    line::{Line, Separator, not_a_count},
    printed::{rates::PrintedRate, tokens::Token},
    reading::{Flaw, Layout, Limit, Orientation, Positive, Reading, Refusal},
};
use crate::stats::table::{Cell, Table};

/// The name of a cell, or a number.
struct Item<'a> {
    token: &'a Token<'a>,
    name: Option<Cell>,
    /// How many tabs come before it on its line.
    column: usize,
    /// The text since the last name or number, without words that only join the two.
    gap: String,
}

impl Item<'_> {
    /// Whether nothing but `marks` and spaces stands between this item and the last.
    fn follows_with(&self, marks: &str) -> bool {
        self.gap.chars().all(|character| character == ' ' || marks.contains(character))
    }
}

fn items<'a>(tokens: &'a [Token]) -> Vec<Item<'a>> {
    const JOINS: [&str; 14] = ["is", "are", "was", "were", "n", "a", "b", "c", "d", "为", "有", "例", "数", "人"];
    let (mut items, mut gap, mut column) = (Vec::<Item>::new(), String::new(), 0);
    let mut was_remark = false;
    for token in tokens {
        let (name, own_line) = (token.term.cell(), token.before.rsplit('\n').next().unwrap_or_default());
        column = own_line.matches('\t').count() + if token.before.contains('\n') { 0 } else { column };
        gap += token.before;
        // "True positives (TP)" is one name, and what stands in brackets after a count is a remark.
        let is_remark = match (name, items.last()) {
            (Some(_), last) => last.is_some_and(|last| last.name == name),
            (None, last) => {
                let follows_count = token.before.contains('(') && last.is_some_and(|last| last.name.is_none());
                let goes_on = was_remark && !token.before.contains([')', ']', '}', '\n']);
                token.is_aside && (follows_count || goes_on || token.is_percentage())
            }
        };
        was_remark = is_remark && name.is_none();
        if (name.is_some() || token.term.is_number()) && !is_remark {
            items.push(Item { token, name, column, gap: std::mem::take(&mut gap) });
        } else if !is_remark && !JOINS.contains(&token.term.text) {
            gap += token.term.text;
        } else if name.is_some() {
            gap.clear();
        }
    }
    items
}

type Pair<'a> = (Cell, &'a Item<'a>);

/// Each name with the number after it. Several names in a row take as many numbers, as under a header.
fn names_first<'a>(items: &'a [Item]) -> Result<Vec<Pair<'a>>, Refusal> {
    let groups: Vec<&[Item]> = items.chunk_by(|a, b| a.name.is_some() == b.name.is_some()).collect();
    let (mut pairs, mut with_more) = (Vec::new(), 0);
    for pair in groups.windows(2) {
        let (names, numbers) = (pair[0], pair[1]);
        let on_line = numbers.iter().take_while(|number| number.token.line == numbers[0].token.line).count();
        // Between tabs, a row may have other numbers too, such as the year of a study.
        let mut own: Vec<&Item> = numbers[..on_line].iter().collect();
        if names.len() > 1 && on_line > names.len() && names.is_sorted_by(|a, b| a.column < b.column) {
            own.retain(|number| names.iter().any(|name| name.column == number.column));
        }
        // Between spaces, a year may come before the counts and rates after them.
        if names.len() > 1 && own.len() > names.len() {
            let is_rate = |number: &mut &Item| number.token.is_percentage() || number.token.term.text.contains('.');
            while own.len() > names.len() && own.pop_if(is_rate).is_some() {}
            let is_year =
                matches!(own[0].token.whole, Some(1900..2100)) && own[0].gap.trim_end().ends_with(char::is_alphabetic);
            if is_year && own.len() == names.len() + 1 && own[0].gap.trim_start_matches(' ').starts_with('\n') {
                own.remove(0);
            }
        }
        let ends_table = |next: &Item| next.gap.contains(char::is_alphabetic) && numbers.len() < on_line + names.len();
        let fits = match names {
            [name] => numbers[0].follows_with(":=\t\n|\"')*") && name.gap.trim_ascii() != "(",
            // A formula, such as TP / (TP + FN), is no header.
            _ => {
                own.len() == names.len()
                    && numbers.get(on_line).is_none_or(ends_table)
                    && !names[1].gap.contains(['+', '/'])
            }
        };
        if fits {
            let mut further = numbers[1..on_line].iter().take_while(|number| number.follows_with("\t|,()[]%~-"));
            let is_count = |number: &Item| !number.token.is_percentage() && !number.token.term.text.contains('.');
            with_more += usize::from(names.len() == 1 && further.any(is_count));
            pairs.extend(names.iter().zip(own).filter_map(|(name, number)| Some((name.name?, number))));
        }
    }
    // Names that each head a row of numbers list one count for every class or test.
    if with_more > 2 { Err(Refusal::Studies { line: pairs[0].1.token.line }) } else { Ok(pairs) }
}

/// Each name with the number before it: "45 true positives".
fn numbers_first<'a>(items: &'a [Item]) -> Vec<Pair<'a>> {
    let pair = |at: usize| {
        let (number, name) = (&items[at - 1], &items[at]);
        let has_own = items.get(at + 1).is_some_and(|next| next.gap.contains([':', '=']) && next.follows_with(":=\"'"));
        let is_free = number.name.is_none() && !number.gap.trim_ascii_end().ends_with('=');
        (is_free && name.follows_with("(\t") && !has_own).then_some((name.name?, number))
    };
    (1..items.len()).filter_map(pair).collect()
}

/// The result of a sum such as `95 - 14 = 81` that `first` begins, or else `first` itself.
fn result_of<'a>(first: &'a Token<'a>, tokens: &'a [Token<'a>]) -> Result<&'a Token<'a>, Refusal> {
    let is_operand = |token: &Token| {
        let after = token.after.trim_start_matches([' ', '%', ')']);
        let whole = after.strip_prefix("of ").filter(|_| token.is_percentage());
        let operand = after.strip_prefix(['+', '-', '*', 'x', '÷']).or(whole);
        operand.is_some_and(|operand| operand.trim_start_matches([' ', '(']).starts_with(char::is_numeric))
            || after.starts_with('×')
    };
    let rest = &tokens[tokens.partition_point(|token| token.term.at.start <= first.term.at.start)..];
    let mut working =
        rest.iter().take_while(|token| !token.before.contains(['\n', '\t', ',', ';']) && token.term.cell().is_none());
    let result =
        working.find(|token| token.before.contains(['=', '≈']) && token.term.is_number() && !is_operand(token));
    // `81/95 = 0.85` gives the count first, and `200/2 = 100` last.
    let is_quotient = |result: &Token| first.after.trim_start_matches(' ').starts_with('/') && result.whole > Some(1);
    match result {
        Some(result) if is_operand(first) || is_quotient(result) => Ok(result),
        None if is_operand(first) => Err(Refusal::IncompleteCounts),
        _ => Ok(first),
    }
}

pub struct Named {
    pub line: usize,
    pub table: Table,
}

/// Every complete set of named counts.
pub fn find(tokens: &[Token], reader: &CellReader) -> Result<Vec<Named>, Refusal> {
    let items = items(tokens);
    let is_complete = |pairs: &[Pair]| {
        let has_all = |set: &[Pair]| Cell::ALL.iter().all(|cell| set.iter().any(|(name, _)| name == cell));
        !pairs.is_empty() && pairs.chunks(4).all(has_all)
    };
    let (forward, backward) = (names_first(&items)?, numbers_first(&items));
    let pairs = match (is_complete(&forward), is_complete(&backward)) {
        (true, false) => forward,
        (false, true) => backward,
        _ if forward.len().max(backward.len()) > 1 => return Err(Refusal::IncompleteCounts),
        _ => Vec::new(),
    };
    let is_listed = items.windows(2).any(|pair| pair.iter().all(|item| item.name.is_some()));
    let read_set = |set: &[Pair]| {
        let mut counts = [0; 4];
        for &(cell, item) in set {
            let token = result_of(item.token, tokens)?;
            // `TP = 1 234` may be one count, or a count and something else.
            let digits =
                token.after.strip_prefix(' ').map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
            if digits == 3 && !is_listed && token.term.text.len() <= 3 {
                return Err(not_a_count(token.line, &[token.term.text, &token.after[..4]].concat(), Flaw::NotANumber));
            }
            let text = &[token.term.text, if token.is_percentage() { "%" } else { "" }].concat();
            counts[cell as usize] = Line { number: token.line, text, separator: Separator::Spaces }.count(reader)?;
        }
        let [tp, fp, fn_, tn] = counts;
        Ok(Named {
            line: set[0].1.token.line,
            table: Table::new(tp, fp, fn_, tn).map_err(|_| Refusal::TooLarge(Limit::Total))?,
        })
    };
    pairs.chunks(4).map(read_set).collect()
}

/// Puts named counts before the tables. Where they repeat a table's numbers, they settle which number is which.
pub fn put_first(sets: &[Named], rates: &[PrintedRate], readings: &mut Vec<(usize, Reading)>) -> Result<(), Refusal> {
    for (at, &Named { line, table }) in sets.iter().enumerate() {
        let times = |counts: &[u64], count: &u64| counts.iter().filter(|&other| other == count).count();
        let repeats = |(_, reading): &(usize, Reading)| {
            let counts = reading.matrix.counts();
            counts.len() == 4 && counts.iter().all(|count| times(counts, count) == times(&table.counts(), count))
        };
        let same = readings[at..].iter().position(repeats).map(|place| readings.remove(at + place).1);
        let is_stated = |same: &&Reading| {
            same.orientation != Orientation::Assumed && !matches!(same.doubt, Some(Doubt::Axes | Doubt::Pairing))
        };
        if same.iter().filter(is_stated).any(|same| (0..2).all(|class| same.matrix.one_vs_rest(class) != table)) {
            return Err(Refusal::Contradicted { line });
        }
        let misprints = rates.iter().filter(|rate| sets.len() == 1 && !rate.fits(&table));
        let labelled = same.and_then(|same| Some((same.positive?.class, same.matrix, Some(same.labels?))));
        let agreeing = labelled.filter(|(class, matrix, _)| matrix.one_vs_rest(*class) == table);
        let (class, matrix, labels) = agreeing.unwrap_or((0, table.into(), None));
        let reading = Reading {
            matrix,
            labels,
            orientation: Orientation::Named,
            swapped: false,
            positive: Some(Positive { class, assumed: false }),
            layout: Layout::Labelled,
            notes: misprints.map(PrintedRate::as_misprint).collect(),
            headings: Default::default(),
            is_agreement: false,
            is_of_model: false,
            doubt: None,
            crosstab: None,
        };
        readings.insert(at, (line, reading));
    }
    Ok(())
}
