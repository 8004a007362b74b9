//! Variety puzzles in books and on their covers.

use gridpress::{Book, Solution};

use crate::common::Scratch;
use crate::common::pages::read_pdf;
use crate::{KINDS, on, open, path};

#[test]
fn a_book_has_each_kind_in_its_own_shape() {
    let (scratch, paths) = (Scratch::new(), KINDS.map(|(name, _)| path(name)));
    let args = ["book", "-o", "book.pdf"]
        .into_iter()
        .chain(paths.iter().map(String::as_str));
    scratch
        .run(&args.collect::<Vec<_>>())
        .succeeds()
        .says(&["with 12 pt clues"]);
    let text: String = read_pdf(&scratch.path("book.pdf"))
        .iter()
        .map(|page| page.text())
        .collect();
    assert!(text.contains("DARK BLOOMS") && text.contains("Austen") && !text.contains("ACROSS"));
}

#[test]
fn an_arrowword_with_listed_clues_binds_on_small_paper() {
    for paper in ["4x6in", "5x8in", "a5"] {
        for (solution, for_print) in [(Solution::Page, true), (Solution::Corner, false)] {
            let book = Book::new([open("arrowword.ipuz")])
                .with_options(on(paper).with_solution(solution))
                .with_for_print(for_print);
            book.write_pdf(Vec::new()).unwrap();
        }
    }
}

#[test]
fn each_kind_makes_a_cover_that_a_press_takes_and_that_gives_nothing_away() {
    for (name, kind) in KINDS {
        for paper in ["4x6in", "letter"] {
            let (book, mut bytes) = (Book::new([open(name)]).with_options(on(paper)), Vec::new());
            book.write_cover(&mut bytes).unwrap();
            let scratch = Scratch::new();
            let text = read_pdf(&scratch.write("cover.pdf", bytes))[0].text();
            assert!(!text.contains("Austen"), "{kind}");
        }
    }
}
