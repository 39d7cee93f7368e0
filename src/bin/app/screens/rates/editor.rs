//! The fields of one test: its figures in any form, its names and the thresholds.

use super::{exchange, focus, my_tests, storage::MyTests};
use crate::{
    components::{
        controls::{Disclosure, Fold, Segments},
        field_order::fields_first,
        fields::{Binding, Field, problems, typed},
    },
    page::Page,
};
use fourfold::{
    input::number,
    link::Key,
    screens::{
        Action, Route,
        rates::{
            RatesAction,
            accuracy::{MOST_BANDS, Shape, band_rows, bands_text, is_blank},
            input::rates_of_counts,
            keys::EDIT,
            report::RatesReport,
        },
    },
    text::fill,
};
use yew::prelude::*;

/// The switch between rates and likelihood ratios.
pub fn shape(page: &Page, report: &RatesReport, step: usize) -> Html {
    let (text, test) = (page.language().rates(), &report.input.tests[step]);
    html! {
        if !test.has_counts() {
            <Segments
                name={text.given}
                labels={vec![text.as_rates, text.as_ratios]}
                chosen={usize::from(test.shape == Shape::Ratios)}
                onchoose={page.on(|_| Some(RatesAction::ToggleGiven.into()))}
            />
        }
    }
}

/// The test's figures, as children of a grid of fields.
pub fn figures(page: &Page, report: &RatesReport, step: usize) -> Html {
    let test = &report.input.tests[step];
    html! {
        if test.shape == Shape::Bands {
            { bands(page, test.keys.bands) }
        } else {
            for (key, label) in report.test_fields(step) {
                <Field binding={Binding::new(page, &report.input.form, key)} {label} />
            }
        }
    }
}

/// A field for each cell of the text that holds the bands, and a blank row for another.
fn bands(page: &Page, key: Key) -> Html {
    let text = page.language().rates();
    let mut rows = band_rows(page.state().link.text(key));
    rows.truncate(2 * MOST_BANDS);
    if rows.len() < MOST_BANDS && rows.last().is_none_or(|last| !is_blank(last)) {
        rows.push(Default::default());
    }
    let columns = [text.band_name, text.band_with, text.band_without];
    let cell = |row: usize, column: usize| {
        let (value, rows) = (rows[row][column].clone(), rows.clone());
        let is_invalid = column > 0 && !value.trim().is_empty() && number::count(&value).is_err();
        let label = fill(text.band_cell, &[("column", columns[column]), ("row", &(row + 1).to_string())]).plain();
        let oninput = page.on(move |event| {
            let mut rows = rows.clone();
            rows[row][column] = typed(&event);
            Some(Action::Type(key, bands_text(&rows)))
        });
        html! {
            <span class="box">
                <input
                    aria-label={label}
                    aria-invalid={is_invalid.then_some("true")}
                    inputmode={(column > 0).then_some("numeric")}
                    autocomplete="off"
                    {value}
                    {oninput}
                />
            </span>
        }
    };
    html! {
        <div class="band-fields" role="group" aria-label={text.bands}>
            for column in columns {
                <span class="quiet">{ column }</span>
            }
            for index in 0..3 * rows.len() {
                { cell(index / 3, index % 3) }
            }
        </div>
    }
}

/// What is wrong with the test's figures, whether or not their fields are on show.
pub fn faults(page: &Page, report: &RatesReport, step: usize) -> Html {
    let fields = report.named_fields(step);
    let fields: Vec<(Key, &str)> = fields.iter().map(|(key, name)| (*key, &**name)).collect();
    problems(page, &report.input.form, &fields)
}

/// Everything else about the open test. It is folded away unless the user asked to edit the only test.
pub fn more(page: &Page, report: &RatesReport, mine: &MyTests, step: usize) -> Html {
    let (text, input) = (page.language().rates(), &report.input);
    let can_take = !input.tests[step].has_counts() && rates_of_counts(&page.state().link_to(Route::Table)).is_some();
    let fold = Disclosure::new(page, "test-details");
    // A name that is folded away must not outlive its figures unseen.
    let label = match &*report.names[step].name {
        name if !name.is_empty() && !fold.is_open => fill(text.details_named, &[("name", name)]).plain(),
        _ => text.details.to_owned(),
    };
    html! {
        <>
            if can_take {
                <div class="samples">
                    <button class="link" onclick={page.on_click(RatesAction::TakeRatesFromCounts)}>{ text.from_table }</button>
                </div>
            }
            if input.edited_step().is_some() && !input.is_sequence() {
                { details(page, report, mine, step) }
            } else {
                <Fold {label} state={&fold}>
                    if fold.is_open {
                        { details(page, report, mine, step) }
                    }
                </Fold>
            }
        </>
    }
}

fn details(page: &Page, report: &RatesReport, mine: &MyTests, step: usize) -> Html {
    let (text, input, names) = (page.language().rates(), &report.input, &report.names[step]);
    let (form, keys) = (&input.form, input.tests[step].keys);
    let named = [(keys.name, text.test_name, &names.name), (keys.condition, text.condition_name, &names.condition)];
    html! {
        <div class="test-details">
            <div class="fields" onkeydown={fields_first(".fields")}>
                for (key, label, fallback) in named {
                    <Field binding={Binding::new(page, form, key)} {label} fallback={fallback.clone()} />
                }
                for (key, label) in report.threshold_fields() {
                    <Field binding={Binding::new(page, form, key)} {label} />
                }
            </div>
            <p class="quiet">{ text.thresholds_hint }</p>
            <div class="buttons">
                { my_tests::save_buttons(page, report, mine, step) }
                if input.edited_step().is_some() && !input.is_sequence() {
                    <button class="button" onclick={close(page)}>
                        { if my_tests::is_saved(report, mine, step) { text.close } else { text.close_unsaved } }
                    </button>
                }
            </div>
            <p class="quiet">{ text.save_hint }</p>
            if mine.held().shelf.tests.is_empty() {
                { exchange::file_field(page, mine, "link") }
            }
        </div>
    }
}

pub fn close(page: &Page) -> Callback<MouseEvent> {
    page.on(|_| {
        focus::next(focus::CARD);
        Some(Action::Reset(EDIT))
    })
}
