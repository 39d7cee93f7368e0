//! The tab where several tests are used as one.

use super::table::{self, cell_with, frame, plain_headings};
use crate::{
    components::{
        controls::Segments,
        definition::Panel,
        figures::{figure, value},
        messages::{MessageBox, rich},
    },
    page::Page,
};
use fourfold::{
    explain::{Figure, Scope},
    input::choices::{Choice, Topic},
    screens::{
        Action,
        file::{
            FileAction,
            combination::{TermRow, WAYS},
            several::Several,
        },
    },
    text::{Concept, fill},
};
use yew::prelude::*;

pub fn view(page: &Page, several: &Several, panel: &Panel) -> Html {
    let mut rows = several.rows();
    rows.retain(|row| row.test.is_combined() || several.is_part(&row.test.column));
    html! {
        <div class="combination">
            { inputs(page, several) }
            <p class="lead">{ rich(page, &several.combination_lead()) }</p>
            if let Some(message) = several.model_problem() {
                <MessageBox {page} {message} />
            }
            if let Some(areas) = several.combined_areas() {
                { model(page, several, panel, &areas) }
            }
            if several.combined().is_some_and(|test| test.cases().is_some()) {
                { table::of_tests(page, several, &rows, Some(panel.selection())) }
            }
            if let Some(note) = several.optimism() {
                <p class="quiet">{ note.plain() }</p>
            }
        </div>
    }
}

fn inputs(page: &Page, several: &Several) -> Html {
    let text = page.language().file();
    let toggle = |toggled: &String| {
        let parts = several.study.columns().filter(|column| several.is_part(column) != (*column == toggled));
        FileAction::List(Topic::Combine, parts.cloned().collect())
    };
    let labels = WAYS.map(|(rule, _)| rule.map_or(text.model_name, |rule| text.joined_names.of(rule))).to_vec();
    html! {
        <>
            <fieldset class="sides">
                <legend>{ text.tests_to_combine }</legend>
                for column in several.study.columns() {
                    <label class="check">
                        <input type="checkbox" checked={several.is_part(column)} onclick={page.on_click(toggle(column))} />
                        { several.choices.name(column) }
                    </label>
                }
            </fieldset>
            <Segments
                name={text.combine_by}
                {labels}
                chosen={WAYS.iter().position(|(rule, _)| *rule == several.choices.joining())}
                onchoose={page.on(|index: usize| Some(FileAction::Choose(Choice::new(Topic::Joining, WAYS[index].1)).into()))}
            />
        </>
    }
}

fn model(page: &Page, several: &Several, panel: &Panel, [apparent, validated]: &[Figure; 2]) -> Html {
    let (text, speaker) = (page.language().file(), &several.speaker);
    let tile = |area: &Figure, name: &str, detail: &str| {
        let content = html! {
            <>
                <span class="name">{ name }</span>
                { value(area, speaker) }
                <span class="detail">{ detail }</span>
                <span class="limits">{ area.limits(speaker) }</span>
            </>
        };
        figure(page, panel, area, "area", content)
    };
    let row = |row: &TermRow| {
        let cell = |figure: &Figure| {
            cell_with(page, several, figure, panel.shows(figure.selection), [Action::Select(figure.selection)])
        };
        let [coefficient, ratio, p_value] = row.figures.each_ref().map(cell);
        html! { <tr><th scope="row">{ &row.name }</th>{ coefficient }{ ratio }<td class="positive-if">{ &row.step }</td>{ p_value }</tr> }
    };
    let ratio = speaker.name(Concept::OddsRatio);
    let headings =
        plain_headings([text.test_heading, text.coefficient_heading, ratio, text.step_heading, text.p_heading]);
    html! {
        <>
            <div class="areas">
                { tile(apparent, text.apparent_area, text.apparent_detail) }
                { tile(validated, speaker.name(Concept::CrossValidatedAuc), text.validated_detail) }
            </div>
            for remark in several.few_events().into_iter().chain(several.limits_entered()) {
                <p class="message">{ remark.plain() }</p>
            }
            { frame(text.model_name, headings, several.term_rows().iter().map(row).collect()) }
            if panel.selection().scope == Scope::Combined {
                { panel.inline(page) }
            }
            <p>{ fill(text.equation_note, &[("equation", &several.equation().unwrap_or_default())]).plain() }</p>
        </>
    }
}
