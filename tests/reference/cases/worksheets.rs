//! Worksheets. The grids are stored, so that a change to the search leaves the pictures alone.

use crate::case::Case;

fn sheet(name: &'static str, list: &str) -> Case {
    Case::new(
        name,
        &format!("render tests/reference/inputs/{list}.ipuz --paper a5"),
    )
    .dpi(54)
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    vec![
        sheet("worksheet", "biology"),
        sheet("worksheet-key", "biology").page(2),
        sheet("worksheet-word-bank", "biology").options("--word-bank"),
        Case::new("worksheet-landscape", "render tests/reference/inputs/biology.ipuz --word-bank --landscape").dpi(40),
        sheet("worksheet-clues-on-next-page", "biology").options("--word-bank --landscape").page(2),
        sheet("worksheet-fill-in", "fill-in"),
        sheet("worksheet-spanish-missing-clue", "spanish").options("--word-bank"),
        sheet("worksheet-hebrew", "hebrew").options("--word-bank"),
        sheet("worksheet-hebrew-key", "hebrew").page(2),
        sheet("worksheet-korean", "korean").options("--word-bank"),
        Case::new("worksheet-of-blocked-grid", "render --layout worksheet").dpi(36),
    ]
}
