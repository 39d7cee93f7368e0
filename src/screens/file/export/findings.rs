//! What the comparisons of the areas found, in sentences for a paper.

use crate::{export::prose, input::messages::Pair, screens::file::several::Several, text::fill};

/// The test with the higher area and then the other, if they differ after Holm's adjustment.
fn ranked(pair: &Pair, several: &Several) -> Option<[usize; 2]> {
    let ([first, second], [difference, _]) = (pair.tests, pair.difference?);
    several.is_significant(pair.holm_p_value?).then_some(if difference > 0.0 {
        [first, second]
    } else {
        [second, first]
    })
}

/// Which of three or more scores were higher than which others.
pub fn of_pairs(several: &Several) -> Option<String> {
    let (words, share) = (several.speaker.language.file(), several.speaker.language.share());
    let pairs = several.study.areas.as_ref().map(|areas| &areas.pairs).filter(|pairs| pairs.len() > 1)?;
    let found: Vec<[usize; 2]> = pairs.iter().filter_map(|pair| ranked(pair, several)).collect();
    let clause = |test: usize| {
        let lower = found.iter().filter(|[higher, _]| *higher == test).map(|&[_, lower]| several.name_within(lower));
        let lower = Some(prose::listed(&lower.collect::<Vec<_>>(), share)).filter(|names| !names.is_empty())?;
        Some(fill(words.higher_clause, &[("higher", &several.name_within(test)), ("lower", &lower)]).plain())
    };
    let clauses: Vec<String> = (0..several.study.tests.len()).filter_map(clause).collect();
    let template = match found.len() {
        0 => words.no_pair_differs,
        all if all == pairs.len() => words.all_pairs_differ,
        _ => words.some_pairs_differ,
    };
    Some(fill(template, &[("clauses", &clauses.join(share.semicolon))]).plain())
}

/// Whether the regression did better than the best of its parts. That is unknown if one of them has no area.
pub fn against_best_part(several: &Several) -> Option<String> {
    let (words, tests) = (several.speaker.language.file(), &several.study.tests);
    let (pairs, combined) = (&several.study.areas.as_ref()?.pairs, tests.len() - 1);
    let parts = tests.iter().enumerate().filter(|(_, test)| several.is_part(&test.column));
    let areas = parts.map(|(place, test)| Some((place, test.score()?.area))).collect::<Option<Vec<_>>>()?;
    let (best, _) = areas.into_iter().max_by(|(_, first), (_, second)| first.total_cmp(second))?;
    let pair = pairs.iter().find(|pair| pair.tests == [best, combined])?;
    let template = match ranked(pair, several) {
        Some([higher, _]) if higher == combined => words.above_best_part,
        Some(_) => words.below_best_part,
        None => words.level_with_best_part,
    };
    let p_value = several.speaker.p_value(pair.holm_p_value?);
    let p_value = if pairs.len() > 1 { fill(words.adjusted, &[("p", &p_value)]).plain() } else { p_value };
    Some(fill(template, &[("name", several.name(best)), ("p", &p_value)]).plain())
}
