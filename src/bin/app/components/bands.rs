//! Counts by band, typed or pasted, each with its likelihood ratio.

use super::{
    controls::{element, group, list},
    definition::Panel,
    fields::{Kind, input, pasted_block, problems},
    figures::{figure, value},
    messages::{message, paragraph},
};
use crate::page::Page;
use fourfold::{
    Refusal,
    input::paste::fault_in_bands,
    report::{Message, Tone, cutoff::CutoffReport, table::axis_labels},
    state::{
        Action,
        cutoff::{ROWS, link_for_bands, shown_rows},
        link::Link,
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub table: Html,
}

/// Takes a block that is pasted into any field of the table.
#[component]
pub fn Bands(Props { page, table }: &Props) -> Html {
    // The link at which a paste was refused, so that the message goes with the next change, and the cell to blame.
    let refused = use_state(|| None::<(Link, Option<Refusal>)>);
    let (text, link) = (page.language().cutoff(), page.state().link.clone());
    let fault = refused.as_ref().filter(|(at, _)| *at == link).map(|(_, fault)| fault.clone());
    let onpaste = page.on(move |event: Event| {
        let block = pasted_block(&event)?;
        let pasted = link_for_bands(&block, link.clone());
        refused.set(pasted.is_none().then(|| (link.clone(), fault_in_bands(&block))));
        pasted.map(Action::Replace)
    });
    let refusal = |fault: Option<Refusal>| {
        let why = fourfold::text::fill(text.paste_refused, &[("most", &ROWS.len().to_string())]);
        let why = fault.into_iter().fold(why, |why, fault| why.then(fault.describe(page.language())));
        message(page, &Message::new(Tone::Problem("no-bands"), why))
    };
    html! { <div {onpaste}>{ table.clone() }{ fault.map(refusal) }</div> }
}

pub fn table(page: &Page, report: &CutoffReport, panel: &Panel) -> Html {
    let (text, form, speaker) = (page.language().cutoff(), &report.input.form, &report.speaker);
    let bands = report.band_rows();
    let cut = report.input.bands.as_ref().and_then(|bands| bands.rows.get(bands.cut?).copied());
    let names: Vec<_> = (0..shown_rows(form.link)).map(|row| report.field_names(row)).collect();
    let row = |(row, fields): (usize, &[(&'static str, String); 3])| {
        let field = |((key, name), kind): (&(&'static str, String), Kind)| {
            element("td", "", element("span", "box", input(page, form, key, kind, name.clone(), "")))
        };
        let ratio = bands.iter().find(|band| band.row == row).map(|band| {
            let limits = element("span", "limits", band.ratio.limits(speaker).unwrap_or_default());
            figure(page, panel, &band.ratio, "ratio", list(vec![value(&band.ratio, speaker), limits]))
        });
        let fields = list(fields.iter().zip([Kind::Name, Kind::Count, Kind::Count]).map(field).collect());
        group("tr", if cut == Some(row) { "cut" } else { "" }, [fields, element("td", "", ratio.unwrap_or_default())])
    };
    // Lists are matched from their end, so this one keeps its length, or a new row would take the focus.
    let mut rows: Vec<Html> = names.iter().enumerate().map(row).collect();
    rows.resize(ROWS.len(), Html::default());
    let [with, without, ..] = axis_labels(speaker);
    let headings = [("", text.band), ("with", &with), ("without", &without), ("", text.ratio)];
    let headings = element("tr", "", list(headings.map(|(class, name)| element("th", class, name)).into()));
    let keys: Vec<_> = names.as_flattened().iter().map(|(key, name)| (*key, name.as_str())).collect();
    list(vec![
        group("table", "bands", [element("thead", "", headings), element("tbody", "", list(rows))]),
        problems(page, form, &keys),
        paragraph(page, "quiet", &text.paste_hint.into()),
    ])
}
