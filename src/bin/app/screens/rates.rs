//! A test's rates and a pre-test probability, and the two probabilities that follow.

use crate::{
    components::{
        announcer::announce,
        classroom::{Slide, picture_card, pinned_note, present},
        controls::{button, element, fold, group, list, segments, when},
        definition::Panel,
        fields::{Kind, field, problems},
        figures::{section, tile},
        gallery::card_head,
        messages::{messages, paragraph},
    },
    page::Page,
};
use fourfold::{
    Prevalence, Value,
    report::{
        Figure, Group,
        pictures::Subject,
        rates::{RatesReport, one_in},
    },
    state::{Action, classroom, link::Route, rates::with_rates_of},
    text::{Rich, format},
};
use yew::prelude::*;

pub fn view(page: &Page) -> Html {
    let (link, language) = (&page.state().link, page.language());
    let report = RatesReport::new(link, language);
    let pinned_link = classroom::pinned(link);
    let pinned = pinned_link.as_ref().map(|pinned| RatesReport::new(pinned, language));
    let panel = Panel::new(page, report.definition()).in_full().with_pinned(pinned.as_ref().map(RatesReport::figures));
    let (subject, summary) = (Subject::of_rates(&report), announce(report.summary()));
    let sentence = report.veiled_sentences(panel.hidden.veil()).into_iter().fold(Rich::default(), Rich::then);
    if classroom::is_presenting(link) {
        let figures = report.answers().into_iter().zip(language.pictures().chance_if).collect();
        let slide = Slide {
            inputs: element("div", "", fields(page, &report)),
            speaker: &report.speaker,
            figures,
            sentence,
            subject,
        };
        return list(vec![present(page, &panel, slide), summary]);
    }
    let results = results(page, &report, &panel, &sentence, pinned_note(page, pinned.map(|pinned| pinned.in_short())));
    let inputs = group("div", "inputs", [inputs(page, &report), picture_card(page, &subject)]);
    group("div", "screen", [inputs, results, panel.aside(page, Html::default()), summary])
}

fn inputs(page: &Page, report: &RatesReport) -> Html {
    let (state, text, input) = (page.state(), page.language().rates(), &report.input);
    let cleared =
        state.link.clone().without(Route::Rates.inputs()).without(&["scale", "carried", "population", "origin"]);
    let cleared = cleared.with(&input.keys().map(|key| (key, "")));
    let given = |_| Action::Change(input.toggled_given());
    let from_table = with_rates_of(&state.link_to(Route::Table), state.link.clone());
    group(
        "section",
        "card",
        [
            card_head(page, text.title.into(), cleared),
            segments(page, text.given, &text.given_as, usize::from(input.by_ratios), &given),
            fields(page, report),
            element(
                "div",
                "samples",
                from_table.map(|link| button(page, "link", text.from_table, Action::Replace(link))).unwrap_or_default(),
            ),
        ],
    )
}

fn fields(page: &Page, report: &RatesReport) -> Html {
    let (text, input, labelled) = (page.language().rates(), &report.input, report.fields());
    let kind = if input.by_ratios { Kind::Decimal } else { Kind::Percent };
    let kinds = [kind, kind, if input.one_in { Kind::OneIn } else { Kind::Percent }];
    let fields = labelled.iter().zip(kinds).map(|(&(key, label), kind)| field(page, &input.form, key, kind, label, ""));
    let echo = input.pre_test.and_then(|given| match input.one_in {
        true => Some(format::percent(given.fraction())),
        false => one_in(given.fraction(), page.language()),
    });
    let toggle = |_| Action::Change(input.toggled_one_in());
    let forms = segments(page, text.pre_test_as, &text.pre_test_forms, usize::from(input.one_in), &toggle);
    let beside = group("div", "beside", [element("p", "quiet echo", echo.unwrap_or_default()), forms]);
    list(vec![group("div", "fields large", [list(fields.collect()), beside]), problems(page, &input.form, &labelled)])
}

fn results(page: &Page, report: &RatesReport, panel: &Panel, sentence: &Rich, pinned: Html) -> Html {
    let (text, input, speaker) = (page.language().rates(), &report.input, &report.speaker);
    let answer = |(side, shown): (usize, &Figure)| {
        let probability = shown.value.and_then(Value::number).filter(|_| !panel.hidden.covers(shown.selection.term));
        let carry = probability.and_then(Prevalence::new).map(|result| {
            let label = list(vec![element("span", "unseen", text.after[side]), " ".into(), text.carry.into()]);
            button(page, "link", label, Action::Replace(input.carried_forward(result)))
        });
        group("div", "", [tile(page, panel, speaker, shown, text.after[side]), carry.unwrap_or_default()])
    };
    let population = || {
        let size = input.population.map(format::count).unwrap_or_default();
        element("div", "settings", field(page, &input.form, "population", Kind::Count, text.population, &size))
    };
    let implied = Group { heading: text.implied.into(), figures: report.implied().into() };
    let is_answer = report.answers().iter().any(|answer| panel.shows(answer.selection));
    group(
        "section",
        "card results",
        [
            element("h2", "", speaker.say(text.chance_of, &[]).plain()),
            element("div", "answers", list(report.answers().iter().enumerate().map(answer).collect())),
            pinned,
            when(!panel.hidden.any(), || messages(page, &report.remarks())),
            paragraph(page, "lead", sentence),
            when(is_answer, || panel.inline(page)),
            section(page, panel, speaker, &implied, Html::default()),
            panel.inline(page),
            fold(page, "population", text.set_population, input.form.link.has("population"), &population),
            problems(page, &input.form, &[("population", text.population)]),
        ],
    )
}
