//! Figures, with the attributes that `docs/links.md` promises to scripts.

use super::{definition::Panel, messages::rich};
use crate::page::Page;
use fourfold::{
    Value,
    explain::{Figure, Group, Scope, Selection, Speaker, Voice, one_in},
    screens::{
        Action,
        common::classroom::{ClassroomAction, shows_intervals},
    },
    stats::{metric::Unit, thresholds::Zone},
    text::{fill, format::unrounded},
};
use yew::prelude::*;

/// A value with more bytes than this is set in smaller type.
const LONG_VALUE: usize = 11;

/// Figures under their heading.
pub fn section(page: &Page, panel: &Panel, speaker: &Speaker, group: &Group) -> Html {
    section_with(page, panel, speaker, group, Html::default())
}

/// Figures under their heading, and then whatever belongs with them.
pub fn section_with(page: &Page, panel: &Panel, speaker: &Speaker, group: &Group, after: Html) -> Html {
    html! {
        <div class="figures">
            <h3>{ rich(page, &group.heading) }</h3>
            { rows(page, panel, speaker, &group.figures) }
            { after }
        </div>
    }
}

pub fn rows(page: &Page, panel: &Panel, speaker: &Speaker, figures: &[Figure]) -> Html {
    figures.iter().map(|figure| row(page, panel, speaker, figure)).collect()
}

fn row(page: &Page, panel: &Panel, speaker: &Speaker, full: &Figure) -> Html {
    let (shown, term) = (&without_hidden(panel, full), full.selection.term);
    let (name, learning_name) = (speaker.name(term), speaker.with_voice(Voice::Classes).short_name(term));
    let is_finite = matches!(shown.value, Some(Value::Finite(_)) | None);
    let is_other_name = !name.to_lowercase().contains(&learning_name.to_lowercase());
    let synonym = (is_finite && is_other_name).then(|| learning_name.to_owned());
    let detail = shown.detail(speaker).into_iter().chain(synonym).collect::<Vec<_>>().join(" · ");
    let content = html! {
        <>
            <span class="name">{ name }</span>
            { value_unless_hidden(panel, speaker, shown) }
            <span class="detail">{ detail }</span>
            <span class="limits">{ shown.limits(speaker) }</span>
            { pinned_value(panel, speaker, shown.selection).unwrap_or_else(|| bar(shown)) }
        </>
    };
    row_with(page, panel, shown, content)
}

/// The row of a figure that must not go by the usual name of its term.
pub fn named_row(page: &Page, panel: &Panel, speaker: &Speaker, shown: &Figure, name: &str) -> Html {
    let content = html! {
        <>
            <span class="name">{ name }</span>
            { value(shown, speaker) }
            <span class="detail">{ shown.detail(speaker) }</span>
            <span class="limits">{ shown.limits(speaker) }</span>
        </>
    };
    row_with(page, panel, shown, content)
}

/// A figure on one line, with its interval.
pub fn line(page: &Page, panel: &Panel, speaker: &Speaker, full: &Figure, name: &str) -> Html {
    let shown = &without_hidden(panel, full);
    let why_not_finite = shown.detail(speaker).filter(|_| !matches!(shown.value, Some(Value::Finite(_))));
    let content = html! {
        <>
            <span class="name">{ name }</span>
            { pinned_value(panel, speaker, shown.selection).unwrap_or_default() }
            <span class="limits">{ shown.limits(speaker).or(why_not_finite) }</span>
            { value_unless_hidden(panel, speaker, shown) }
        </>
    };
    figure(page, panel, shown, "line", content)
}

/// A row with the given content, and under it its definition if the page is narrow.
pub fn row_with(page: &Page, panel: &Panel, shown: &Figure, content: Html) -> Html {
    html! {
        <>
            { figure(page, panel, shown, "figure", content) }
            if panel.shows(shown.selection) {
                { panel.inline(page) }
            }
        </>
    }
}

/// A figure in large type, under a name of its own.
pub fn tile(page: &Page, panel: &Panel, speaker: &Speaker, full: &Figure, name: &str) -> Html {
    let shown = &without_hidden(panel, full);
    let detail = shown
        .detail(speaker)
        .or_else(|| one_in(shown.value?.number().filter(|_| shown.unit == Unit::Rate)?, speaker.language));
    let content = html! {
        <>
            <span class="name">{ name }</span>
            { value_unless_hidden(panel, speaker, shown) }
            <span class="detail">{ detail }</span>
            if shows_intervals(&page.state().link) {
                <span class="limits">{ shown.limits(speaker) }</span>
            }
            { pinned_value(panel, speaker, shown.selection).unwrap_or_default() }
        </>
    };
    figure(page, panel, shown, "answer", content)
}

/// The button that every figure sits in. It reveals the figure, selects it, or closes the definition under it.
pub fn figure(page: &Page, panel: &Panel, figure: &Figure, class: &'static str, content: Html) -> Html {
    let (selection, is_selected) = (figure.selection, panel.shows(figure.selection));
    let action = if panel.hidden.covers(selection.term) {
        ClassroomAction::Reveal(selection).into()
    } else if is_selected && panel.can_close() {
        Action::CloseDefinition
    } else {
        Action::Select(selection)
    };
    with_data_attributes(figure, class, Some((is_selected, page.on_click(action))), content)
}

/// A figure that cannot be selected.
pub fn fixed(figure: &Figure, class: &'static str, content: Html) -> Html {
    with_data_attributes(figure, class, None, content)
}

/// A button, given whether it is pressed and what a click does, or else a `span`.
pub fn with_data_attributes(
    figure: &Figure,
    class: &'static str,
    button: Option<(bool, Callback<MouseEvent>)>,
    content: Html,
) -> Html {
    let (is_pressed, onclick) = button.unzip();
    html! {
        <@{if onclick.is_some() { "button" } else { "span" }}
            {class}
            aria-pressed={is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })}
            data-metric={figure.selection.term.id()}
            data-scope={figure.selection.scope.id()}
            data-column={figure.columns.first().cloned()}
            data-against={figure.columns.get(1).cloned()}
            data-group={figure.group.clone()}
            data-value={figure.value.map(|value| unrounded(value.number()))}
            data-low={figure.interval.map(|interval| unrounded(Some(interval.low)))}
            data-high={figure.interval.map(|interval| unrounded(Some(interval.high)))}
            data-zone={figure.zone.map(Zone::id)}
            {onclick}
        >
            { content }
        </@>
    }
}

/// The figure with nothing that would give away a hidden answer.
pub fn without_hidden(panel: &Panel, figure: &Figure) -> Figure {
    if panel.hidden.covers(figure.selection.term) {
        return Figure::new(figure.selection, figure.unit, None);
    }
    // A likelihood ratio's division quotes two rates, and either may be hidden.
    let division = figure.division.clone().filter(|_| !panel.hidden.any());
    Figure { division, ..figure.clone() }
}

pub fn value_unless_hidden(panel: &Panel, speaker: &Speaker, figure: &Figure) -> Html {
    if panel.hidden.covers(figure.selection.term) {
        html! { <span class="value">{ "?" }</span> }
    } else {
        value(figure, speaker)
    }
}

pub fn value(figure: &Figure, speaker: &Speaker) -> Html {
    let text = figure.text(speaker);
    let class = match figure.value {
        Some(Value::Undefined(_)) | None => "value absent",
        _ if text.len() > LONG_VALUE => "value long",
        _ => "value",
    };
    html! { <span {class}>{ text }</span> }
}

/// The same figure for the pinned input, unless it is hidden.
pub fn pinned_value(panel: &Panel, speaker: &Speaker, selection: Selection) -> Option<Html> {
    if panel.hidden.covers(selection.term) {
        return None;
    }
    // A slide has one value of each term, and the pinned slide may have had it at the table's own prevalence.
    let of_table = |scope| matches!(scope, Scope::Whole | Scope::Prevalence);
    let is_like = |other: Selection| other.term == selection.term && of_table(other.scope) && of_table(selection.scope);
    let find = |fits: &dyn Fn(Selection) -> bool| panel.pinned.iter().find(|pinned| fits(pinned.selection));
    let pinned =
        find(&|other| other == selection).or_else(|| find(&is_like)).filter(|pinned| pinned.value.is_some())?;
    let scope = if pinned.selection.scope == Scope::Prevalence { Scope::PinnedPrevalence } else { Scope::Pinned };
    let text = fill(speaker.language.pictures().pinned, &[("value", &pinned.text(speaker))]).plain();
    let pinned = Figure { selection: Selection { scope, ..selection }, ..pinned.clone() };
    Some(with_data_attributes(&pinned, "pinned", None, text.into()))
}

/// A rate's place from 0 to 100%, within its interval.
fn bar(figure: &Figure) -> Html {
    let Some(value) = figure.value.and_then(Value::number).filter(|_| figure.unit == Unit::Rate) else {
        return Html::default();
    };
    let (low, high) = figure.interval.map_or((value, value), |interval| (interval.low, interval.high));
    let [value, low, high] = [value, low, high].map(|share| (1000.0 * share) as u64);
    html! { <span class="bar" style={format!("--value:{value};--low:{low};--high:{high}")} /> }
}
