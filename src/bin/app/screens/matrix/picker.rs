//! The pasted text with its numbers as buttons, for picking the four counts by hand.

use crate::{
    components::{
        fields::typed,
        messages::{MessageBox, rich},
        question::focus_what_follows,
    },
    page::Page,
};
use fourfold::{
    Cell,
    screens::matrix::{
        MatrixAction,
        picker::{Pick, Picker},
        reading::picker_message,
    },
    text::format,
};
use std::ops::Range;
use yew::prelude::*;

pub fn view(page: &Page, picker: &Picker) -> Html {
    let text = page.language().matrix();
    let prompt = match picker.next_cell() {
        Some(Cell::Tp) => text.pick_tp,
        Some(Cell::Fp) => text.pick_fp,
        Some(Cell::Fn) => text.pick_fn,
        Some(Cell::Tn) | None => text.pick_tn,
    };
    let cancel = page.on(|_| {
        focus_what_follows();
        Some(MatrixAction::SetPicking(false).into())
    });
    html! {
        <section class="ask picker" aria-labelledby="picker">
            <h2 id="picker" tabindex="-1">{ text.pick_title }</h2>
            <p role="status">{ rich(page, &prompt.into()) }</p>
            { pasted_text(page, picker) }
            { count_field(page, picker) }
            if let Some(message) = picker_message(picker, page.language()) {
                <MessageBox {page} {message} />
            }
            <div class="buttons">
                for (at, pick) in picker.picks.iter().enumerate() {
                    if let Pick::Typed(count) = *pick {
                        { number(page, &format::count(count), Some(Cell::ALL[at]), MatrixAction::TakeBack(at)) }
                    }
                }
                <button class="button" onclick={cancel}>{ text.pick_cancel }</button>
            </div>
        </section>
    }
}

/// Text with tabs becomes a table, whose labels can wrap so that every column fits a phone.
fn pasted_text(page: &Page, picker: &Picker) -> Html {
    if !picker.text.contains('\t') {
        let class = classes!("pasted", picker.is_aligned().then_some("aligned"));
        return html! { <pre {class}>{ with_buttons(page, picker, 0..picker.text.len()) }</pre> };
    }
    let rows = picker.cells();
    let width = rows.iter().map(Vec::len).max().unwrap_or(1).to_string();
    html! {
        <div class="pasted">
            <table role="presentation">
                <tbody>
                    for row in &rows {
                        <tr>
                            for cell in row {
                                <td colspan={(row.len() == 1).then(|| width.clone())}>{ with_buttons(page, picker, cell.clone()) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// A part of the text, with a button for each of its numbers.
fn with_buttons(page: &Page, picker: &Picker, part: Range<usize>) -> Html {
    let (mut end, mut pieces) = (part.start, Vec::new());
    let first = picker.numbers.partition_point(|(place, _)| place.start < part.start);
    for (at, (place, _)) in
        picker.numbers.iter().enumerate().skip(first).take_while(|(_, (place, _))| place.end <= part.end)
    {
        let button =
            number(page, &picker.text[place.clone()], picker.cell_of(at), MatrixAction::Pick(Pick::Number(at)));
        pieces.push(html! { <>{ &picker.text[end..place.start] }{ button }</> });
        end = place.end;
    }
    html! { <>{ for pieces }{ &picker.text[end..part.end] }</> }
}

/// A number to pick, or one that was picked for `cell`.
fn number(page: &Page, printed: &str, cell: Option<Cell>, action: MatrixAction) -> Html {
    html! {
        <button
            class={classes!("number", cell.map(Cell::id))}
            aria-pressed={cell.is_some().to_string()}
            onclick={page.on_click(action)}
        >
            { printed }
            if let Some(cell) = cell { <small>{ cell.id().to_uppercase() }</small> }
        </button>
    }
}

fn count_field(page: &Page, picker: &Picker) -> Html {
    let text = page.language().matrix();
    let onsubmit = page.on(|event: SubmitEvent| {
        event.prevent_default();
        Some(MatrixAction::PickDraft.into())
    });
    html! {
        <form {onsubmit}>
            <label class="field">
                <span>{ text.pick_typed }</span>
                <span class="box">
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid={picker.fault.is_some().then_some("true")}
                        value={picker.draft.clone()}
                        oninput={page.on(|event| Some(MatrixAction::DraftCount(typed(&event)).into()))}
                    />
                </span>
            </label>
            <button class="button">{ text.pick_use }</button>
        </form>
    }
}
