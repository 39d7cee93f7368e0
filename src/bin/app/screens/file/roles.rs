//! The reference and the tests in one line, and under it on request a control for each decision and the first rows.

use crate::{
    components::{controls::Disclosure, fields::typed, settings},
    page::Page,
};
use fourfold::{
    input::{
        choices::{COMBINED, Choice, MOST_TESTS, Topic},
        messages::{Account, Control, Level, Study},
    },
    screens::{
        Action,
        file::{FileAction, input::NAME_FIELD, linking::choices, report::account, several::Several},
    },
    text::fill,
};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// It opens by itself where a file cannot be read as it stands.
pub fn columns_fold(page: &Page) -> Disclosure {
    let state = page.state();
    let is_stuck = account(state).is_some_and(|account| account.problem().is_some() && account.question.is_none());
    let has_results =
        state.memory.file.study().is_some_and(|study| study.tests.iter().any(|test| test.cases().is_some()));
    Disclosure::open_if(page, "columns", is_stuck && !has_results)
}

pub fn view(page: &Page, account: &Account) -> Html {
    let study = page.state().memory.file.study();
    html! {
        <>
            if let Some(study) = study {
                { line(page, account, study) }
            }
            if columns_fold(page).is_open && !account.controls.is_empty() {
                { details(page, account, study) }
            }
        </>
    }
}

/// A list whose options are actions. It shows `prompt` while none is chosen.
pub fn select(page: &Page, name: &str, prompt: &str, options: Vec<(&str, Action)>, chosen: Option<usize>) -> Html {
    let (labels, actions): (Vec<&str>, Vec<Action>) = options.into_iter().unzip();
    let onchange = page.on(move |event: Event| {
        let select = event.target_unchecked_into::<HtmlSelectElement>();
        let action = actions.get(select.value().parse::<usize>().ok()?).cloned();
        if chosen.is_none() {
            select.set_selected_index(0);
        }
        action
    });
    // Once the user has touched an option, a browser ignores its `selected`. The key makes it a new one instead.
    let key = |index: usize| 2 * index + usize::from(Some(index) == chosen);
    html! {
        <select aria-label={name.to_owned()} {onchange}>
            if chosen.is_none() {
                <option value="" selected=true>{ prompt }</option>
            }
            <>
                for (index, label) in labels.into_iter().enumerate() {
                    <option key={key(index)} value={index.to_string()} selected={Some(index) == chosen}>{ label }</option>
                }
            </>
        </select>
    }
}

fn control(page: &Page, control: &Control) -> Html {
    let options =
        control.options.iter().map(|(label, choice)| (label.as_str(), FileAction::Change(choice.clone()).into()));
    select(page, &control.label, page.language().file().unanswered, options.collect(), control.chosen)
}

fn labelled(label: &str, list: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ list }</label> }
}

/// The list of the columns that could be groups, if there are any.
pub fn group_list(page: &Page) -> Option<Html> {
    let group = account(page.state())?.controls.iter().find(|control| control.topic == Topic::Group)?;
    Some(labelled(&group.label, control(page, group)))
}

/// Selects one of several tests.
pub fn test_list(page: &Page, several: &Several) -> Html {
    let (name, tests) = (page.language().file().test_heading, &several.study.tests);
    let option = |place: usize| {
        (several.name(place), FileAction::Choose(Choice::new(Topic::Selected, &tests[place].column)).into())
    };
    let list = select(page, name, "", (0..tests.len()).map(option).collect(), Some(several.study.selected));
    html! {
        if tests.len() > 1 {
            <div class="decisions">{ labelled(name, list) }</div>
        }
    }
}

fn is_in_line(control: &Control, study: Option<&Study>) -> bool {
    study.is_some() && matches!(control.topic, Topic::Reference | Topic::Positive | Topic::Group)
}

fn line(page: &Page, account: &Account, study: &Study) -> Html {
    let (text, choices) = (page.language().file(), choices(&page.state().link));
    let decided = |topic| account.controls.iter().find(|control| control.topic == topic && control.chosen.is_some());
    let columns = || study.columns().cloned();
    let with = |added: &String| FileAction::List(Topic::Test, columns().chain([added.clone()]).collect()).into();
    let without =
        |removed: &String| FileAction::List(Topic::Test, columns().filter(|column| column != removed).collect());
    let is_choosing = account.question.as_ref().is_some_and(|ask| ask.topic == Topic::Test);
    html! {
        <div class="roles">
            <span class="quiet">{ if page.state().link.is_agreement() { page.language().matrix().comparator_name } else { text.reference } }</span>
            <span class="chip">
                { decided(Topic::Reference).map(|reference| control(page, reference)).unwrap_or_default() }
                if let Some(positive) = decided(Topic::Positive) {
                    { "=" }<strong>{ control(page, positive) }</strong>
                }
            </span>
            if !is_choosing {
                <span class="quiet">{ text.tests }</span>
                for test in study.tests.iter().filter(|test| !test.is_combined()) {
                    <span class="chip test">
                        { choices.name(&test.column) }
                        if test.score().is_some_and(|score| !score.higher_is_positive) {
                            <span title={page.language().cutoff().directions.lower}>{ "↓" }</span>
                        }
                        if columns().count() > 1 || !study.others.is_empty() {
                            <button
                                aria-label={fill(text.remove_test, &[("name", choices.name(&test.column))]).plain()}
                                onclick={page.on_click(without(&test.column))}
                            >
                                { "×" }
                            </button>
                        }
                    </span>
                }
                if !study.others.is_empty() && columns().count() < MOST_TESTS {
                    <span class="add">
                        { select(page, text.add_test, text.add_test, study.others.iter().map(|column| (column.as_str(), with(column))).collect(), None) }
                    </span>
                }
            }
            if let Some(group) = decided(Topic::Group) {
                <label class="add split"><span class="quiet">{ &group.label }</span>{ control(page, group) }</label>
            }
        </div>
    }
}

fn details(page: &Page, account: &Account, study: Option<&Study>) -> Html {
    let shows_matrix = page.state().memory.file.sheet().is_some();
    html! {
        <div class="columns">
            <div>
                <div class="decisions">
                    for decision in account.controls.iter().filter(|control| !is_in_line(control, study)) {
                        { labelled(&decision.label, control(page, decision)) }
                    }
                </div>
                // A matrix has these under it.
                if let Some(study) = study.filter(|study| !study.tests.is_empty() && !shows_matrix) {
                    { names(page, study) }
                    // So has a table of tests.
                    if !study.is_tabled() {
                        { settings::agreement(page, page.language().table().agreement) }
                    }
                }
                for remark in account.remarks.iter().filter(|remark| remark.level == Level::Detail) {
                    <p class="quiet">{ &remark.text }</p>
                }
            </div>
            if !account.preview.is_empty() {
                { preview(page, account) }
            }
        </div>
    }
}

fn names(page: &Page, study: &Study) -> Html {
    let choices = choices(&page.state().link);
    let field = |column: &String| {
        let (own, value) = (column.clone(), choices.answer(Topic::Name, column).unwrap_or_default().to_owned());
        let heading = if column == COMBINED { page.language().file().combined_name } else { column };
        let oninput = page.on(move |event| Some(FileAction::Name(own.clone(), typed(&event)).into()));
        html! {
            <label class="field">
                <span>{ heading }</span>
                <span class="box">
                    <input name={NAME_FIELD} autocomplete="off" placeholder={heading.to_owned()} {value} {oninput} />
                </span>
            </label>
        }
    };
    html! {
        <fieldset class="decisions">
            <legend>{ page.language().file().names }</legend>
            for test in &study.tests {
                { field(&test.column) }
            }
        </fieldset>
    }
}

fn preview(page: &Page, account: &Account) -> Html {
    html! {
        <div class="scroll preview" role="group" tabindex="0" aria-label={page.language().file().first_rows}>
            <table>
                <tbody>
                    for (index, cells) in account.preview.iter().enumerate() {
                        { preview_row(if index == 0 { "th" } else { "td" }, cells, &account.used) }
                    }
                </tbody>
            </table>
        </div>
    }
}

fn preview_row(tag: &'static str, cells: &[String], used: &[usize]) -> Html {
    // The columns in use follow the row's number, where a narrow preview cannot cut them off.
    let (first, rest): (Vec<_>, Vec<_>) = (0..cells.len()).partition(|column| *column == 0 || used.contains(column));
    html! {
        <tr>
            for column in first.into_iter().chain(rest) {
                <@{tag} class={used.contains(&column).then_some("used")}>{ &cells[column] }</@>
            }
        </tr>
    }
}
