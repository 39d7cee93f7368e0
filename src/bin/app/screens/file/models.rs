//! Probabilities, and tests that give labels side by side.

use super::table::{frame, plain_headings};
use crate::{
    components::{
        controls::{Disclosure, Fold},
        definition::Panel,
        figures::named_row,
        messages::rich,
        picture::curve,
    },
    page::Page,
};
use fourfold::{
    explain::Scope,
    screens::file::{
        models::{
            comparison::{ModelRow, change_cells},
            probabilities::{FOLD, Probabilities, is_selected},
        },
        several::Several,
    },
    text::Concept,
};
use yew::prelude::*;

/// The figures of the selected test's probabilities, if it has any. Those of a single score are folded.
pub fn probabilities(page: &Page, panel: &Panel) -> Html {
    let Some(given) = Probabilities::new(page.state()) else { return Html::default() };
    let (speaker, selected) = (&given.speaker, panel.selection().term);
    let content = || {
        html! {
            <div class="probabilities">
                <div>
                    for (name, figure) in given.figures() {
                        { named_row(page, panel, speaker, &figure, name) }
                    }
                    for note in given.notes() {
                        <p class="quiet">{ rich(page, &note) }</p>
                    }
                </div>
                <div>
                    { curve(page, given.calibration(), speaker.name(Concept::Calibration), Concept::Calibration) }
                    if selected == Concept::Calibration.into() {
                        { panel.inline(page) }
                    }
                </div>
            </div>
        }
    };
    let fold = Disclosure::open_if(page, FOLD, is_selected(&page.state().link));
    html! {
        if given.is_of_classes() {
            <div class="figures"><h3>{ given.heading().plain() }</h3>{ content() }</div>
        } else {
            <Fold label={given.heading().plain()} state={&fold}>
                if fold.is_open {
                    { content() }
                }
            </Fold>
        }
    }
}

/// The card between the table of tests and the selected test's matrix.
pub fn card(page: &Page, panel: &Panel) -> Html {
    html! {
        if let Some(several) = Several::new(page.state()).filter(|several| several.chosen_models().is_some()) {
            <section class="card compared">{ comparison(page, &several, panel) }</section>
        }
    }
}

pub fn comparison(page: &Page, several: &Several, panel: &Panel) -> Html {
    let Some(chosen) = several.chosen_models() else { return Html::default() };
    let text = page.language().models();
    let row = |row: &ModelRow| pair_row(page, several, panel, row, row.pair.tests == chosen.pair.tests);
    let rows = several.model_rows().iter().map(row).collect();
    html! {
        <div class="comparisons models">
            <p class="lead">{ rich(page, &several.model_verdict(&chosen)) }</p>
            <div>
                <h3>{ text.pairs_heading }</h3>
                { frame(text.pairs_heading, plain_headings(several.model_headings()), rows) }
                if panel.selection().scope == Scope::Pair {
                    { panel.inline(page) }
                }
            </div>
            if !chosen.pair.changes.is_empty() {
                { changes(several, &chosen) }
            }
        </div>
    }
}

fn pair_row(page: &Page, several: &Several, panel: &Panel, row: &ModelRow, is_chosen: bool) -> Html {
    super::pairs::pair_row(page, several, panel, (row.pair.tests, &row.name, row.cases()), &row.figures, is_chosen)
}

fn changes(several: &Several, row: &ModelRow) -> Html {
    let (caption, headings) = several.changes_heading(row);
    html! {
        <div>
            <h3>{ &caption }</h3>
            <div class="scroll" role="group" tabindex="0" aria-label={caption}>
                <table class="tests changes">
                    <thead>
                        <tr>
                            for heading in headings {
                                <th scope="col">{ heading }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for [class, numbers @ ..] in row.pair.changes.iter().map(|change| change_cells(change, &several.speaker)) {
                            <tr>
                                <th scope="row">{ class }</th>
                                for number in numbers {
                                    <td>{ number }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </div>
    }
}
