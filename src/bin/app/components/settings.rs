//! The settings that several screens share: β, and the level and methods of intervals.

use super::{
    controls::{element, fold, group, segments},
    fields::{Kind, field, input, problems},
};
use crate::page::Page;
use fourfold::{
    Confidence,
    state::{Action, form::Form},
    text::{fill, format},
};
use yew::prelude::*;

pub fn beta(page: &Page, form: &Form) -> Html {
    let text = page.language().shell();
    let input = element("span", "box", input(page, form, "beta", Kind::Decimal, text.beta.into(), "1"));
    let line = group("label", "beta", ["β =".into(), input, element("span", "quiet", text.beta_hint)]);
    group("div", "", [line, problems(page, form, &[("beta", "β")])])
}

pub fn intervals(page: &Page, form: &Form, confidence: Option<Confidence>) -> Html {
    let text = page.language().shell();
    let label = confidence.map_or(text.no_intervals.to_owned(), |confidence| {
        fill(text.intervals[confidence.family() as usize], &[("level", &format::short_percent(confidence.level()))])
            .plain()
    });
    let content = || {
        let choose = |family: usize| Action::Choose("interval", ["score", "exact"][family].into());
        let families =
            segments(page, text.method, &text.families, usize::from(form.link.text("interval") == "exact"), &choose);
        group("div", "settings", [field(page, form, "level", Kind::Percent, text.level, "95"), families])
    };
    let needed = confidence.is_none() || page.state().typing_in == Some("level");
    group("div", "", [fold(page, "intervals", label, needed, &content), problems(page, form, &[("level", text.level)])])
}

/// The switch that says that neither axis is the truth.
pub fn agreement(page: &Page, label: &'static str) -> Html {
    let checked = page.state().link.is_agreement();
    let onclick =
        page.on_click(Action::Choose("reference", if checked { "gold_standard" } else { "comparator" }.into()));
    group("label", "check", [html! { <input type="checkbox" {checked} {onclick} /> }, label.into()])
}

/// Fields for the user's own names, each given by its key and label.
pub fn names(page: &Page, form: &Form, fields: &[(&'static str, &str)]) -> Html {
    element(
        "div",
        "fields",
        fields.iter().map(|&(key, label)| field(page, form, key, Kind::Name, label, "")).collect::<Html>(),
    )
}
