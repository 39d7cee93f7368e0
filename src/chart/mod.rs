//! The geometry of pictures, as plain data with no DOM.

pub mod heatmap;
pub mod picture;
pub mod scale;
