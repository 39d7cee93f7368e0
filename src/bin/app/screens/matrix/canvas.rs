//! The heatmap of a matrix too large for a table. It zooms, and reads out one cell.

use super::{
    canvas_controls::Controls,
    canvas_marks::Marks,
    explorer::{Exploring, View},
    selected_class, shown_sheet,
};
use crate::{components::messages::rich, page::Shared};
use fourfold::{
    Confusion,
    chart::heatmap::{Heatmap, Place},
    screens::matrix::{
        exploring::{Focus, shading},
        report::{axis_names, describe_confusion},
    },
    text::{fill, format},
};
use std::rc::Rc;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

/// `--heat` of `styles/tokens.css`, which reads on both the light and the dark ground.
const INK: [u8; 3] = [0x1f, 0x9d, 0x8b];

#[component]
pub fn Canvas(exploring: &Exploring) -> Html {
    let Exploring { page, arrangement, view, .. } = exploring;
    let (sheet, view, window) = (shown_sheet(page), *view, view.window);
    let (canvas, pointed, pressed) = (use_node_ref(), use_state_eq(|| None::<Place>), use_state_eq(|| None::<Place>));
    let source = sheet
        .map(|sheet| (Shared(sheet.matrix.clone()), shading(&page.state().link, sheet), arrangement.clone(), window));
    let heatmap = use_memo(source, |source| {
        source
            .as_ref()
            .map(|(matrix, shading, order, window)| Rc::new(Heatmap::new(&matrix.0, *shading, &order.0, *window)))
    });
    let heatmap = (*heatmap).clone().map(Shared);
    use_effect_with((canvas.clone(), heatmap.clone()), |(canvas, heatmap)| {
        canvas.cast().zip(heatmap.as_ref()).and_then(|(canvas, heatmap)| draw(&canvas, &heatmap.0));
    });
    // What is picked or focused elsewhere takes the readout over.
    let forget = pointed.setter();
    use_effect_with((view.picked, view.focus), move |_| forget.set(None));
    let Some((sheet, heatmap)) = sheet.zip(heatmap) else { return Html::default() };
    let found = if let Focus::Class(class) = view.focus { Some([class; 2]) } else { None };
    let picked = view.picked.map(|cell| exploring.place_of(cell));
    let current = [*pointed, picked, found.map(|cell| exploring.place_of(cell))]
        .into_iter()
        .flatten()
        .find(|&place| window.contains(place));
    let dragged = pressed.zip(*pointed);
    let controls = Rc::new(Controls {
        exploring: exploring.clone(),
        matrix: sheet.matrix.clone(),
        heatmap: heatmap.0.clone(),
        current,
        pointed,
        pressed,
    });
    let zooms = controls.zooms();

    let (text, words) = (page.language().matrix(), page.language().exploring());
    let readout = current.map_or(words.hint.into(), |place| {
        let [actual, predicted] = place.map(|place| arrangement.0.classes[place]);
        describe_confusion(
            text.readout,
            Confusion { actual, predicted, count: sheet.matrix.count(actual, predicted) },
            sheet,
        )
    });
    let marks = Marks { exploring, sheet, heatmap: &heatmap.0 };
    let [rows, columns] = axis_names(&page.state().link, page.language());
    let zoom = |label: &'static str, view: View, is_spent: bool| {
        html! { <button class="button" aria-disabled={is_spent.to_string()} onclick={exploring.go(view)}>{ label }</button> }
    };
    let darkest = if heatmap.0.is_of_shares() { "100%".into() } else { format::count(heatmap.0.largest) };
    let [span, classes] = [window.span, sheet.classes()].map(|classes| format::count(classes as u64));
    html! {
        <>
            <div class="zoom">
                { zoom(words.zoom_in, zooms[0], window.is_closest()) }
                { zoom(words.zoom_out, zooms[1], window.is_whole()) }
                { zoom(words.whole, zooms[2], window.is_whole()) }
                <span class="quiet">{ fill(words.on_show, &[("shown", &span), ("n", &classes)]).plain() }</span>
                <span class="quiet ramp">{ text.shades.of(shading(&page.state().link, sheet)) }{ " · 0" }<span />{ darkest }</span>
            </div>
            <p class="readout" aria-live="polite">{ rich(page, &readout) }</p>
            <div class={classes!("map", marks.has_names().then_some("named"))} style={format!("--reach:{}", heatmap.0.reach())}>
                <span class="axis">{ rows }</span>
                <p class="axis-top">{ columns }</p>
                { marks.names() }
                <div class="canvas">
                    <canvas
                        ref={canvas}
                        role="img"
                        tabindex="0"
                        aria-label={text.heatmap}
                        onkeydown={controls.on(Controls::key)}
                        onpointermove={controls.on(Controls::point)}
                        onpointerdown={controls.on(Controls::press)}
                        onpointerup={controls.on(Controls::release)}
                        onpointercancel={controls.on(Controls::leave)}
                        onpointerleave={controls.on(Controls::leave)}
                        ondblclick={exploring.go(zooms[0])}
                    />
                    { marks.counts() }
                    { marks.groups() }
                    { marks.cross("cross selected", selected_class(page).map(|class| exploring.place_of([class; 2]))) }
                    { marks.cross("cross", current) }
                    { marks.frame("picked", picked.map(|place| [place; 2])) }
                    { marks.frame("dragged", dragged.map(Into::into)) }
                </div>
            </div>
        </>
    }
}

fn draw(canvas: &HtmlCanvasElement, heatmap: &Heatmap) -> Option<()> {
    let side = heatmap.side as u32;
    canvas.set_width(side);
    canvas.set_height(side);
    // Where counts are written on the squares, the darkest must leave them legible.
    let darkest = if heatmap.side > super::canvas_marks::MOST_COUNTED { 255.0 } else { 170.0 };
    let pixels: Vec<u8> = heatmap
        .darkness
        .iter()
        .flat_map(|darkness| [INK[0], INK[1], INK[2], (darkness * darkest).ceil() as u8])
        .collect();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), side).ok()?, 0.0, 0.0).ok()
}
