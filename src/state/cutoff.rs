//! The input of the `cutoff` screen: two illustrative distributions, or real counts by band.

use super::{
    form::{Cause, Form},
    link::{Link, Route},
};
use crate::{
    input::{number, paste::read_bands},
    stats::{
        bayes::Prevalence,
        interval::Confidence,
        roc::{Binormal, Direction, Normal, Ranked},
        table::Table,
    },
};

macro_rules! keys {
    ($($row:literal)*) => {
        /// For each row of the table of bands: its name, those with the condition, and those without.
        pub const ROWS: &[[&str; 3]] = &[$([concat!("band", $row), concat!("with", $row), concat!("without", $row)]),*];
        pub(super) const INPUTS: &[&str] = &[
            "source", "threshold", "separation", "spread", "prevalence", "direction", "cut", "columns",
            $(concat!("band", $row), concat!("with", $row), concat!("without", $row)),*
        ];
    };
}
keys!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40);

/// Serum ferritin in µg/L against iron deficiency. J Gen Intern Med 1992;7:145-153.
pub const FERRITIN: &str = "source=bands&direction=lower&cut=4\
    &band1=%E2%89%A415&with1=474&without1=20&band2=15-25&with2=117&without2=29&band3=25-35&with3=58&without3=50\
    &band4=35-45&with4=36&without4=43&band5=45-100&with5=76&without5=398&band6=%E2%89%A5100&with6=48&without6=1320";

/// Enough imagined people that rounding them leaves three digits of sensitivity at a prevalence of 1%.
pub const POPULATION: u64 = 100_000;

/// A setting of the distributions, with the ends of its slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pub key: &'static str,
    pub least: u32,
    pub most: u32,
    pub default: u32,
}

/// Its range is also the scale of the made-up measurement.
pub const THRESHOLD: Dial = Dial { key: "threshold", least: 0, most: 100, default: 50 };
/// The distance between the means, the standard deviation of those with the condition, and their percentage.
pub const DIALS: [Dial; 3] = [
    Dial { key: "separation", least: 0, most: 40, default: 20 },
    Dial { key: "spread", least: 5, most: 20, default: 10 },
    Dial { key: "prevalence", least: 1, most: 99, default: 30 },
];

impl Dial {
    /// `None` if the link holds something else than a number in range.
    pub fn read(self, link: &Link) -> Option<f64> {
        let Some(text) = link.get(self.key) else { return Some(self.default.into()) };
        match self.key {
            // As on every screen, a prevalence may lie beyond the ends of its slider.
            "prevalence" => Form::new(link).prevalence().map(|prevalence| 100.0 * prevalence.fraction()),
            _ => number::ratio(text).ok().filter(|value| (self.least.into()..=self.most.into()).contains(value)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub curves: Binormal,
    pub prevalence: Prevalence,
    pub threshold: f64,
}

impl Model {
    fn read(link: &Link, direction: Direction) -> Option<Model> {
        let [separation, spread, prevalence] = DIALS.map(|dial| dial.read(link));
        // Those without the condition stay put, so that only the cut-off changes specificity.
        let towards = if direction == Direction::Higher { 1.0 } else { -1.0 };
        let without = Normal { mean: 50.0 - 10.0 * towards, deviation: 10.0 };
        let with = Normal { mean: without.mean + towards * separation?, deviation: spread? };
        Some(Model {
            curves: Binormal { with, without, direction },
            prevalence: Prevalence::new(prevalence? / 100.0)?,
            threshold: THRESHOLD.read(link)?,
        })
    }

    pub fn table(self) -> Table {
        self.curves.rates(self.threshold).population(self.prevalence, POPULATION)
    }
}

/// A complete table of two bands or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Banded {
    pub ranked: Ranked,
    pub names: Vec<String>,
    /// The row that each band was typed in. Blank rows are no bands.
    pub rows: Vec<usize>,
    /// The number of bands under the cut-off.
    pub cut: Option<usize>,
}

impl Banded {
    fn read(form: &mut Form) -> Option<Banded> {
        let link = form.link;
        let rows: Vec<usize> = (0..keyed_rows(link)).filter(|&row| !is_blank(link, row)).collect();
        let (mut groups, mut names) = (Vec::new(), Vec::new());
        for (band, &row) in rows.iter().enumerate() {
            let [name, with, without] = ROWS[row];
            groups.extend(form.count(with).zip(form.count(without)).map(<[u64; 2]>::from));
            let name = link.text(name).trim();
            names.push(if name.is_empty() { (band + 1).to_string() } else { name.to_owned() });
        }
        let largest = groups.as_flattened().iter().enumerate().max_by_key(|(_, count)| **count)?.0;
        if groups.len() < rows.len().max(2) {
            return None;
        }
        let Ok(ranked) = Ranked::new(groups) else {
            form.faults.push((ROWS[rows[largest / 2]][1 + largest % 2], Cause::TotalTooLarge));
            return None;
        };
        // Bands can be removed from under a cut-off, which then stays at the end.
        let cut = link.get("cut").map_or(Some(rows.len() / 2), |text| {
            number::count(text).ok().map(|cut| cut.min(rows.len() as u64) as usize)
        });
        Some(Banded { ranked, names, rows, cut })
    }
}

fn is_blank(link: &Link, row: usize) -> bool {
    ROWS[row].iter().all(|key| link.text(key).trim().is_empty())
}

/// The rows up to the last that has a key in the link.
fn keyed_rows(link: &Link) -> usize {
    ROWS.iter().rposition(|keys| keys.iter().any(|key| link.has(key))).map_or(0, |row| row + 1)
}

/// The rows to show: those in use, and a blank one for the next band.
pub fn shown_rows(link: &Link) -> usize {
    let keyed = keyed_rows(link);
    (keyed + usize::from(keyed > 0 && !is_blank(link, keyed - 1))).clamp(3, ROWS.len())
}

/// Each part is `None` while it is missing or invalid, or belongs to the other source.
pub struct CutoffInput<'a> {
    pub form: Form<'a>,
    pub by_bands: bool,
    /// Real counts have none until the user gives it.
    pub direction: Option<Direction>,
    pub model: Option<Model>,
    pub bands: Option<Banded>,
    /// An imagined population has none.
    pub confidence: Option<Confidence>,
}

impl CutoffInput<'_> {
    pub fn read(link: &Link) -> CutoffInput<'_> {
        let mut form = Form::new(link);
        let by_bands = link.get("source").map_or_else(|| keyed_rows(link) > 0, |source| source == "bands");
        let direction = match link.get("direction") {
            Some(id) => Direction::ALL.into_iter().find(|direction| direction.id() == id),
            None => (!by_bands).then_some(Direction::Higher),
        };
        let (model, bands, confidence) = match by_bands {
            true => (None, Banded::read(&mut form), form.confidence()),
            false => (direction.and_then(|direction| Model::read(link, direction)), None, None),
        };
        CutoffInput { form, by_bands, direction, model, bands, confidence }
    }

    pub fn table(&self) -> Option<Table> {
        match &self.bands {
            Some(bands) => Some(bands.ranked.table(bands.cut?, self.direction?)),
            None => self.model.map(Model::table),
        }
    }

    /// The same link with the other source. A first visit to the bands finds the example there.
    pub fn switched(&self) -> Link {
        // Each source keeps its own direction, so that one chosen for the curves never applies to real counts.
        let link = self.form.link;
        let mut switched = link.clone().without(&["direction", "other_direction", "scope"]);
        for (to, from) in [("direction", "other_direction"), ("other_direction", "direction")] {
            link.get(from).into_iter().for_each(|direction| switched.set(to, direction));
        }
        match self.by_bands {
            true => switched.with(&[("source", "curves")]),
            false if keyed_rows(link) == 0 => with_ferritin(switched),
            false => switched.with(&[("source", "bands")]),
        }
    }
}

/// `link` with an empty table of bands.
pub fn without_bands(link: Link) -> Link {
    link.without(ROWS.as_flattened()).without(&["direction", "cut", "columns", "scope"]).with(&[("source", "bands")])
}

pub fn with_ferritin(link: Link) -> Link {
    let mut link = without_bands(link);
    for (key, value) in form_urlencoded::parse(FERRITIN.as_bytes()) {
        link.set(&key, &value);
        link.mark_example(&key, ROWS.as_flattened().contains(&&*key));
    }
    link
}

/// Whether the bands are the example's, wherever the cut-off is.
pub fn is_ferritin(link: &Link) -> bool {
    let (example, _) = Link::parse(&["#/cutoff?", FERRITIN].concat());
    ROWS.as_flattened().iter().all(|key| link.text(key) == example.text(key))
}

/// `link`, a link to `cutoff`, with the table of bands in `text`. The direction is left for the user to give.
pub fn link_for_bands(text: &str, link: Link) -> Option<Link> {
    let bands = read_bands(text).filter(|bands| bands.labels.len() <= ROWS.len())?;
    let mut link = without_bands(link);
    link.route = Route::Cutoff;
    for (band, [name, with, without]) in ROWS.iter().enumerate().take(bands.labels.len()) {
        link.push(name, &bands.labels[band]);
        link.push(with, &bands.with_condition[band].to_string());
        link.push(without, &bands.without_condition[band].to_string());
    }
    Some(if bands.columns_assumed { link.with(&[("columns", "assumed")]) } else { link })
}

/// For bands entered with the two groups the other way round.
pub fn with_columns_swapped(link: &Link) -> Link {
    let pairs: Vec<_> = ROWS[..keyed_rows(link)].iter().map(|&[_, with, without]| (with, without)).collect();
    link.swapped(&pairs).without(&["columns"])
}
