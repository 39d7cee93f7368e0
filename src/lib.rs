//! Statistics of 2×2 tables and confusion matrices, with confidence intervals that hold at zero cells.
//!
//! ```
//! use fourfold::{Confidence, Metric, Table, Value};
//!
//! let table = Table::new(19, 3, 1, 77)?; // TP, FP, FN, TN
//! assert_eq!(table.value(Metric::Sensitivity), Value::Finite(0.95));
//!
//! let interval = table.interval(Metric::Sensitivity, Confidence::default()).expect("someone has the condition");
//! assert_eq!(format!("{:.4} to {:.4}", interval.low, interval.high), "0.7639 to 0.9911");
//! # Ok::<(), fourfold::TotalTooLarge>(())
//! ```
//!
//! The items on this page are the API. The hidden modules serve the web page and may change in any release.

#![warn(missing_docs)]

// Each module uses only those above it, which `tests/layers.rs` holds.
#[doc(hidden)]
pub mod stats;
#[doc(hidden)]
#[macro_use]
pub mod text;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
#[macro_use]
pub mod link;
#[doc(hidden)]
pub mod chart;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod state;

#[doc(inline)]
pub use input::paste::{
    Bands, Choices, CountAs, Crosstab, Doubt, Flaw, Layout, Limit, MAX_PASTE_BYTES, Note, Orientation, Positive,
    Reading, Refusal, Way, read_bands, read_matrix, read_matrix_with, write_matrix,
};
#[doc(inline)]
pub use stats::{
    agreement::{ChiSquare, Coefficient, KappaTest, MAX_STUART_MAXWELL_CLASSES, Ratings, RatingsError},
    bayes::Prevalence,
    homogeneity::Homogeneity,
    interval::{Confidence, Family, Interval, Procedure},
    kappa::Weights,
    logistic::{Logistic, Markers, NoFit, RegressionCoefficient},
    matrix::{MAX_CLASSES, Matrix, MatrixError},
    metric::Metric,
    multiclass::{Averages, Confusion, Mean},
    study::{
        enrolment::Enrolment,
        power::{Hypothesis, PowerError, SampleSize, TruePower},
    },
    table::{Cell, Cells, MAX_TOTAL, Table, TotalTooLarge},
    value::{Reason, Value},
};
