//! The screens, and the keys that each takes.

use super::{cutoff, file, practice, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Table,
    Rates,
    Matrix,
    File,
    Cutoff,
    Practice,
    Rebuild,
    Combine,
    Compare,
    Plan,
}

impl Route {
    pub const ALL: [Route; 10] = [
        Route::Table,
        Route::Rates,
        Route::Matrix,
        Route::File,
        Route::Cutoff,
        Route::Practice,
        Route::Rebuild,
        Route::Combine,
        Route::Compare,
        Route::Plan,
    ];
    /// The screens that have a tab of their own.
    pub const TABS: [Route; 4] = [Route::Table, Route::Rates, Route::Matrix, Route::File];
    /// The screens in each menu, in the order of the menus' names.
    pub const MENUS: [&[Route]; 2] =
        [&[Route::Cutoff, Route::Practice], &[Route::Rebuild, Route::Combine, Route::Compare, Route::Plan]];

    pub fn id(self) -> &'static str {
        ["table", "rates", "matrix", "file", "cutoff", "practice", "rebuild", "combine", "compare", "plan"]
            [self as usize]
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
            Route::Rebuild => &study::REBUILD,
            Route::Combine => &study::COMBINE,
            Route::Compare => &study::COMPARE,
            Route::Plan => &study::PLAN,
        }
    }
}
