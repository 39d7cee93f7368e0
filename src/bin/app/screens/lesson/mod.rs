//! The lesson: a title, a few sentences, the crowd, and something to do.

mod animation;
mod stage;

use crate::{
    browser,
    components::{fields::typed, figures, grid::mark, messages::rich},
    page::Page,
};
use fourfold::{
    explain::{Figure, Speaker},
    link::Key,
    screens::{
        Action, Route,
        lesson::{
            LessonAction,
            keys::{GUESS, STEP},
            scene::{Position, Scene, Task},
        },
    },
    text::{fill, format},
};
use stage::Stage;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(page: &Page) -> Html {
    let (state, text) = (page.state(), page.language().lesson());
    let scene = Scene::new(&state.link, page.language());
    let [step, steps] =
        [scene.position.topic as usize + 1, STEP.variants().len()].map(|count| format::count(count as u64));
    html! {
        <div class="lesson">
            <div class="lesson-top">
                <span class="quiet">{ fill(text.progress, &[("step", &step), ("steps", &steps)]).plain() }</span>
                <a class="button" href={state.link_to(Route::Table).hash()}>{ text.leave }</a>
            </div>
            <div class="telling" aria-live="polite">
                <h2>{ scene.title }</h2>
                if let Some(asked) = &scene.asked {
                    <div class="asked">{ rich(page, asked) }</div>
                }
                <p>{ rich(page, &scene.text) }</p>
            </div>
            <Stage
                {page}
                arrangement={scene.arrangement.clone()}
                people={scene.people.clone()}
                is_tested={scene.is_tested()}
                slider_key={scene.position.slider_key()}
                is_dragged={state.link.has(scene.position.slider_key()) && matches!(scene.task, Task::Slide { .. })}
            />
            { legend(page, &scene) }
            <div class="doing">
                { task(page, &scene.task, scene.position.slider_key()) }
                { results(page, &scene) }
                <p class={classes!("verdict", scene.reply.as_ref().is_some_and(|reply| reply.is_right).then_some("right"))} aria-live="polite">
                    if let Some(reply) = &scene.reply {
                        { rich(page, &reply.text) }
                    }
                </p>
            </div>
            { way_on(page, scene.position) }
        </div>
    }
}

fn legend(page: &Page, scene: &Scene) -> Html {
    let text = page.language().lesson();
    html! {
        <div class={classes!("crowd-key", (!scene.is_tested()).then_some("untested"))}>
            for (cell, name) in scene.legend(page.language()) {
                <span>{ mark(cell) }{ name }</span>
            }
            <button class="link" onclick={page.on_click(LessonAction::OpenInCalculator)}>{ text.open }</button>
        </div>
    }
}

fn task(page: &Page, task: &Task, slider_key: Key) -> Html {
    // The answers leave the page once one is chosen, so the focus moves on.
    let choose = |place: u64| {
        page.on(move |_: MouseEvent| {
            browser::focus(".lesson .next");
            Some(LessonAction::Answer(place).into())
        })
    };
    html! {
        if let Task::Choose(answers) = task {
            <div class="offers">
                for (place, (cell, answer)) in (1..).zip(answers) {
                    <button class="button" onclick={choose(place)}>
                        if let Some(cell) = cell {
                            { mark(*cell) }
                        }
                        { answer.plain() }
                    </button>
                }
            </div>
        } else if let Task::Slide { name, range, value, shown } = task {
            // Each slider is a new element, or a browser would hold its value within the last one's range.
            <label class="slider" key={*name}>
                <span>{ *name }</span>
                <b>{ shown }</b>
                <input
                    type="range"
                    name={GUESS.name}
                    min={range.start().to_string()}
                    max={range.end().to_string()}
                    value={value.to_string()}
                    aria-label={*name}
                    aria-valuetext={shown.clone()}
                    oninput={page.on(move |event| Some(Action::Choose(slider_key, typed(&event))))}
                    // A tap that leaves the thumb where it was is a guess too.
                    onclick={page.on(move |event: MouseEvent| Some(Action::Choose(slider_key, event.target_unchecked_into::<HtmlInputElement>().value())))}
                />
            </label>
        }
    }
}

fn results(page: &Page, scene: &Scene) -> Html {
    let speaker = Speaker::of_condition(page.language(), String::new());
    // Only a share of the people has a count to show under it.
    let counted = |figure: &Figure| figure.detail(&speaker).filter(|_| figure.fraction.is_some());
    html! {
        <div class="findings">
            for (figure, name) in &scene.figures {
                { figures::fixed(figure, "result", html! {
                    <>
                        { figures::value(figure, &speaker) }
                        <span class="name">{ *name }</span>
                        <span class="detail">{ counted(figure) }</span>
                    </>
                }) }
            }
        </div>
    }
}

fn way_on(page: &Page, Position { topic, is_revealed, guess, .. }: Position) -> Html {
    let (text, topics) = (page.language().lesson(), STEP.variants());
    let (next, action) = match is_revealed {
        false if guess.is_some() => (text.check, LessonAction::Next),
        false => (text.reveal, LessonAction::Next),
        true if topics.last() == Some(&topic) => (text.practise, LessonAction::Practise),
        true => (text.next, LessonAction::Next),
    };
    let is_at_start = topic == topics[0] && !is_revealed;
    html! {
        <div class="way-on">
            <button class="button" aria-disabled={is_at_start.then_some("true")} onclick={page.on_click(LessonAction::Back)}>
                { text.back }
            </button>
            <div class="dots" role="group" aria-label={text.steps}>
                for (number, &other) in (1..).zip(topics) {
                    <button
                        class={(other as usize <= topic as usize).then_some("reached")}
                        aria-label={fill(text.step, &[("step", &format::count(number))]).plain()}
                        aria-current={(other == topic).then_some("step")}
                        onclick={page.on_click(LessonAction::GoTo(other))}
                    />
                }
            </div>
            <button class="button next" onclick={page.on_click(action)}>{ next }</button>
        </div>
    }
}
