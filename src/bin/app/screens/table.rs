//! Four counts, and every figure that they give.

use crate::{
    components::{
        announcer::announce,
        controls::{button, card_head, element, fold, group, list, term},
        definition::Panel,
        fields::{Kind, field, input, problems, typed},
        figures::section,
        grid::Grid,
        messages::{message, messages, paragraph},
        settings,
    },
    page::Page,
};
use fourfold::{
    Cell, Metric,
    chart::scale::LogScale,
    glossary::{Concept, Scope, Selection},
    report::{Group, rates::one_in, table::TableReport},
    state::{
        Action,
        table::{SWAP_AXES, SWAP_POSITIVE},
    },
    text::format,
};
use yew::prelude::*;

const SLIDER_STEPS: f64 = 200.0;

pub fn view(page: &Page) -> Html {
    let report = TableReport::new(&page.state().link, page.language());
    let panel = Panel::new(page, report.definition());
    // The results come first, so that a definition opens under its row if it has one.
    let results = results(page, &report, &panel);
    let inputs = group("div", "inputs", [inputs(page, &report), element("div", "card spare", panel.inline(page))]);
    group("div", "screen", [inputs, results, panel.aside(page, Html::default()), announce(report.lead().plain())])
}

fn inputs(page: &Page, report: &TableReport) -> Html {
    let (state, text, form, speaker) = (page.state(), page.language().table(), &report.input.form, &report.speaker);
    let link = &state.link;
    let title = term(page, text.title, Selection::whole(Concept::ConfusionMatrix));
    let cleared = link.clone().without(&["prevalence"]).with(&Cell::ALL.map(|cell| (cell.id(), "")));
    let grid = Grid { speaker, counts: report.input.counts, marked: report.marked(), scope: Scope::Whole };
    let swap = |label: &'static str, pairs| button(page, "link", label, Action::Change(link.swapped(pairs)));
    let reference = if report.input.agreement { "gold_standard" } else { "comparator" };
    let agreement = html! { <input type="checkbox" checked={report.input.agreement} onclick={page.on_click(Action::Choose("reference", reference.into()))} /> };
    let names = || {
        let keys = ["test", "condition", "comparator"]
            .into_iter()
            .zip(text.name_fields)
            .take(2 + usize::from(report.input.agreement));
        element("div", "fields", list(keys.map(|(key, label)| field(page, form, key, Kind::Name, label, "")).collect()))
    };
    group(
        "section",
        "card",
        [
            card_head(page, title, cleared),
            grid.view(page, &|cell, name| input(page, form, cell.id(), Kind::Cell, name, "")),
            problems(page, form, &Cell::ALL.map(|cell| (cell.id(), speaker.cell(cell).0))),
            state.cell_paste.as_ref().map(|paste| message(page, &report.paste_message(paste))).unwrap_or_default(),
            fold(page, "options", text.options, link.has("reference"), &|| {
                list(vec![group("label", "check", [agreement.clone(), text.agreement.into()]), names()])
            }),
            group(
                "div",
                "samples",
                [
                    element("span", "quiet", text.wrong_way),
                    swap(text.swap_axes, SWAP_AXES),
                    swap(text.swap_positive, SWAP_POSITIVE),
                ],
            ),
            messages(page, &report.remarks()),
        ],
    )
}

fn results(page: &Page, report: &TableReport, panel: &Panel) -> Html {
    let (text, form, speaker) = (page.language().table(), &report.input.form, &report.speaker);
    let sections = |groups: Vec<Group>| {
        let section = |figures: &Group| {
            let after = match figures.figures.last().and_then(|figure| figure.selection.term.metric()) {
                Some(Metric::Npv) => other_prevalence(page, report, panel),
                Some(Metric::FBeta) => settings::beta(page, form),
                _ => Html::default(),
            };
            section(page, panel, speaker, figures, after)
        };
        list(groups.iter().map(section).collect())
    };
    group(
        "section",
        "card results",
        [
            element("h2", "unseen", page.language().shell().results),
            paragraph(page, "lead", &report.lead()),
            sections(report.front()),
            match report.input.agreement {
                true => paragraph(page, "quiet withheld", &text.withheld.into()),
                false => {
                    fold(page, "more", text.more, report.is_folded(report.selection), &|| sections(report.folded()))
                }
            },
            settings::intervals(page, form, report.input.confidence),
        ],
    )
}

fn other_prevalence(page: &Page, report: &TableReport, panel: &Panel) -> Html {
    let (text, form, given) = (page.language().table(), &report.input.form, report.input.prevalence);
    let content = || {
        let fraction = given.map(|prevalence| prevalence.fraction());
        let own = report.input.table.and_then(|table| table.value(Metric::Prevalence).number());
        let oninput = page.on(|event| {
            let fraction = LogScale::PREVALENCE.number(f64::from(typed(&event).parse::<u32>().ok()?) / SLIDER_STEPS);
            // Three digits, since at two neighbouring steps near 1% would round to the same number and stick.
            Some(Action::Choose("prevalence", format::for_field(100.0 * fraction, 3)))
        });
        let position = (LogScale::PREVALENCE.position(fraction.or(own).unwrap_or(0.01)) * SLIDER_STEPS).round();
        let slider = html! {
            <input
                type="range" min="0" max={(SLIDER_STEPS as u32).to_string()} value={(position as u32).to_string()} {oninput}
                aria-label={text.prevalence_slider} aria-valuetext={fraction.or(own).map(format::percent)}
            />
        };
        let echo = fraction.and_then(|fraction| one_in(fraction, page.language())).unwrap_or_default();
        let ticks = element(
            "div",
            "ticks",
            list(["0.01%", "0.1%", "1%", "10%", "99%"].map(|tick| element("span", "", tick)).into()),
        );
        group(
            "div",
            "apart",
            [
                group(
                    "div",
                    "prevalence",
                    [
                        field(page, form, "prevalence", Kind::Percent, text.prevalence, ""),
                        group("div", "", [element("p", "quiet echo", echo), slider, ticks]),
                    ],
                ),
                problems(page, form, &[("prevalence", text.prevalence)]),
                section(page, panel, &report.speaker, &report.at_prevalence(), Html::default()),
            ],
        )
    };
    list(vec![
        paragraph(page, "quiet caveat", &report.prevalence_caveat()),
        fold(page, "prevalence", text.other_prevalence, form.link.has("prevalence"), &content),
    ])
}
