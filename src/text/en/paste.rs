//! How a paste was read, or why it was refused.

phrases! { paste: PasteText {
    totals_removed: "Totals checked and removed.",
}}
