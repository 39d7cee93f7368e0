//! The picture card of `table` and `rates`, and Present, which fills the screen with it.

use super::{
    controls::{button, button_with, element, fold, group, list, segments, when},
    definition::Panel,
    figures::tile,
    messages::paragraph,
    picture::picture,
};
use crate::{browser, page::Page};
use fourfold::{
    chart::prevalence::Axis,
    glossary::{Speaker, Term},
    report::{
        Figure,
        pictures::{Subject, dragged},
    },
    state::{
        Action,
        classroom::{self, Hidden, Kind},
    },
    text::{Rich, fill},
};
use yew::prelude::*;

/// The tabs, the picture and its one option.
fn pictures(page: &Page, subject: &Subject) -> Html {
    let (link, text) = (&page.state().link, page.language().pictures());
    let (kind, axis, veil) = (Kind::chosen(link), subject.axis(), Hidden::read(link).veil());
    let choose = |key: &'static str, ids: &'static [&str]| move |index: usize| Action::Choose(key, ids[index].into());
    let tabs = segments(
        page,
        text.picture,
        &text.kinds[..Kind::offered(link).len()],
        kind as usize,
        &choose("picture", &Kind::IDS),
    );
    let option = match kind {
        Kind::People if veil == classroom::Veil::None => segments(
            page,
            text.group,
            if link.is_agreement() { &text.agreement_groups } else { &text.groups },
            usize::from(subject.groups_by_result()),
            &choose("group", &["truth", "result"]),
        ),
        Kind::Prevalence => segments(page, text.axis, &text.axes, axis as usize, &choose("axis", &Axis::IDS)),
        _ => Html::default(),
    };
    let drawn = subject.picture(veil).map_or_else(
        || element("p", "quiet no-picture", text.missing[usize::from(kind as usize >= Kind::Prevalence as usize)]),
        |shown| {
            let link = link.clone();
            picture(page, &shown, move |position| Some(Action::Change(dragged(&link, axis, position))))
        },
    );
    list(vec![element("div", "tabs", tabs), element("div", "stage", drawn), element("div", "option", option)])
}

fn pin_and_hide(page: &Page) -> Html {
    let (link, text) = (&page.state().link, page.language().pictures());
    let hidden = Hidden::read(link);
    let pin = button(
        page,
        "button",
        text.pin[usize::from(classroom::pinned(link).is_some())],
        Action::Change(classroom::toggle_pin(link)),
    );
    let hide = button(page, "button", text.hide[usize::from(hidden.any())], Action::Change(hidden.toggle_all(link)));
    list(vec![hide, pin])
}

pub fn picture_card(page: &Page, subject: &Subject) -> Html {
    let present = page.on(|_| {
        browser::set_fullscreen(true);
        Some(Action::Choose("mode", "present".into()))
    });
    let actions = [pin_and_hide(page), button_with("button", page.language().pictures().present.into(), present)];
    group("section", "card pictures", [pictures(page, subject), group("div", "buttons", actions)])
}

/// What a screen puts on the projector.
pub struct Slide<'a> {
    pub inputs: Html,
    pub speaker: &'a Speaker,
    /// Every figure that can be presented, with its name.
    pub figures: Vec<(Figure, &'static str)>,
    pub sentence: Rich,
    pub subject: Subject<'a>,
}

pub fn present(page: &Page, panel: &Panel, slide: Slide) -> Html {
    let (link, text) = (&page.state().link, page.language().pictures());
    let (hidden, chosen) = (Hidden::read(link), classroom::presented(link));
    let shown = |&term: &Term| {
        let (figure, name) = slide.figures.iter().find(|(figure, _)| figure.selection.term == term)?;
        let label = fill(text.hide_one[usize::from(hidden.covers(term))], &[("name", name)]).plain();
        let toggle = html! { <button class="eye" aria-label={label.clone()} title={label} onclick={page.on_click(Action::Change(hidden.toggle(link, term)))} /> };
        Some(group("div", "", [tile(page, panel, slide.speaker, figure, name), toggle]))
    };
    let choices = || {
        let choice = |(figure, name): &(Figure, &'static str)| {
            let term = figure.selection.term;
            let onclick = page.on_click(Action::Change(classroom::toggle_presented(link, term)));
            group(
                "label",
                "check",
                [html! { <input type="checkbox" checked={chosen.contains(&term)} {onclick} /> }, (*name).into()],
            )
        };
        element("div", "card presented", list(slide.figures.iter().map(choice).collect()))
    };
    let leave = page.on(|_| {
        browser::set_fullscreen(false);
        Some(Action::Present(classroom::Remote::Leave))
    });
    group(
        "div",
        "present",
        [
            group(
                "div",
                "buttons",
                [
                    pin_and_hide(page),
                    when(slide.figures.len() > 2, || fold(page, "presented", text.choose, false, &choices)),
                    element("span", "quiet", if hidden.any() { text.reveal_hint } else { "" }),
                    button_with("button", text.leave.into(), leave),
                ],
            ),
            group(
                "div",
                "card board",
                [slide.inputs, element("div", "answers", list(chosen.iter().filter_map(shown).collect()))],
            ),
            element("div", "card pictures", pictures(page, &slide.subject)),
            paragraph(page, "lead", &slide.sentence),
        ],
    )
}

/// Says what the pinned values were computed from.
pub fn pinned_note(page: &Page, input: Option<String>) -> Html {
    let note =
        |input: String| paragraph(page, "quiet", &fill(page.language().pictures().pinned_input, &[("input", &input)]));
    input.map(note).unwrap_or_default()
}
