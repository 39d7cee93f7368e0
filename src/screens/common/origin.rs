//! The warning that goes with a table that was pasted or handed over, and with rates taken from it.

use crate::{
    explain::Tone,
    link::{Choice, Key, Kind, Link},
    screens::{Action, Message},
    text::{Language, Rich, fill, format},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    AxesAssumed,
    PositiveAssumed,
    BothAssumed,
    Rebuilt,
    /// Other tables fit the same figures.
    RebuiltAmongOthers,
}

options!(Origin {
    AxesAssumed = "axes_assumed",
    PositiveAssumed = "positive_assumed",
    BothAssumed = "both_assumed",
    Rebuilt = "rebuilt",
    RebuiltAmongOthers = "rebuilt_among_others",
});

/// Each screen that has this key says which of its data it is about.
pub const ORIGIN: Choice<Origin> = Choice::new("origin").travelling();

/// How many cases of a file or a pasted table the counts lack. It holds for a copy too, however that is corrected.
pub const LEFT_OUT: Key = Key::setting("left_out", Kind::Count).travelling();

impl Origin {
    pub fn assumed(axes: bool, positive: bool) -> Option<Origin> {
        match (axes, positive) {
            (true, true) => Some(Origin::BothAssumed),
            (true, false) => Some(Origin::AxesAssumed),
            (false, _) => positive.then_some(Origin::PositiveAssumed),
        }
    }
}

/// The cases of their source that the counts lack.
pub fn left_out(link: &Link, language: Language) -> Option<Rich> {
    let count = link.text(LEFT_OUT).parse().ok()?;
    Some(fill(language.grid().rows_excluded, &[("n", &format::count(count))]))
}

/// What was assumed, inferred or excluded on the way to the link's counts.
pub fn origin(link: &Link, language: Language) -> Option<Message> {
    match (assumption(link, language), left_out(link, language)) {
        (Some(message), Some(excluded)) => Some(Message { text: message.text.then(excluded), ..message }),
        (message, excluded) => message.or(excluded.map(|excluded| Message::new(Tone::Caution, excluded))),
    }
}

fn assumption(link: &Link, language: Language) -> Option<Message> {
    let origin = link.choice(ORIGIN)?;
    let text = language.grid();
    let warning = match origin {
        Origin::AxesAssumed => text.axes_assumed,
        Origin::PositiveAssumed => text.positive_assumed,
        Origin::BothAssumed => text.both_assumed,
        Origin::Rebuilt => text.rebuilt,
        Origin::RebuiltAmongOthers => text.rebuilt_among_others,
    };
    let message = Message::new(Tone::Caution, warning.into());
    Some(match origin {
        Origin::Rebuilt | Origin::RebuiltAmongOthers => message,
        _ => message.with_fix(language.fields().confirm.into(), Action::Reset(ORIGIN.key)),
    })
}
