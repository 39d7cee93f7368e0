//! The screens, and the keys that each takes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Table,
    Rates,
    Matrix,
}

impl Route {
    pub const ALL: [Route; 3] = [Route::Table, Route::Rates, Route::Matrix];

    pub fn id(self) -> &'static str {
        ["table", "rates", "matrix"][self as usize]
    }

    /// The keys that are the screen's input, not its settings. A link with none of them opens the example.
    pub fn inputs(self) -> &'static [&'static str] {
        match self {
            Route::Table => &["tp", "fp", "fn", "tn", "prevalence"],
            Route::Rates => &["sensitivity", "specificity", "lr_positive", "lr_negative", "prevalence", "one_in"],
            Route::Matrix => &["counts", "label", "axes", "positive", "draft", "unlinked"],
        }
    }
}
