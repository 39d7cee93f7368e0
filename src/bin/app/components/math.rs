//! Working, as MathML.

use super::{
    controls::{element, group, list},
    messages::paragraph,
};
use crate::page::Page;
use fourfold::glossary::{Working, math::Math};
use yew::prelude::*;

fn token(tag: &'static str, text: &str) -> Html {
    element(tag, "", text)
}

fn math(formula: &Math) -> Html {
    match formula {
        Math::Number(text) => token("mn", text),
        Math::Word(text) => token("mtext", text),
        Math::Cell(cell, symbol) => {
            group("mrow", "", [element("mspace", mark_class(*cell), ""), token("mtext", symbol)])
        }
        Math::Chain(operator, parts) => element(
            "mrow",
            "",
            list(parts.iter().flat_map(|part| [token("mo", operator), math(part)]).skip(1).collect()),
        ),
        Math::Brackets(inner) => group("mrow", "", [token("mo", "("), math(inner), token("mo", ")")]),
        Math::Fraction(parts) => group("mfrac", "", [math(&parts[0]), math(&parts[1])]),
        Math::Root(inner) => element("msqrt", "", math(inner)),
        Math::Square(base) => group("msup", "", [math(base), token("mn", "2")]),
    }
}

pub fn mark_class(cell: fourfold::Cell) -> &'static str {
    ["mark tp", "mark fp", "mark fn", "mark tn"][cell as usize]
}

/// Each step is a `math` element of its own, so that a long line wraps at its equals signs.
pub fn working(page: &Page, working: &Working) -> Html {
    let result = working.result.iter().map(|result| element("mn", "result", result.as_str()));
    let step = |(index, step): (usize, Html)| {
        let equals = (index > 0).then(|| token("mo", "="));
        html! { <math displaystyle="true">{ equals }{ step }</math> }
    };
    let steps = list(working.steps.iter().map(math).chain(result).enumerate().map(step).collect());
    let caption = working.caption.as_ref().map(|caption| paragraph(page, "caption", caption));
    list(vec![caption.unwrap_or_default(), element("div", "steps", steps)])
}
