//! The comparisons of several tests.

use super::{
    roles::select,
    table::{cell_with, frame, plain_headings},
};
use crate::{
    components::{
        definition::Panel,
        figures::named_row,
        messages::{Messages, rich},
        study::block,
    },
    page::Page,
};
use fourfold::{
    explain::{Figure, Scope},
    input::{choices::Topic, messages::PairedCounts},
    screens::{
        Action,
        file::{FileAction, pairs::PairRow, several::Several},
    },
    text::format,
};
use yew::prelude::*;

pub fn view(page: &Page, several: &Several, panel: &Panel) -> Html {
    let (text, rows) = (page.language().file(), several.pair_rows());
    let chosen = several.chosen_pair().map(|row| row.pair.tests);
    let headings = [text.pair_heading, "n", text.difference_name, text.p_heading, text.holm_heading];
    let line = |row: &PairRow| {
        pair_row(
            page,
            several,
            panel,
            (row.pair.tests, &row.name, row.pair.cases),
            &row.figures,
            chosen == Some(row.pair.tests),
        )
    };
    let compared = several.study.paired.as_ref().and_then(|paired| at_cut_offs(page, several, panel, paired));
    html! {
        <div class="comparisons">
            if let Some(verdict) = several.verdict() {
                <p class="lead">{ rich(page, &verdict) }</p>
            }
            if let Some(overall) = several.overall_p_value() {
                { named_row(page, panel, &several.speaker, &overall, text.all_scores) }
            }
            if !rows.is_empty() {
                <h3>{ text.areas_heading }</h3>
                { frame(text.areas_heading, plain_headings(headings), rows.iter().map(line).collect()) }
                if let Some(note) = several.optimism() {
                    <p class="quiet">{ note.plain() }</p>
                }
                if panel.selection().scope == Scope::Pair {
                    { panel.inline(page) }
                }
            }
            { super::models::comparison(page, several, panel) }
            if let Some(compared) = compared {
                { compared }
            } else if rows.is_empty() && page.state().memory.file.waiting.is_none() {
                <p class="lead">{ text.nothing_to_compare }</p>
            }
        </div>
    }
}

fn compare_action(several: &Several, tests: [usize; 2]) -> Action {
    FileAction::List(Topic::Compared, tests.map(|test| several.study.tests[test].column.clone()).into()).into()
}

pub fn pair_row(
    page: &Page,
    several: &Several,
    panel: &Panel,
    (tests, name, cases): ([usize; 2], &str, u64),
    figures: &[Figure],
    is_chosen: bool,
) -> Html {
    let choose = compare_action(several, tests);
    html! {
        <tr class={is_chosen.then_some("chosen")}>
            <th scope="row">
                <button aria-pressed={is_chosen.to_string()} onclick={page.on_click(choose.clone())}>{ name }</button>
            </th>
            <td>{ format::count(cases) }</td>
            for figure in figures {
                { cell_with(page, several, figure, is_chosen && panel.shows(figure.selection), [choose.clone(), Action::Select(figure.selection)]) }
            }
        </tr>
    }
}

/// Two tests as the Compare screen shows them, with a list to choose each from.
fn at_cut_offs(page: &Page, several: &Several, panel: &Panel, paired: &PairedCounts) -> Option<Html> {
    let (language, link) = (page.language(), several.as_compare(&page.state().link)?);
    let study = several.compared(&link)?;
    let usable: Vec<usize> =
        (0..several.study.tests.len()).filter(|&test| several.study.tests[test].counts().is_some()).collect();
    let list = |side: usize, name: &'static str| {
        let option = |&test: &usize| {
            // Choosing the other side's test swaps the two.
            let mut tests =
                if paired.tests[1 - side] == test { [paired.tests[1], paired.tests[0]] } else { paired.tests };
            tests[side] = test;
            (several.name(test), compare_action(several, tests))
        };
        let chosen = usable.iter().position(|&test| test == paired.tests[side]);
        html! { <label class="field"><span>{ name }</span>{ select(page, name, "", usable.iter().map(option).collect(), chosen) }</label> }
    };
    Some(html! {
        <div class="study">
            <h3>{ language.file().at_cut_offs }</h3>
            <div class="decisions">{ list(0, language.study().test_a) }{ list(1, language.study().test_b) }</div>
            for sentence in &study.lead {
                <p>{ rich(page, sentence) }</p>
            }
            for figures in &study.blocks {
                { block(page, &study, panel, figures) }
            }
            <Messages {page} messages={study.remarks.clone()} />
        </div>
    })
}

/// With exactly two scores, their difference stands under the table.
pub fn of_two_scores(page: &Page, several: &Several, panel: &Panel) -> Html {
    let Some((row, [second, difference])) = several.of_two_scores() else { return Html::default() };
    let name = [several.name(row.pair.tests[1]), " AUC"].concat();
    html! {
        <div class="figures">
            <h3>{ &row.name }</h3>
            { named_row(page, panel, &several.speaker, &second, &name) }
            { named_row(page, panel, &several.speaker, &difference, page.language().file().difference_name) }
            if let Some(verdict) = several.verdict() {
                <p class="message">{ rich(page, &verdict) }</p>
            }
        </div>
    }
}
