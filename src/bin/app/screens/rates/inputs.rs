//! The card with the test, or the sequence of tests, and the pre-test probability.

use super::{editor, focus, my_tests, sequence, storage::MyTests};
use crate::{
    components::{
        cards::{CardHead, UndoButton},
        controls::Segments,
        definition::Panel,
        field_order::fields_first,
        fields::{Binding, Field, problems},
    },
    page::Page,
};
use fourfold::{
    explain::one_in,
    screens::rates::{RatesAction, report::RatesReport},
    text::format,
};
use yew::prelude::*;

pub fn card(page: &Page, report: &RatesReport, panel: &Panel, mine: &MyTests) -> Html {
    let (text, input) = (page.language().rates(), &report.input);
    html! {
        <section class="card test-card" tabindex="-1" aria-label={text.title}>
            if input.is_sequence() {
                <CardHead {page}>{ text.sequence }</CardHead>
                { fields(page, report, None) }
                { sequence::steps(page, report, panel, mine) }
            } else {
                { one_test(page, report, mine) }
            }
            { problems(page, &input.form, &report.threshold_fields()) }
            { my_tests::notice(page, mine) }
        </section>
    }
}

/// The field for the pre-test probability keeps its place whether the test is open or not, and so keeps the focus.
fn one_test(page: &Page, report: &RatesReport, mine: &MyTests) -> Html {
    let (text, open) = (page.language().rates(), report.input.open_step());
    html! {
        <>
            { my_tests::chips(page, report, mine, 0) }
            if open.is_some() {
                <CardHead {page}>{ text.title }</CardHead>
                { editor::shape(page, report, 0) }
            } else {
                { test_line(page, report, mine) }
            }
            { fields(page, report, open) }
            if open.is_some() {
                { editor::more(page, report, mine, 0) }
            } else {
                { editor::faults(page, report, 0) }
            }
        </>
    }
}

/// A saved test in a line.
fn test_line(page: &Page, report: &RatesReport, mine: &MyTests) -> Html {
    let differs = my_tests::basis(report, mine, 0).is_some_and(|(_, is_same)| !is_same);
    let edit = page.on(|_| {
        focus::next(focus::CARD);
        Some(RatesAction::Edit(0).into())
    });
    html! {
        <div class="test-line">
            <div class="quiet">
                <strong>{ &report.names[0].name }</strong>
                <p>{ report.caption(0) }</p>
                if differs {
                    <p>{ page.language().rates().differs }</p>
                }
            </div>
            <UndoButton ..page.clone() />
            <button class="link" onclick={edit}>{ page.language().rates().edit }</button>
        </div>
    }
}

/// The figures of the test at `step`, if there is one, and then the pre-test probability.
pub fn fields(page: &Page, report: &RatesReport, step: Option<usize>) -> Html {
    let (text, input, (key, label)) = (page.language().rates(), &report.input, report.pre_test_field());
    let in_other_form = input.pre_test.and_then(|given| match input.one_in {
        true => Some(format::percent(given.fraction())),
        false => one_in(given.fraction(), page.language()),
    });
    html! {
        <>
            <div class="fields large" onkeydown={fields_first(".fields")}>
                if let Some(step) = step {
                    { editor::figures(page, report, step) }
                }
                <div class="pre-test">
                    <Field binding={Binding::new(page, &input.form, key)} {label} />
                </div>
                <div class="beside">
                    <p class="quiet echo">{ in_other_form }</p>
                    <Segments
                        name={text.pre_test_as}
                        labels={vec![text.as_percentage, text.as_one_in]}
                        chosen={usize::from(input.one_in)}
                        onchoose={page.on(|_| Some(RatesAction::ToggleOneIn.into()))}
                    />
                </div>
            </div>
            if let Some(step) = step {
                { editor::faults(page, report, step) }
            }
            { problems(page, &input.form, &[(key, label)]) }
        </>
    }
}
