//! The saved tests: a button for each, the list in which they are managed, and what is said of a change.

use super::{exchange, focus, storage::MyTests};
use crate::{
    components::{controls::Disclosure, messages::MessageBox},
    page::Page,
};
use fourfold::{
    screens::{
        Action,
        rates::{
            RatesAction,
            report::RatesReport,
            saved::{
                Test,
                notice::Notice,
                shelf::{Change, Saved},
            },
        },
    },
    text::fill,
};
use std::rc::Rc;
use yew::prelude::*;

const LIST: &str = "my-tests";

/// The saved test that the one at `step` began as, and whether it is still the same.
pub fn basis(report: &RatesReport, mine: &MyTests, step: usize) -> Option<(Saved, bool)> {
    let input = &report.input;
    let saved = mine.held().shelf.find(input.form.link.text(input.tests[step].keys.saved))?.clone();
    let is_same = Test::on_screen(input, step, report.speaker.language).is_some_and(|test| test.is_same(&saved.test));
    Some((saved, is_same))
}

pub fn is_saved(report: &RatesReport, mine: &MyTests, step: usize) -> bool {
    basis(report, mine, step).is_some_and(|(_, is_same)| is_same)
}

/// A button for each saved test, which puts it at `step`. Someone who has saved nothing sees none of this.
pub fn chips(page: &Page, report: &RatesReport, mine: &MyTests, step: usize) -> Html {
    let (text, held, is_sequence) = (page.language().rates(), mine.held(), report.input.is_sequence());
    let chosen = basis(report, mine, step).filter(|(_, is_same)| *is_same).map(|(saved, _)| saved.id);
    let list = Disclosure::on_request(page, LIST);
    let choose = |saved: &Saved| {
        let (page, saved) = (page.clone(), Rc::new(saved.clone()));
        mine.on_click(move |mine| {
            mine.say(None);
            page.dispatcher.dispatch(Action::Fold(LIST, false));
            page.dispatcher.dispatch(RatesAction::Use(step, saved.clone()).into());
            if is_sequence {
                focus::next(format!("[data-step='{step}'] .test-result button"))
            } else {
                focus::pre_test(page.narrow)
            }
        })
    };
    let new_test = page.on(move |_| {
        focus::next(".fields.large input");
        Some(RatesAction::NewTest(step).into())
    });
    html! {
        if !held.shelf.tests.is_empty() {
            if !is_sequence {
                <div class="list-head">
                    <h2>{ text.my_tests }</h2>
                    <button class="link" onclick={new_test}>{ text.new_test }</button>
                    <button class="link" aria-expanded={list.is_open.to_string()} onclick={list.toggle}>
                        { if list.is_open { text.close } else { text.manage } }
                    </button>
                </div>
            } else {
                <p class="quiet">{ text.choose_or_type }</p>
            }
            <div class="chips" role="group" aria-label={text.my_tests}>
                for saved in &held.shelf.tests {
                    <button
                        class="chip"
                        aria-pressed={(chosen.as_ref() == Some(&saved.id)).to_string()}
                        onclick={choose(saved)}
                    >
                        { &saved.test.names.name }
                    </button>
                }
            </div>
            if list.is_open && !is_sequence {
                { managed(page, mine) }
            }
        }
    }
}

fn managed(page: &Page, mine: &MyTests) -> Html {
    let (text, held) = (page.language().rates(), mine.held());
    let tests: Vec<Test> = held.shelf.tests.iter().map(|saved| saved.test.clone()).collect();
    html! {
        <section class="managed" aria-label={text.my_tests}>
            <ul>
                for index in 0..tests.len() {
                    { row(page, mine, &held.shelf.tests, index) }
                }
            </ul>
            <div class="buttons">
                <button class="button" onclick={exchange::copy_link(mine, &tests)}>{ text.share_all }</button>
                <button class="button" onclick={exchange::download(mine, &tests)}>{ text.download }</button>
                { exchange::file_field(page, mine, "button") }
            </div>
            <p class="quiet">{ text.kept_where }</p>
            if !held.shelf.set_aside.is_empty() {
                <MessageBox {page} message={Notice::SetAside(held.shelf.set_aside.len()).message(page.language())} />
                { exchange::set_aside_button(page, mine) }
            }
        </section>
    }
}

fn row(page: &Page, mine: &MyTests, tests: &[Saved], index: usize) -> Html {
    let (text, saved) = (page.language().rates(), &tests[index]);
    let button = |action: &'static str, class: &'static str, onclick: Option<Callback<MouseEvent>>| {
        let label = fill(text.action_on, &[("action", action), ("name", &saved.test.names.name)]).plain();
        html! {
            <button class={classes!("link", class)} aria-label={label} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                { action }
            </button>
        }
    };
    let swap = |other: Option<usize>, class: &'static str| {
        let (other, id) = (other?, saved.id.clone());
        let other_id = tests.get(other)?.id.clone();
        Some(mine.on_click(move |mine| {
            mine.swap([id.clone(), other_id.clone()]);
            focus::next(format!(".managed li:nth-child({}) .{class}", other + 1));
        }))
    };
    let (dispatcher, edited, id) = (page.dispatcher.clone(), Rc::new(saved.clone()), saved.id.clone());
    let edit = page.on(move |_| {
        dispatcher.dispatch(Action::Fold(LIST, false));
        dispatcher.dispatch(RatesAction::Use(0, edited.clone()).into());
        focus::next(focus::CARD);
        Some(RatesAction::Edit(0).into())
    });
    let delete = mine.on_click(move |mine| {
        mine.delete(&id);
        focus::next(".notice .button");
    });
    html! {
        <li>
            { exchange::described(page, &saved.test) }
            <div class="samples">
                { button(text.edit, "edit", Some(edit)) }
                { button(text.earlier, "earlier", swap(index.checked_sub(1), "earlier")) }
                { button(text.later, "later", swap(Some(index + 1), "later")) }
                { button(text.share_one, "share-one", Some(exchange::copy_link(mine, std::slice::from_ref(&saved.test)))) }
                { button(text.delete, "delete", Some(delete)) }
            </div>
        </li>
    }
}

/// The buttons that save the test at `step`: as a new one, or over the one that it began as.
pub fn save_buttons(page: &Page, report: &RatesReport, mine: &MyTests, step: usize) -> Html {
    let (text, basis) = (page.language().rates(), basis(report, mine, step));
    let (name_key, is_sequence) = (report.input.tests[step].keys.name, report.input.is_sequence());
    let save = |replacing: Option<String>| {
        let (page, test) = (page.clone(), Test::to_save(&report.input, step, page.language()));
        mine.on_click(move |mine| match &test {
            Err(need) => {
                mine.say(Some(need.clone()));
                if *need == Notice::NeedsName {
                    focus::next(format!("[name={}]", name_key.name));
                }
            }
            Ok(test) => {
                let Some(saved) = mine.save(Change::Save(test.clone(), replacing.clone())) else { return };
                page.dispatcher.dispatch(RatesAction::MarkSaved(step, Rc::new(saved)).into());
                focus::next(if is_sequence { ".notice .button" } else { focus::CARD });
            }
        })
    };
    html! {
        if let Some((saved, is_same)) = basis {
            if !is_same {
                <button class="button main" onclick={save(Some(saved.id))}>
                    { fill(text.save_changes, &[("name", &saved.test.names.name)]).plain() }
                </button>
                <button class="button" onclick={save(None)}>{ text.save_as_new }</button>
            }
        } else {
            <button class="button main" onclick={save(None)}>{ text.save }</button>
        }
    }
}

/// What came of the last change, with its Undo.
pub fn notice(page: &Page, mine: &MyTests) -> Html {
    let (language, held) = (page.language(), mine.held());
    let then_leave = |act: fn(&MyTests)| {
        mine.on_click(move |mine| {
            act(mine);
            focus::next(if mine.held().notice.is_some() { ".notice .button" } else { focus::CARD });
        })
    };
    html! {
        <div class="notices" aria-live="polite">
            if let Some(notice) = &held.notice {
                <div class="notice">
                    <MessageBox {page} message={notice.message(language)} />
                    if let Notice::Link(address, _) = notice {
                        <input class="copied" readonly=true aria-label={language.rates().share_one} value={address.clone()} />
                    }
                    if let Notice::SetAside(_) = notice {
                        { exchange::set_aside_button(page, mine) }
                    }
                    if mine.can_undo() {
                        <button class="button" onclick={then_leave(MyTests::undo)}>{ language.shell().undo }</button>
                    }
                    <button class="button" onclick={then_leave(|mine| mine.say(None))}>{ language.rates().dismiss }</button>
                </div>
            }
        </div>
    }
}
