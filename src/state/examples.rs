//! The examples that screens open on.

use super::link::{Link, Route};

pub struct Example {
    pub route: Route,
    /// The values of the fields, as in a link.
    pub query: &'static str,
}

/// In the order of their names in each language.
pub const EXAMPLES: [Example; 3] = [
    // BMJ 1994;308:1552
    Example { route: Route::Table, query: "tp=231&fp=32&fn=27&tn=54" },
    Example { route: Route::Rates, query: "sensitivity=80&specificity=90&prevalence=20" },
    // Weka's J48 on its weather data
    Example { route: Route::Matrix, query: "counts=7+2_3+2&label=yes&label=no&positive=0" },
];

impl Example {
    fn values(&self) -> form_urlencoded::Parse<'static> {
        form_urlencoded::parse(self.query.as_bytes())
    }

    /// The first example of a screen.
    pub fn opening(route: Route) -> Option<&'static Example> {
        EXAMPLES.iter().find(|example| example.route == route)
    }

    /// `link` with this example in place of its input.
    pub fn placed_in(&self, link: Link) -> Link {
        let mut link = link.without(self.route.inputs());
        self.values().for_each(|(key, value)| link.push(&key, &value));
        self.values().for_each(|(key, _)| link.mark_example(&key, true));
        link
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
