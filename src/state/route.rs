//! The screens, and the keys that each takes.

use super::{cutoff, file, practice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Table,
    Rates,
    Matrix,
    File,
    Cutoff,
    Practice,
}

impl Route {
    pub const ALL: [Route; 6] =
        [Route::Table, Route::Rates, Route::Matrix, Route::File, Route::Cutoff, Route::Practice];
    /// The screens that have a tab of their own.
    pub const TABS: [Route; 4] = [Route::Table, Route::Rates, Route::Matrix, Route::File];
    /// The screens in each menu, in the order of the menus' names.
    pub const MENUS: [&[Route]; 1] = [&[Route::Cutoff, Route::Practice]];

    pub fn id(self) -> &'static str {
        ["table", "rates", "matrix", "file", "cutoff", "practice"][self as usize]
    }

    /// The keys that are the screen's input, not its settings. A link with none of them opens the example.
    pub fn inputs(self) -> &'static [&'static str] {
        match self {
            Route::Table => &["tp", "fp", "fn", "tn", "prevalence"],
            Route::Rates => &["sensitivity", "specificity", "lr_positive", "lr_negative", "prevalence", "one_in"],
            Route::Matrix => &["counts", "label", "axes", "positive", "draft", "unlinked"],
            Route::File => file::INPUTS,
            Route::Cutoff => cutoff::INPUTS,
            Route::Practice => practice::INPUTS,
        }
    }
}
