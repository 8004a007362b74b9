//! The options that change a whole page.

use crate::case::Case;

/// The pictures show where things go. The clues need not be legible.
fn newspaper(name: &'static str, options: &str) -> Case {
    Case::new(name, "render --layout newspaper --solution none")
        .options(options)
        .dpi(30)
}

fn minis(name: &'static str, options: &str) -> Case {
    let puzzle = "tests/book/saved/version-1/puzzles/last.xd ";
    Case::new(name, format!("render {}", puzzle.repeat(3)).trim())
        .options(options)
        .dpi(36)
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    vec![
        newspaper("page-fixed-squares-and-columns", "--square-size 7mm --columns 4"),
        newspaper("page-heading-font", "--title Heading --heading-font serif").dpi(50).crop([0, 0, 300, 140]),
        newspaper("page-strip-with-previous", "--paper 250x130mm --margin 5mm --previous tests/book/saved/version-1/puzzles/last.xd").dpi(40),
        newspaper("page-large-clues-run-on", "--paper a5 --clue-size 12"),
        newspaper("page-for-print", "--for-print").dpi(50).crop([0, 0, 300, 140]),
        newspaper("page-grid-top-left", "--grid-position top-left"),
        newspaper("page-grid-top-right", "--grid-position top-right"),
        newspaper("page-grid-bottom-left", "--grid-position bottom-left"),
        newspaper("page-grid-bottom-right", "--grid-position bottom-right"),
        newspaper("page-landscape", "--landscape"),
        newspaper("page-a4", "--paper a4"),
        newspaper("page-margin", "--margin 1.25in"),
        newspaper("page-ink-saver", "--ink-saver"),
        newspaper("page-image", "--image tests/reference/inputs/arrow.png --title Sample"),
        Case::new("page-solution-corner", "render --layout newspaper --solution corner").dpi(72).crop([330, 540, 590, 770]),
        minis("page-solution-previous", "--solution previous").page(2).dpi(96).crop([480, 660, 590, 770]),
        minis("page-solution-end", "--solution end").page(4),
        minis("page-four-to-a-page", "--per-page 4"),
        Case::new("page-numbering-edge", "render tests/book/saved/version-1/puzzles/last.xd --layout grid --numbering edge").dpi(72),
    ]
}
