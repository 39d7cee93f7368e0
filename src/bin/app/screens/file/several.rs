//! Several tests, or groups: their tabs, the picture beside each, and the selected test in detail.

use super::{combination, explorer, groups, pairs, pictures, roles, selected, table};
use crate::{
    components::{
        announcer::Announcer, cards::ResultsCard, controls::Segments, definition::Panel, messages::rich, settings,
    },
    page::Page,
};
use fourfold::{
    link::keys::SHOW,
    screens::file::{
        FileAction,
        keys::{TAB, Tab},
        report::account,
        selected::TestReport,
        several::Several,
    },
    text::Rich,
};
use yew::prelude::*;

/// The tabs that this file has a use for, with their labels.
fn tabs(page: &Page, several: &Several) -> Vec<(Tab, &'static str)> {
    let (text, has_several) = (page.language().file(), several.study.tests.len() > 1);
    let all = [
        (Tab::Accuracy, if page.state().link.is_agreement() { text.agreement_tab } else { text.accuracy_tab }, true),
        (Tab::Compare, text.compare_tab, has_several),
        (Tab::Combine, text.combine_tab, has_several),
        (Tab::Groups, text.groups_tab, true),
        (Tab::Flow, text.flow_tab, true),
    ];
    all.into_iter().filter(|(.., is_useful)| *is_useful).map(|(tab, label, _)| (tab, label)).collect()
}

pub fn view(page: &Page, several: &Several, report: &TestReport) -> Html {
    let (link, panel) = (&page.state().link, &Panel::new(page, several.definition(&page.state().link, report)));
    let (tabs, labels): (Vec<Tab>, Vec<&str>) = tabs(page, several).into_iter().unzip();
    let chosen = tabs.iter().position(|&tab| link.choice(TAB) == Some(tab)).unwrap_or(0);
    let shown = if link.text(SHOW) == "all" { &tabs[..] } else { &tabs[chosen..=chosen] };
    let content = |tab: &Tab| match tab {
        Tab::Accuracy => accuracy(page, several, panel),
        Tab::Compare => pairs::view(page, several, panel),
        Tab::Combine => combination::view(page, several, panel),
        Tab::Groups => groups::view(page, several, panel),
        Tab::Flow => html! { <div>{ roles::test_list(page, several) }{ pictures::flow(page) }</div> },
    };
    // These are built first, so that a definition opens under its row if it has one.
    let contents: Html = shown.iter().map(content).collect();
    let details = if shown.contains(&Tab::Accuracy) { details(page, report, panel) } else { Html::default() };
    let figure = match several.split(several.study.selected).filter(|_| tabs[chosen] == Tab::Groups) {
        Some(split) => pictures::forest(page, several.forest(&split)),
        // Its axes are sensitivity and specificity, which a comparator does not give.
        None if page.state().link.is_agreement() && !several.has_scores() => Html::default(),
        None => pictures::roc(page, several),
    };
    let onchoose = page.on(move |index: usize| Some(FileAction::Show(tabs[index]).into()));
    html! {
        <div class="screen several">
            <div class="main">
                <ResultsCard {page} takes_focus=true>
                    <Segments name={page.language().file().views} {labels} {chosen} {onchoose} />
                    <div class="study-tabs">{ contents }</div>
                </ResultsCard>
                if page.narrow {
                    <div class="card">{ figure.clone() }</div>
                }
                { details }
                <div class="card spare">{ panel.inline(page) }</div>
            </div>
            { panel.aside(page, figure) }
            <Announcer text={lead(page, several).plain()} />
        </div>
    }
}

fn accuracy(page: &Page, several: &Several, panel: &Panel) -> Html {
    let text = page.language().file();
    let note = if page.state().link.is_agreement() { text.agreement_table_note } else { text.table_note };
    let note = several.speaker.say(note, &[("level", &several.level())]).then(text.table_hint.into());
    html! {
        <div>
            <p class="lead">{ rich(page, &lead(page, several)) }</p>
            { table::of_tests(page, several, &several.rows(), Some(panel.selection())) }
            if several.study.sides.is_some() {
                <p class="quiet">{ note.then(several.optimism().unwrap_or_default()).plain() }</p>
                { settings::agreement(page, page.language().table().agreement) }
            }
            { pairs::of_two_scores(page, several, panel) }
        </div>
    }
}

/// The table alone, for tests whose details are a matrix.
pub fn above_matrix(page: &Page, several: &Several) -> Html {
    html! {
        <section class="card">
            <p class="lead">{ rich(page, &lead(page, several)) }</p>
            { table::of_tests(page, several, &several.rows(), None) }
        </section>
    }
}

fn lead(page: &Page, several: &Several) -> Rich {
    several.lead(account(page.state()).is_some_and(|account| account.question.is_some()))
}

fn details(page: &Page, report: &TestReport, panel: &Panel) -> Html {
    let has_results = report.test.is_some_and(|test| test.cases().is_some());
    html! {
        <div class="cutoff selected-test">
            <h2>{ report.name() }</h2>
            if report.scores.is_some() {
                <div class="inputs">
                    { explorer::card(page, report) }
                    <div class="card pictures">{ selected::precision_recall(page, report) }</div>
                </div>
            } else if selected::is_undirected(page) {
                <section class="card">{ explorer::directions(page, report) }</section>
            }
            if has_results {
                <section class="card results">{ selected::results(page, report, panel) }</section>
            }
        </div>
    }
}
