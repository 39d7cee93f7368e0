//! The control in Present that adds the screen to the user's slides.

use super::{counted, link_to_own, numbered, storage_trouble};
use crate::{
    browser,
    components::{
        controls::{Disclosure, Fold},
        fields::typed,
        present::ADDING,
    },
    page::Page,
};
use fourfold::screens::{
    Action,
    slides::{
        SlidesAction,
        deck::{LONGEST_CAPTION, MOST_SLIDES, Slide},
    },
};
use yew::prelude::*;

#[component]
pub fn AddSlide(page: &Page) -> Html {
    let caption = use_state(String::new);
    let (state, text, fold) = (page.state(), page.language().slides(), Disclosure::on_request(page, ADDING));
    let slides = &state.memory.slides.deck.0;
    let place = slides.iter().position(|slide| slide.shows(&state.link));
    // Whoever changes the screen is at work on the next slide, and the form must not stand in their way.
    let (dispatcher, is_open) = (page.dispatcher.clone(), fold.is_open);
    use_effect_with(state.link.clone(), move |_| {
        if is_open {
            dispatcher.dispatch(Action::Fold(ADDING, false));
        }
    });
    use_effect_with((fold.is_open, slides.len()), |&(is_open, _)| {
        if is_open {
            browser::focus(".adding :is(input, a)");
        }
    });
    let slide = Slide::new(&state.link, caption.trim());
    let obstacle = match &slide {
        None => Some(text.too_large.to_owned()),
        Some(_) => (slides.len() >= MOST_SLIDES).then(|| counted(text.full, MOST_SLIDES)),
    };
    let set_caption = caption.setter();
    let onsubmit = page.on(move |event: SubmitEvent| {
        event.prevent_default();
        set_caption.set(String::new());
        Some(SlidesAction::Add(slide.clone()?).into())
    });
    let set_caption = caption.setter();
    html! {
        <Fold label={text.add_slide} state={fold}>
            <form class="card presented adding" {onsubmit}>
                <p role="status">{ place.map(|index| numbered(text.added, index)).or(obstacle.clone()) }</p>
                if place.is_none() && obstacle.is_none() {
                    <label class="field">
                        <span>{ text.caption }</span>
                        <span class="box">
                            <input
                                name="caption"
                                autocomplete="off"
                                maxlength={LONGEST_CAPTION.to_string()}
                                placeholder={text.caption_hint}
                                value={(*caption).clone()}
                                oninput={move |event| set_caption.set(typed(&event))}
                            />
                        </span>
                    </label>
                    <button class="button">{ text.add }</button>
                }
                { link_to_own(page) }
                { storage_trouble(page) }
            </form>
        </Fold>
    }
}
