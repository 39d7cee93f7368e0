//! The gallery of examples. A screen opens on its first.

use super::link::{Link, Route};

pub struct Example {
    pub route: Route,
    /// The values of the fields, as in a link.
    pub query: &'static str,
    /// Where the figures were published.
    pub source: &'static str,
}

const fn example(route: Route, query: &'static str, source: &'static str) -> Example {
    Example { route, query, source }
}

const COVID: &str = "MMWR 2021;69(51-52), doi:10.15585/mmwr.mm695152a3";
const TROPONIN: &str = "CMAJ Open 2(3):E199";

/// In the order of their names and lessons in each language.
pub const EXAMPLES: [Example; 18] = [
    example(Route::Table, "tp=231&fp=32&fn=27&tn=54", "BMJ 1994;308:1552, doi:10.1136/bmj.308.6943.1552"),
    example(Route::Table, "tp=32&fp=2&fn=8&tn=185", COVID),
    example(Route::Table, "tp=7&fp=14&fn=10&tn=840", COVID),
    example(Route::Table, "tp=81&fp=10&fn=5&tn=104", "《临床流行病学》, 1989, p. 302"),
    example(Route::Table, "tp=28&fp=0&fn=12&tn=21", "Sci Rep 2016;6:22978, doi:10.1038/srep22978"),
    example(Route::Table, "tp=285&fp=15&fn=14&tn=222&reference=comparator", "tsu.tw/xiyi/385056.html"),
    example(Route::Rates, "sensitivity=80&specificity=90&prevalence=20", ""),
    example(
        Route::Rates,
        "sensitivity=86.9&specificity=88.9&prevalence=0.59",
        "Radiology 2017;283(1):49-58, doi:10.1148/radiol.2016161174",
    ),
    example(
        Route::Rates,
        "sensitivity=80.6&specificity=72.5&prevalence=4.7",
        "Prospective study of the diagnostic accuracy of the Simplify D-dimer assay, indiana.pure.elsevier.com",
    ),
    example(Route::Rates, "sensitivity=94&specificity=73&prevalence=15.7", TROPONIN),
    example(Route::Rates, "sensitivity=72&specificity=95&prevalence=15.7", TROPONIN),
    example(Route::Matrix, "counts=7+2_3+2&label=yes&label=no&positive=0", "Weka"),
    example(
        Route::Matrix,
        "counts=38+5+0+1_33+11+3+0_10+14+5+6_3+7+3+10&label=Certain&label=Probable&label=Possible&label=Doubtful\
         &reference=comparator&comparator=New+Orleans&test=Winnipeg",
        "American Journal of Hygiene 1953;57:380-396",
    ),
    example(Route::Rebuild, "total=871&sensitivity=41.2&specificity=98.4&ppv=33.3&npv=98.8", COVID),
    example(Route::Combine, "sensitivity_a=90&specificity_a=85&sensitivity_b=80&specificity_b=90&prevalence=20", ""),
    example(
        Route::Compare,
        "with_both=70&with_a_only=16&with_b_only=4&with_neither=10\
         &without_both=8&without_a_only=12&without_b_only=9&without_neither=171",
        "",
    ),
    example(Route::Plan, "sensitivity=85&specificity=90&prevalence=20&margin=5", ""),
    example(Route::Cutoff, super::cutoff::FERRITIN, "J Gen Intern Med 1992;7:145-153"),
];

/// Keys that say what a screen's input is or how to read it, and so must not carry over to an example.
const CONTEXT: &[&str] =
    &["test", "condition", "comparator", "reference", "given", "scale", "carried", "population", "scope", "origin"];

impl Example {
    fn values(&self) -> form_urlencoded::Parse<'static> {
        form_urlencoded::parse(self.query.as_bytes())
    }

    /// The first example of a screen. The cut-off screen opens on its curves instead.
    pub fn opening(route: Route) -> Option<&'static Example> {
        EXAMPLES.iter().find(|example| example.route == route && route != Route::Cutoff)
    }

    /// `link` with this example in place of its input.
    pub fn placed_in(&self, link: Link) -> Link {
        let mut link = link.without(self.route.inputs());
        self.values().for_each(|(key, value)| link.push(&key, &value));
        self.values().for_each(|(key, _)| link.mark_example(&key, true));
        link
    }

    /// `link` after this example was picked from the gallery.
    pub fn picked(&self, link: Link) -> Link {
        self.placed_in(link.without(CONTEXT))
    }

    /// The index of the example that the link holds, whole and untouched.
    pub fn shown_in(link: &Link) -> Option<usize> {
        EXAMPLES.iter().position(|example| {
            let untouched = |key: &str, value: &str| link.is_example(key) && link.all(key).any(|held| held == value);
            example.route == link.route && example.values().all(|(key, value)| untouched(&key, &value))
        })
    }
}

/// What some well-known tools print, to show a newcomer what can be pasted. The counts are made up.
pub const PASTES: [(&str, &str); 6] = [
    ("scikit-learn", "[[48  2  0]\n [ 5 39  6]\n [ 0  7 43]]"),
    (
        "pandas",
        "Predicted  bird  cat  dog  All\nActual\nbird         31    2    1   34\ncat           3   40    9   52\ndog           0    6   58   64\nAll          34   48   68  150",
    ),
    ("R caret", "          Reference\nPrediction  no yes\n       no  112  14\n       yes   9  65"),
    (
        "Weka",
        "  a  b  c   <-- classified as\n 49  1  0 |  a = setosa\n  0 47  3 |  b = versicolor\n  0  2 48 |  c = virginica",
    ),
    ("Excel", "Actual \\ Predicted\tlow\tmedium\thigh\nlow\t80\t18\t2\nmedium\t21\t62\t17\nhigh\t1\t19\t80"),
    ("四格表", "筛检试验\t金标准阳性\t金标准阴性\t合计\n阳性\t165\t80\t245\n阴性\t45\t730\t775\n合计\t210\t810\t1020"),
];
