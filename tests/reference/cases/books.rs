//! Each kind of page in a book.

use crate::case::Case;

/// A book of three small puzzles in two sections.
fn small(name: &'static str, page: usize) -> Case {
    Case::new(name, "book tests/book/saved/version-1/book.toml").page(page)
}

/// A book of the sample alone.
fn sample(name: &'static str, page: usize) -> Case {
    Case::new(name, "book data/crossword.zip").page(page)
}

fn solutions(name: &'static str, per_page: usize, page: usize) -> Case {
    let puzzles = "tests/book/saved/version-1/puzzles ".repeat(3);
    let command = format!("book {puzzles}--paper 6x9in --solutions-per-page {per_page}");
    Case::new(name, &command).page(page).dpi(36)
}

/// The artwork on the cover of a book of one variety puzzle.
fn variety_cover(name: &'static str, file: &str) -> Case {
    let command = format!("book tests/variety/inputs/{file} --paper 6x9in");
    Case::new(name, &command)
        .cover()
        .crop([470, 200, 860, 580])
        .dpi(36)
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    vec![
        Case::new("book-markdown", "book data/crossword.zip --paper 6x9in --introduction tests/reference/inputs/introduction.md").page(5).dpi(50).crop([0, 0, 300, 200]),
        small("book-title-page", 1).options("--image tests/reference/inputs/arrow.png"),
        small("book-copyright-page", 2),
        small("book-contents", 3),
        small("book-introduction", 5),
        small("book-section-page", 7),
        small("book-puzzle-left", 8),
        small("book-puzzle-right", 9),
        small("book-gutter", 9).options("--gutter 1.5in"),
        small("book-solutions", 13),
        solutions("book-solutions-one", 1, 15),
        solutions("book-solutions-two", 2, 15),
        solutions("book-solutions-four", 4, 15),
        solutions("book-solutions-nine", 9, 15),
        sample("book-spread-left", 6).options("--paper 6x9in"),
        sample("book-spread-right", 7).options("--paper 6x9in"),
        sample("book-large-print", 7).options("--layout large-print").dpi(30),
        sample("book-classic", 5).options("--layout classic").dpi(36),
        small("book-worksheet", 9).options("--layout worksheet --word-bank"),
        small("book-grid", 9).options("--layout grid"),
        small("book-notes", 23).options("--for-print").dpi(24),
        small("book-two-to-a-page", 8).options("--per-page 2").dpi(36),
        sample("book-cover", 1).options("--paper 6x9in --author Ann Example --back-text A puzzle for a short wait.").cover().dpi(40),
        small("book-cover-picture", 1).options("--image tests/reference/inputs/arrow.png --cover-color #f3e9d2").cover().dpi(24),
        variety_cover("book-cover-arrowword", "arrowword.ipuz"),
        variety_cover("book-cover-spiral", "spiral.ipuz"),
        small("booklet-outside", 1).options("--booklet").dpi(36),
        small("booklet-middle", 8).options("--booklet").dpi(36),
    ]
}
