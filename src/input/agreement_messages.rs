//! What the worker tells the page about agreement: several raters, sites, and the discordant cases.

use super::messages::messages;
use crate::stats::agreement::Coefficient;

/// Two are better served by the report of two methods.
pub const FEWEST_RATERS: usize = 3;

messages! {
    #[derive(Default)]
    pub struct FileAgreement {
        pub raters: Option<Raters>,
        /// For several raters, or a test of three or more classes. Two classes have the groups of their study.
        pub sites: Option<Sites>,
        /// Of the raters, or of the selected test.
        pub discordant: Option<Discordant>,
    }

    pub struct Raters {
        pub columns: Vec<String>,
        pub classes: Vec<String>,
        /// Whether their labels give them an order.
        pub is_ordered: bool,
        /// For each rater, how many cases they put in each class.
        pub tallies: Vec<Vec<u64>>,
        /// Fleiss' kappa and Gwet's AC1.
        pub coefficients: [Coefficient; 2],
        /// The cases with one rating, those with more, and those of the latter whose ratings are all the same.
        pub rated_once: u64,
        pub rated_again: u64,
        pub unanimous: u64,
        pub pairs: Vec<RaterPair>,
    }

    pub struct RaterPair {
        pub raters: [usize; 2],
        /// Row by row, on the cases that both rated.
        pub counts: Vec<u64>,
    }

    pub struct Sites {
        pub column: String,
        pub sites: Vec<(String, AtSite)>,
        /// How many rows were used and have no site.
        pub ungrouped: u64,
    }

    pub enum AtSite {
        /// Row by row.
        Matrix(Vec<u64>),
        /// The cases, Fleiss' kappa and Gwet's AC1.
        Raters(u64, [Option<Coefficient>; 2]),
    }

    /// The only rows of a file that the page is given, apart from its first few.
    pub struct Discordant {
        /// The headings of the id, the site and the results, as far as the file has them.
        pub columns: Vec<String>,
        pub has_ids: bool,
        /// Each row's number, and its cells as they were written.
        pub rows: Vec<(u32, Vec<String>)>,
        /// Whether these are all, or only the first.
        pub is_complete: bool,
    }
}
