//! Tables of figures: the table of tests, and the parts that the other tables share with it.

use crate::{
    components::{controls::TermButton, figures::with_data_attributes},
    page::Page,
};
use fourfold::{
    explain::{Figure, Selection, Speaker},
    input::choices::{Choice, Topic},
    screens::{
        Action,
        file::{
            FileAction,
            several::{Row, Several},
        },
    },
    text::{Concept, format},
};
use yew::prelude::*;

/// A table that scrolls sideways where it must.
pub fn frame(name: &'static str, headings: Html, rows: Html) -> Html {
    html! {
        <div class="scroll" role="group" tabindex="0" aria-label={name}>
            <table class="tests">
                <thead><tr>{ headings }</tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

pub fn plain_headings<'a>(headings: impl IntoIterator<Item = &'a str>) -> Html {
    headings.into_iter().map(|heading| html! { <th scope="col">{ heading }</th> }).collect()
}

/// `shown` is the figure whose definition is on show.
pub fn of_tests(page: &Page, several: &Several, rows: &[Row], shown: Option<Selection>) -> Html {
    let text = page.language().file();
    let heading = |label: String, opens: Selection| html! { <th scope="col"><TermButton {page} {opens}>{ label }</TermButton></th> };
    let headings = html! {
        <>
            { plain_headings([text.test_heading, "n"]) }
            if several.has_scores() {
                { heading(several.heading(Concept::Auc.into()), Selection::whole(Concept::Auc)) }
                { heading(text.p_heading.into(), Selection::whole(Concept::AucP)) }
            }
            if several.study.sides.is_some() {
                { heading(text.positive_heading.into(), Selection::whole(Concept::Threshold)) }
            }
            for term in several.terms() {
                { heading(several.heading(term), Selection::whole(term)) }
            }
        </>
    };
    let selected = &several.study.tests[several.study.selected].column;
    let row = |row: &Row| table_row(page, several, row, (row.test.column == *selected).then_some(shown));
    frame(text.tests, headings, rows.iter().map(row).collect())
}

/// `selected` is there for the selected test, with the figure whose definition is shown.
fn table_row(page: &Page, several: &Several, row: &Row, selected: Option<Option<Selection>>) -> Html {
    let select = FileAction::Choose(Choice::new(Topic::Selected, &row.test.column));
    let cell = |figure: &Figure| {
        let opens = Selection::whole(figure.selection.term);
        cell_with(
            page,
            several,
            figure,
            selected.flatten() == Some(opens),
            [select.clone().into(), Action::Select(opens)],
        )
    };
    html! {
        <tr class={selected.map(|_| "chosen")}>
            <th scope="row">
                <button aria-pressed={selected.is_some().to_string()} onclick={page.on_click(select.clone())}>
                    { row.name }
                </button>
            </th>
            <td>{ row.test.cases().map_or("–".into(), format::count) }</td>
            if let Some(area) = &row.area {
                for figure in area {
                    { cell(figure) }
                }
            } else if several.has_scores() {
                <td>{ "–" }</td>
                <td>{ "–" }</td>
            }
            if several.study.sides.is_some() {
                <td class="positive-if" onclick={page.on_click(select.clone())}>{ &row.positive }</td>
            }
            for figure in &row.figures {
                { cell(figure) }
            }
        </tr>
    }
}

/// A figure over its interval. A click chooses its row and then its definition.
pub fn cell_with(
    page: &Page,
    several: &Several,
    figure: &Figure,
    is_shown: bool,
    actions: impl Into<Vec<Action>>,
) -> Html {
    let (dispatcher, actions) = (page.dispatcher.clone(), actions.into());
    let onclick = Callback::from(move |_| actions.iter().for_each(|action| dispatcher.dispatch(action.clone())));
    let content = value_over_limits(figure, &several.speaker);
    html! { <td>{ with_data_attributes(figure, "in-table", Some((is_shown, onclick)), content) }</td> }
}

pub fn value_over_limits(figure: &Figure, speaker: &Speaker) -> Html {
    html! {
        <>
            <span class="value">{ figure.text(speaker).replace('%', "") }</span>
            <span class="limits">{ figure.limits(speaker).map(|limits| limits.replace(" – ", "–")) }</span>
        </>
    }
}
