//! The sensitivity, specificity and predictive values that are printed beside a table.

use super::tokens::Token;
use crate::{
    input::{labels::Meaning, number, paste::Note},
    stats::{metric::Metric, table::Table},
};

/// More words than this between two names, and they are no list.
const MOST_WORDS_IN_A_LIST: usize = 2;
/// A value follows its name within this many tokens, which leaves room for a formula.
const REACH: usize = 16;

#[derive(Clone)]
pub struct PrintedRate {
    metric: Metric,
    /// As printed, but in lower case unless it is an abbreviation.
    pub name: String,
    /// Whether it was named as agreement with a comparator.
    pub is_agreement: bool,
    pub line: usize,
    pub text: String,
    value: f64,
    /// One unit in its last place.
    unit: f64,
    /// Its numerator and denominator, as in `90% (45/50)`.
    fraction: Option<(u64, u64)>,
}

impl PrintedRate {
    /// Whether the table's value, rounded or cut short, is the printed one.
    pub fn fits(&self, table: &Table) -> bool {
        let excess = table.value(self.metric).number().map(|value| (value - self.value) / self.unit);
        excess.is_some_and(|excess| (-0.500_001..0.999_999).contains(&excess))
    }

    pub fn as_misprint(&self) -> Note {
        Note::Misprinted { name: self.name.clone(), printed: self.text.clone() }
    }
}

/// The table of a text that prints one sensitivity and one specificity, each with its fraction. Also the line of the
/// first, and whether they were named as agreement.
pub fn table_of(rates: &[PrintedRate]) -> Option<(usize, Table, bool)> {
    let only = |metric| match rates.iter().filter(|rate| rate.metric == metric).collect::<Vec<_>>()[..] {
        [rate] => Some(rate),
        _ => None,
    };
    let (sensitivity, specificity) = (only(Metric::Sensitivity)?, only(Metric::Specificity)?);
    let ((tp, with), (tn, without)) = (sensitivity.fraction?, specificity.fraction?);
    let table = Table::new(tp, without - tn, with - tp, tn).ok()?;
    Some((sensitivity.line, table, sensitivity.is_agreement))
}

/// The part and the whole of a fraction such as `45/50` that the tokens start with.
fn fraction(tokens: &[Token]) -> Option<(u64, u64)> {
    let [token, next, ..] = tokens else { return None };
    let (part, whole) = (token.whole?, number::count(next.term.text).ok()?);
    (next.before.trim() == "/" && part <= whole).then_some((part, whole))
}

/// The text, the value and the unit of the rate that the tokens start with.
fn value(tokens: &[Token]) -> Option<(String, f64, f64)> {
    let (token, next) = (&tokens[0], tokens.get(1));
    if token.after.trim_start_matches(' ').starts_with('/') {
        return fraction(tokens).map(|(part, whole)| (format!("{part}/{whole}"), part as f64 / whole as f64, 1e-9));
    }
    let is_level = next.is_some_and(|next| next.term.is(Meaning::Interval));
    let is_factor = token.before.contains(['×', '*', '/'])
        || next.is_some_and(|next| next.term.text == "x" || next.before.contains('×'));
    let typed = number::percentage(token.term.text).ok().filter(|_| !is_level && !is_factor && !token.is_in_range())?;
    let (text, power, decimals) = match token.is_percentage() {
        true => (format!("{}%", token.term.text), -2, typed.number.decimals),
        false if typed.number.scaled(0) > 1.0 => (token.term.text.to_owned(), -2, typed.number.decimals),
        // A bare 1 or 0 is exact.
        false => (token.term.text.to_owned(), 0, if typed.number.decimals == 0 { 9 } else { typed.number.decimals }),
    };
    Some((text, typed.number.scaled(power), 10_f64.powi(power - decimals))).filter(|&(_, value, _)| value <= 1.0)
}

fn rate(name: &Token, tokens: &[Token]) -> Option<PrintedRate> {
    let (metric, (text, value, unit)) = (name.term.rate()?, value(tokens)?);
    let (is_agreement, name) = (name.term.is(Meaning::Agreement), name.term.text);
    let name = if name.len() > 3 { name.to_lowercase() } else { name.to_owned() };
    let fraction =
        (0..tokens.len()).take_while(|&at| at == 0 || tokens[at].is_aside).find_map(|at| fraction(&tokens[at..]));
    Some(PrintedRate { metric, name, is_agreement, line: tokens[0].line, text, value, unit, fraction })
}

/// Where the value of a lone name is among the tokens after it. Past other words, only its form shows it to be a rate.
fn place_after(name: &Token, after: &[Token]) -> Option<usize> {
    let mut near = after.iter().take(REACH).enumerate().take_while(|(at, token)| *at == 0 || token.line == name.line);
    let is_its_value = |&(at, token): &(usize, &Token)| {
        let is_next =
            after[..at].iter().all(|between| between.is_aside) && (token.line == name.line || token.whole.is_none());
        let has_form = token.is_percentage() || token.after.trim_start_matches(' ').starts_with('/');
        // Neither "(2 marks)" nor a target of "≥ 80%" is a result.
        let is_limit = at > 0 && matches!(after[at - 1].term.text, "<" | ">" | "≤" | "≥" | "least");
        let is_result = !is_limit && (has_form || !token.is_aside || token.whole.is_none());
        let is_stated = is_next || has_form || (token.before.contains('=') && token.whole.is_none());
        is_result && is_stated && value(&after[at..]).is_some()
    };
    near.find(is_its_value).map(|(at, _)| at)
}

/// The places of each run of `length` values, as a row has under a header of that many names.
fn lists(tokens: &[Token], length: usize) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new()];
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_aside && !token.is_in_range()) {
        let opens_interval = tokens.get(at + 1).is_some_and(|next| matches!(next.term.text, "to" | "至" | "~"));
        let is_value = token.whole.is_none_or(|whole| whole == 100) && token.term.is_number() && !opens_interval;
        match lists.last_mut() {
            Some(list) if is_value => list.push(at),
            _ if matches!(token.term.text, "and" | "和" | "及" | "与") => {}
            _ => lists.push(Vec::new()),
        }
    }
    lists.retain(|list| list.len() == length);
    lists
}

pub fn find(tokens: &[Token]) -> Vec<PrintedRate> {
    // The "specificity" of "1 - specificity" is part of a formula.
    let is_in_formula = |at: usize| {
        let follows_sign = at > 1 && tokens[at - 2].term.text == "1" && tokens[at - 1].term.text == "-";
        follows_sign || tokens[at].before.contains(['=', '/', '×']) || tokens[at].before == "-"
    };
    let is_name = |&at: &usize| tokens[at].term.is_statistic() && !tokens[at].is_aside && !is_in_formula(at);
    let names: Vec<usize> = (0..tokens.len()).filter(is_name).collect();
    let are_listed = |&one: &usize, &next: &usize| {
        let between = || tokens[one + 1..next].iter();
        between().filter(|token| token.is_word()).count() <= MOST_WORDS_IN_A_LIST
            && !(one + 1..next).any(|at| value(&tokens[at..]).is_some())
            && !tokens[next].after.trim_start_matches(' ').starts_with([':', '='])
    };
    let groups: Vec<&[usize]> = names.chunk_by(are_listed).collect();
    let (mut rates, mut taken) = (Vec::new(), 0);
    for (index, &group) in groups.iter().enumerate() {
        let (first, last) = (group[0], group[group.len() - 1]);
        let after = &tokens[last + 1..groups.get(index + 1).map_or(tokens.len(), |next| next[0])];
        // "80% sensitivity"
        let has_value_before =
            first > taken && tokens[first].before == "% " && !tokens[first].after.trim_start().starts_with([':', '=']);
        if has_value_before {
            rates.extend(rate(&tokens[first], &tokens[first - 1..]));
        } else if let [name] = *group {
            let place = place_after(&tokens[name], after);
            rates.extend(place.and_then(|place| rate(&tokens[name], &after[place..])));
            taken = if place.is_some() { last + 1 + after.len() } else { taken };
        } else {
            for list in lists(after, group.len()) {
                rates.extend(group.iter().zip(list).filter_map(|(&name, place)| rate(&tokens[name], &after[place..])));
            }
        }
    }
    // A predictive value may then hold at that prevalence, and not at the table's.
    if tokens.iter().any(|token| token.term.is(Meaning::Prevalence)) {
        rates.retain(|rate| !matches!(rate.metric, Metric::Ppv | Metric::Npv));
    }
    rates
}
