//! One file for each screen.

pub mod cutoff;
pub mod file;
pub mod matrix;
pub mod practice;
pub mod rates;
mod rebuild;
pub mod study;
pub mod table;

use crate::page::Page;
use fourfold::state::link::Route;
use yew::prelude::*;

pub fn current(page: &Page) -> Html {
    match page.state().link.route {
        Route::Table => table::view(page),
        Route::Rates => rates::view(page),
        Route::Matrix => html! { <matrix::Screen ..page.clone() /> },
        Route::File => html! { <file::Screen ..page.clone() /> },
        Route::Cutoff => cutoff::view(page),
        Route::Rebuild | Route::Combine | Route::Compare | Route::Plan => study::view(page),
        Route::Practice => practice::view(page),
    }
}
