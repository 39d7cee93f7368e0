//! The geometry of pictures, as plain data with no DOM.

pub mod distributions;
pub mod heatmap;
pub mod picture;
pub mod roc;
pub mod scale;
