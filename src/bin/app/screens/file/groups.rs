//! The tab that shows a test in each group of rows.

use super::{
    roles,
    table::{cell_with, frame, plain_headings},
};
use crate::{
    components::{definition::Panel, figures::with_data_attributes, messages::rich},
    page::Page,
};
use fourfold::{
    explain::{Figure, Scope, Selection},
    input::choices::{Choice, Topic},
    link::keys::SHOW,
    screens::{
        Action,
        file::{
            FileAction,
            groups::{GroupRow, Split},
            several::Several,
        },
    },
    text::{fill, format},
};
use yew::prelude::*;

pub fn view(page: &Page, several: &Several, panel: &Panel) -> Html {
    let text = page.language().file();
    if several.study.groups.is_none() {
        return html! {
            <div>
                if let Some(list) = roles::group_list(page) {
                    <p class="lead">{ text.choose_groups }</p>
                    <div class="decisions">{ list }</div>
                } else {
                    <p class="lead">{ text.no_groups }</p>
                }
            </div>
        };
    }
    let shows_all = page.state().link.text(SHOW) == "all";
    let splits = if shows_all { several.splits() } else { Vec::from_iter(several.split(several.study.selected)) };
    let note = if several.has_scores() { text.groups_note } else { text.agreement_table_note };
    let note = fill(note, &[("level", &several.level())]).then(several.ungrouped().unwrap_or_default());
    html! {
        <div>
            { roles::test_list(page, several) }
            for split in &splits {
                { of_test(page, several, panel, split) }
            }
            if splits.is_empty() {
                <p class="lead">{ text.needs_table }</p>
            } else {
                <p class="quiet">{ note.plain() }</p>
            }
            if matches!(panel.selection().scope, Scope::Group | Scope::Groups) {
                { panel.inline(page) }
            }
        </div>
    }
}

fn of_test(page: &Page, several: &Several, panel: &Panel, split: &Split) -> Html {
    let (text, is_selected) = (page.language().file(), split.test == several.study.selected);
    let choose = |topic, answer: &str| Action::from(FileAction::Choose(Choice::new(topic, answer)));
    let select = choose(Topic::Selected, &several.study.tests[split.test].column);
    let chosen_group = several.choices.answer(Topic::SelectedGroup, "").unwrap_or(&split.rows[0].name);
    let row = |row: &GroupRow| {
        let cell = |figure: &Figure| {
            let opens = if figure.group.is_some() { figure.selection } else { Selection::whole(figure.selection.term) };
            let is_shown =
                is_selected && panel.shows(opens) && figure.group.as_ref().is_none_or(|group| group == chosen_group);
            let group = figure.group.as_ref().map(|group| choose(Topic::SelectedGroup, group));
            let actions: Vec<Action> =
                [select.clone()].into_iter().chain(group).chain([Action::Select(opens)]).collect();
            cell_with(page, several, figure, is_shown, actions)
        };
        html! {
            <tr class={row.figures[0].group.is_none().then_some("chosen")}>
                <th scope="row">{ &row.name }</th>
                <td>{ format::count(row.counts.iter().sum()) }</td>
                for figure in &row.figures {
                    { cell(figure) }
                }
            </tr>
        }
    };
    let headings: Vec<String> =
        split.rows[0].figures.iter().map(|figure| several.heading(figure.selection.term)).collect();
    let rows = html! {
        <>
            for group in &split.rows {
                { row(group) }
            }
            { differences(page, several, panel, split, &select) }
        </>
    };
    html! {
        <>
            <p class="lead">{ rich(page, &several.split_lead(split)) }</p>
            { frame(text.groups_tab, plain_headings([several.group_column(), "n"].into_iter().chain(headings.iter().map(String::as_str))), rows) }
            for note in several.split_notes(split) {
                <p class="quiet">{ note }</p>
            }
            if split.differences.iter().any(|(_, is_approximate)| *is_approximate) {
                <p class="quiet">{ text.approximate_note }</p>
            }
        </>
    }
}

/// The two p-values, each under its rate.
fn differences(page: &Page, several: &Several, panel: &Panel, split: &Split, select: &Action) -> Html {
    let cell = |(figure, is_approximate): &(Figure, bool)| {
        let (dispatcher, actions) = (page.dispatcher.clone(), [select.clone(), Action::Select(figure.selection)]);
        let onclick = Callback::from(move |_| actions.iter().for_each(|action| dispatcher.dispatch(action.clone())));
        let is_shown = split.test == several.study.selected && panel.shows(figure.selection);
        let content =
            html! { <span class="value">{ figure.text(&several.speaker) }{ is_approximate.then_some("†") }</span> };
        html! { <td>{ with_data_attributes(figure, "in-table", Some((is_shown, onclick)), content) }</td> }
    };
    let has_area = several.study.tests[split.test].score().is_some();
    html! {
        <tr>
            <th scope="row" colspan={if has_area { "3" } else { "2" }}>{ page.language().file().across_groups }</th>
            for difference in &split.differences {
                { cell(difference) }
            }
            <td colspan={(several.terms().len() - 2).to_string()} />
        </tr>
    }
}
