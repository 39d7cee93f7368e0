//! A pasted or edited k×k matrix, with the figures of each class and of the whole.

mod as_pasted;
mod canvas;
mod canvas_controls;
mod canvas_marks;
mod cell_input;
mod class_editor;
mod class_table;
mod clinical;
mod confusions;
mod explorer;
mod heatmap;
mod inputs;
mod one_class;
mod pager;
mod paste_box;
mod picker;
mod results;
mod slide;

use crate::{
    components::{announcer::Announcer, cards::ResultsCard, definition::Panel, messages::rich, settings},
    page::{Page, Shared},
};
use fourfold::{
    Metric,
    explain::{Definition, Selection, Speaker, Voice},
    link::form::Form,
    screens::{
        Route,
        common::classroom::is_presenting,
        file::models::{self, probabilities::Probabilities},
        matrix::{
            definition::{define, define_for_raters},
            exploring::is_wide,
            listing::Listing,
            report::Summary,
            sheet::Sheet,
            two_classes::{TwoClasses, is_clinical},
        },
    },
    text::Rich,
};
use results::Results;
use yew::prelude::*;

/// With no more classes than this, it fits one of three columns on a projector.
const MOST_IF_SMALL: usize = 3;

#[component]
pub fn Screen(page: &Page) -> Html {
    let (link, sheet) = (&page.state().link, shown_sheet(page));
    let mut form = Form::new(link);
    let is_ordered = sheet.is_none_or(|sheet| sheet.is_ordered);
    let source = (sheet.and_then(Sheet::usable).cloned().map(Shared), is_ordered, form.beta(), form.confidence());
    let areas = Probabilities::new(page.state()).filter(|_| is_of_file(page)).and_then(|given| given.areas());
    let summary = &*use_memo((source, areas), |((matrix, is_ordered, beta, confidence), areas)| {
        Summary::new(matrix.clone().map(|matrix| matrix.0), *beta, *confidence)
            .in_order(*is_ordered)
            .with_areas(areas.clone())
    });
    let listing = &use_state(Listing::default);

    let two_classes = sheet
        .filter(|sheet| link.is_agreement() || is_clinical(sheet, link))
        .and_then(|sheet| TwoClasses::new(sheet, link, page.language()));
    let (speaker, lead) = &speaker_and_lead(page, summary, two_classes.as_ref());
    let lead = if is_asking(page) { &page.language().matrix().waiting.into() } else { lead };
    let panel = &Panel::new(page, definition(page, speaker, summary, two_classes.as_ref()));
    if is_presenting(link) {
        return slide::view(page, panel, speaker, summary, two_classes.as_ref(), lead);
    }
    let class_card = one_class::card(page, panel.selection().term);
    let compared = if is_of_file(page) { super::file::models::card(page, panel) } else { Html::default() };
    // The results are built first, so that a definition opens under its row if it has one.
    let results = Results { page, panel, speaker, summary, form: &form, listing, class_card: &class_card }
        .view(two_classes.as_ref());
    let is_stacked = sheet.is_some_and(is_wide);
    let is_small = !is_of_file(page) && sheet.is_none_or(|sheet| sheet.classes() <= MOST_IF_SMALL);
    html! {
        <>
        { compared }
        <div class={classes!("screen", "matrix", is_stacked.then_some("stacked"), is_small.then_some("small"))}>
            <div class="inputs">
                { inputs::card(page, panel.selection()) }
                <div class="card spare">{ panel.inline(page) }</div>
            </div>
            <ResultsCard {page} takes_focus=true>
                <p class="lead">{ rich(page, lead) }</p>
                { results }
                { settings::intervals(page, &form, summary.confidence) }
            </ResultsCard>
            { panel.aside(page, class_card) }
            <Announcer text={lead.plain()} />
        </div>
        </>
    }
}

fn speaker_and_lead(page: &Page, summary: &Summary, two_classes: Option<&TwoClasses>) -> (Speaker, Rich) {
    let (link, language, sheet) = (&page.state().link, page.language(), shown_sheet(page));
    match two_classes {
        Some(two_classes) => (two_classes.speaker.clone(), two_classes.lead()),
        None if link.is_agreement() => {
            (Speaker::new(language, Voice::Agreement, link), summary.lead_of_raters(sheet, language))
        }
        None => (Speaker::of_class(language, String::new()), summary.lead(sheet, language)),
    }
}

fn definition(page: &Page, speaker: &Speaker, summary: &Summary, two_classes: Option<&TwoClasses>) -> Definition {
    let (link, sheet) = (&page.state().link, shown_sheet(page));
    if let Some(definition) = is_of_file(page).then(|| models::definition(page.state())).flatten() {
        return definition;
    }
    let selection = Selection::read(link).filter(|selection| selection.scope.class() == selected_class(page));
    let selected_or = |first: Metric| selection.unwrap_or(Selection::whole(first));
    match two_classes.and_then(|two_classes| two_classes.definition(selection, summary.beta, summary.confidence)) {
        Some(definition) => definition,
        None if link.is_agreement() => define_for_raters(selected_or(Metric::Kappa), speaker, sheet, summary),
        None => define(selected_or(Metric::Accuracy), page.language(), sheet, summary),
    }
}

/// The `file` screen shows its labels here too. Their counts are the file's, and cannot be edited.
fn is_of_file(page: &Page) -> bool {
    page.state().route() == Route::File
}

/// Whether the figures wait for the answer to a question about the paste.
fn is_asking(page: &Page) -> bool {
    !is_of_file(page) && page.state().memory.matrix.is_asking()
}

fn shown_sheet(page: &Page) -> Option<&Sheet> {
    let memory = &page.state().memory;
    if is_of_file(page) { memory.file.sheet() } else { memory.matrix.shown_sheet() }
}

/// The selected class, unless the matrix no longer has it.
fn selected_class(page: &Page) -> Option<usize> {
    let (link, classes) = (&page.state().link, shown_sheet(page)?.classes());
    Selection::read(link)?.scope.class().filter(|&class| class < classes && !link.is_agreement())
}
