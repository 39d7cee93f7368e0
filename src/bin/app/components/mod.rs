//! Views that more than one screen uses, and the larger parts of single screens.

pub mod announcer;
pub mod bands;
pub mod canvas;
pub mod class_editor;
pub mod class_table;
pub mod classroom;
pub mod controls;
pub mod definition;
pub mod fields;
pub mod figures;
pub mod file_card;
pub mod gallery;
pub mod glossary;
pub mod grid;
pub mod header;
pub mod heatmap;
pub mod math;
pub mod messages;
pub mod nav;
pub mod paste_box;
pub mod picture;
pub mod scores;
pub mod settings;
pub mod share;
