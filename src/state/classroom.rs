//! What a teacher sets up on `table` and `rates`: the picture, Present, hidden figures and the pin.

use super::link::{Link, Route};
use crate::{
    glossary::{Concept, Scope, Selection, Term},
    stats::{metric::Metric, table::Cells},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    People,
    Tree,
    Area,
    Prevalence,
    Nomogram,
}

impl Kind {
    pub const ALL: [Kind; 5] = [Kind::People, Kind::Tree, Kind::Area, Kind::Prevalence, Kind::Nomogram];
    pub const IDS: [&str; 5] = ["people", "tree", "area", "prevalence", "nomogram"];

    /// The kinds on offer. The last two give the probability of the condition, which a comparator cannot.
    pub fn offered(link: &Link) -> &'static [Kind] {
        &Kind::ALL[..if link.is_agreement() { 3 } else { 5 }]
    }

    pub fn chosen(link: &Link) -> Kind {
        let named = |kind: &&Kind| Kind::IDS[**kind as usize] == link.text("picture");
        *Kind::offered(link).iter().find(named).unwrap_or(&Kind::People)
    }
}

/// How much a picture or a sentence must keep back so as not to give a hidden figure away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Veil {
    None,
    /// How one group splits: those with the condition, those without, or those who tested negative.
    Group(Cells),
    /// Every result.
    All,
}

/// More figures than this cannot be read from the back of a room.
pub const MOST_PRESENTED: usize = 4;

/// Keys besides a screen's inputs that change what those inputs mean.
const READING: [&str; 2] = ["scale", "given"];

fn teaches(link: &Link) -> bool {
    matches!(link.route, Route::Table | Route::Rates)
}

pub fn is_presenting(link: &Link) -> bool {
    teaches(link) && link.text("mode") == "present"
}

fn terms(link: &Link, key: &str) -> Vec<Term> {
    link.text(key).split('.').take(64).filter_map(Term::from_id).filter(|term| term.metric().is_some()).collect()
}

fn with_terms(link: &Link, key: &str, terms: &[Term]) -> Link {
    let ids: Vec<&str> = terms.iter().map(|term| term.id()).collect();
    if ids.is_empty() { link.clone().without(&[key]) } else { link.clone().with(&[(key, &ids.join("."))]) }
}

fn toggled(mut terms: Vec<Term>, term: Term) -> Vec<Term> {
    let before = terms.len();
    terms.retain(|&other| other != term);
    terms.extend((terms.len() == before).then_some(term));
    terms
}

/// The figures that Present shows.
pub fn presented(link: &Link) -> Vec<Term> {
    let mut chosen = terms(link, "presented");
    chosen.retain(|term| link.route == Route::Table && term.suits(link.is_agreement()));
    chosen.truncate(MOST_PRESENTED);
    match link.route {
        _ if !chosen.is_empty() => chosen,
        Route::Rates => vec![Metric::Ppv.into(), Metric::FalseOmissionRate.into()],
        _ if link.is_agreement() => vec![Concept::PositiveAgreement.into(), Concept::NegativeAgreement.into()],
        _ => [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv].map(Term::from).into(),
    }
}

/// The value of a term that Present shows: the one at the user's prevalence, where that is given and matters.
pub fn presented_as(link: &Link, term: Term) -> Selection {
    let is_given = link.route == Route::Rates || !link.text("prevalence").trim().is_empty();
    let matters =
        matches!(term, Term::Metric(Metric::Ppv | Metric::Npv | Metric::FalseOmissionRate | Metric::Accuracy));
    Selection::new(term, if is_given && matters { Scope::Prevalence } else { Scope::Whole })
}

/// With `term` added to the figures presented, in place of the oldest if they are full, or else taken out.
pub fn toggle_presented(link: &Link, term: Term) -> Link {
    let chosen = toggled(presented(link), term);
    let kept = &chosen[chosen.len().saturating_sub(MOST_PRESENTED)..];
    let hidden: Vec<Term> = Hidden::read(link).0.into_iter().filter(|term| kept.contains(term)).collect();
    with_terms(&with_terms(link, "presented", kept), "hidden", &hidden)
}

/// The figures that the class has yet to guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hidden(Vec<Term>);

impl Hidden {
    pub fn read(link: &Link) -> Hidden {
        let mut hidden = if teaches(link) { terms(link, "hidden") } else { Vec::new() };
        hidden.retain(|term| term.suits(link.is_agreement()));
        Hidden(hidden)
    }

    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether the term is hidden, or is 100% less one that is.
    pub fn covers(&self, term: Term) -> bool {
        self.0.iter().any(|&hidden| gives_away(term, hidden))
    }

    /// Whether working the term on the user's numbers would show a hidden figure. A plain share shows only itself.
    pub fn spoiled_by(&self, term: Term) -> bool {
        self.any() && (self.covers(term) || term.metric().and_then(Metric::share).is_none())
    }

    pub fn veil(&self) -> Veil {
        let metrics = self.0.iter().filter_map(|term| term.metric());
        match metrics.fold(Cells::NONE, |cells, metric| cells | metric.formula().cells()) {
            Cells::NONE => Veil::None,
            // Not the positives alone: with every other cell on show, a class would only have to subtract.
            group @ (Cells::WITH_CONDITION | Cells::WITHOUT_CONDITION | Cells::NEGATIVE) => Veil::Group(group),
            _ => Veil::All,
        }
    }

    pub fn toggle(&self, link: &Link, term: Term) -> Link {
        let others: Vec<Term> = self.0.iter().copied().filter(|&hidden| !gives_away(term, hidden)).collect();
        with_terms(link, "hidden", &if self.covers(term) { others } else { toggled(others, term) })
    }

    /// Hides every figure presented, or shows them all if any is hidden.
    pub fn toggle_all(&self, link: &Link) -> Link {
        with_terms(link, "hidden", &if self.any() { Vec::new() } else { presented(link) })
    }
}

/// The keys of a presenter's remote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remote {
    /// Reveals the next hidden figure and selects it, so that the picture marks it.
    Next,
    /// Hides the last figure on show again.
    Back,
    Leave,
}

impl Remote {
    pub fn pressed(self, link: &Link) -> Link {
        let (hidden, shown) = (Hidden::read(link), presented(link));
        let changed = match self {
            Remote::Next => shown.iter().chain(&hidden.0).find(|&&term| hidden.covers(term)).map(|&term| {
                let mut link = hidden.toggle(link, term);
                presented_as(&link, term).write_to(&mut link);
                link
            }),
            Remote::Back => shown.iter().rfind(|&&term| !hidden.covers(term)).map(|&term| hidden.toggle(link, term)),
            Remote::Leave => Some(link.clone().without(&["mode"])),
        };
        changed.unwrap_or_else(|| link.clone())
    }
}

fn gives_away(one: Term, other: Term) -> bool {
    let share = |term: Term| term.metric()?.share();
    let f_score = |term: Term| matches!(term, Term::Metric(Metric::F1 | Metric::FBeta));
    let complements =
        share(one).zip(share(other)).is_some_and(|((part, whole), (rest, same))| whole == same && part | rest == whole);
    one == other || complements || (f_score(one) && f_score(other))
}

fn pin_keys(link: &Link) -> impl Iterator<Item = (&'static str, String)> + use<> {
    link.route.inputs().iter().chain(&READING).map(|&key| (key, ["pinned_", key].concat()))
}

/// The screen as it was when it was pinned, under today's settings.
pub fn pinned(link: &Link) -> Option<Link> {
    let mut kept = link.clone().without(link.route.inputs()).without(&READING);
    for (key, pin) in pin_keys(link) {
        link.get(&pin).into_iter().for_each(|value| kept.set(key, value));
    }
    (teaches(link) && kept.has_input()).then_some(kept)
}

pub fn toggle_pin(link: &Link) -> Link {
    let (mut changed, was_pinned) = (link.clone(), pinned(link).is_some());
    for (key, pin) in pin_keys(link) {
        match link.get(key).filter(|_| !was_pinned) {
            Some(value) => changed.set(&pin, value),
            None => changed.remove(&pin),
        }
    }
    changed
}
