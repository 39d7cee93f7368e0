//! A test's rates and a pre-test probability, and the two probabilities that follow.

use crate::{
    components::{
        announcer::announce,
        controls::{button, card_head, element, fold, group, list, segments, when},
        definition::Panel,
        fields::{Kind, field, problems},
        figures::{figure, section, value},
        messages::{messages, paragraph},
    },
    page::Page,
};
use fourfold::{
    Metric, Prevalence, Value,
    glossary::Concept,
    report::{
        Figure, Group,
        rates::{RatesReport, one_in},
    },
    state::{
        Action,
        link::Route,
        rates::{RATE_KEYS, RATIO_KEYS, with_rates_of},
        with_example_if_empty,
    },
    text::format,
};
use yew::prelude::*;

pub fn view(page: &Page) -> Html {
    let report = RatesReport::new(&page.state().link, page.language());
    let panel = Panel::new(page, report.definition()).in_full();
    let results = results(page, &report, &panel);
    let inputs = element("div", "inputs", inputs(page, &report));
    group("div", "screen", [inputs, results, panel.aside(page, Html::default()), announce(report.summary())])
}

fn inputs(page: &Page, report: &RatesReport) -> Html {
    let (state, text, input) = (page.state(), page.language().rates(), &report.input);
    let (link, form) = (&state.link, &input.form);
    let (keys, labels, kind) = match input.by_ratios {
        true => (RATIO_KEYS, text.ratio_fields, Kind::Decimal),
        false => {
            (RATE_KEYS, [Metric::Sensitivity, Metric::Specificity].map(|rate| report.speaker.name(rate)), Kind::Percent)
        }
    };
    let pre_test = report.speaker.name(Concept::PreTestProbability);
    let (pre_test_key, pre_test_kind) =
        if input.one_in { ("one_in", Kind::OneIn) } else { ("prevalence", Kind::Percent) };
    let echo = input.pre_test.and_then(|given| match input.one_in {
        true => Some(format::percent(given.fraction())),
        false => one_in(given.fraction(), page.language()),
    });
    let cleared = link.clone().without(Route::Rates.inputs()).without(&["scale", "carried", "population"]);
    let cleared = cleared.with(&[(keys[0], ""), (keys[1], ""), (pre_test_key, "")]);
    let given = |index: usize| Action::Choose("given", ["rates", "ratios"][index].into());
    let from_table = with_rates_of(&with_example_if_empty(state.link_to(Route::Table)), link.clone());
    group(
        "section",
        "card",
        [
            card_head(page, text.title.into(), cleared),
            segments(page, text.given, &text.given_as, usize::from(input.by_ratios), &given),
            element(
                "div",
                "fields large",
                list([0, 1].map(|side| field(page, form, keys[side], kind, labels[side], "")).into()),
            ),
            group(
                "div",
                "fields large",
                [
                    field(page, form, pre_test_key, pre_test_kind, pre_test, ""),
                    group(
                        "div",
                        "beside",
                        [
                            element("p", "quiet echo", echo.unwrap_or_default()),
                            segments(page, text.pre_test_as, &text.pre_test_forms, usize::from(input.one_in), &|_| {
                                Action::Change(input.toggled_one_in())
                            }),
                        ],
                    ),
                ],
            ),
            problems(page, form, &[(keys[0], labels[0]), (keys[1], labels[1]), (pre_test_key, pre_test)]),
            element(
                "div",
                "samples",
                from_table.map(|link| button(page, "link", text.from_table, Action::Replace(link))).unwrap_or_default(),
            ),
        ],
    )
}

fn results(page: &Page, report: &RatesReport, panel: &Panel) -> Html {
    let (text, input, speaker) = (page.language().rates(), &report.input, &report.speaker);
    let answer = |(side, shown): (usize, &Figure)| {
        let probability = shown.value.and_then(Value::number);
        let detail = shown.detail(speaker).or_else(|| one_in(probability?, page.language()));
        let content = vec![
            element("span", "name", text.after[side]),
            value(shown, speaker),
            element("span", "detail", speaker.say(text.chance_of, &[]).plain()),
            element("span", "detail", detail.unwrap_or_default()),
        ];
        let carry = probability.and_then(Prevalence::new).map(|result| {
            let label = list(vec![element("span", "unseen", text.after[side]), " ".into(), text.carry.into()]);
            button(page, "link", label, Action::Replace(input.carried_forward(result)))
        });
        group("div", "", [figure(page, panel, shown, "answer", list(content)), carry.unwrap_or_default()])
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
            element("h2", "unseen", page.language().shell().results),
            element("div", "answers", list(report.answers().iter().enumerate().map(answer).collect())),
            messages(page, &report.remarks()),
            list(report.sentences().iter().map(|sentence| paragraph(page, "lead", sentence)).collect()),
            when(is_answer, || panel.inline(page)),
            section(page, panel, speaker, &implied, Html::default()),
            panel.inline(page),
            fold(page, "population", text.set_population, input.form.link.has("population"), &population),
            problems(page, &input.form, &[("population", text.population)]),
        ],
    )
}
