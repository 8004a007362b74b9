//! Variety puzzles in books and on their covers.

use gridpress::{Book, Solution};

use crate::common::Scratch;
use crate::common::pages::read_pdf;
use crate::{KINDS, answers, on, open, path};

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
    let puzzle = open("arrowword.ipuz");
    for paper in ["4x6in", "5x8in", "a5"] {
        for (solution, for_print) in [(Solution::Page, true), (Solution::Corner, false)] {
            let book = Book::new([puzzle.clone()])
                .with_options(on(paper).with_solution(solution))
                .with_for_print(for_print);
            let (scratch, case) = (Scratch::new(), format!("{paper}, {solution:?}"));
            book.save(scratch.path("book.pdf")).unwrap();
            let pages = read_pdf(&scratch.path("book.pdf"));
            assert_eq!(pages.len(), book.page_count().unwrap(), "{case}");
            // A clue in a block may be hyphenated, and a solution's letters stand apart.
            let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
            let page_with = |text: &str| {
                let found = pages
                    .iter()
                    .position(|page| letters(&page.text()).contains(&letters(text)));
                1 + found.unwrap_or_else(|| panic!("{case}: no {text:?}"))
            };
            let first = page_with("Speed");
            // Listed clues may run on from a left page to the one that faces it.
            let spread = first..=first | 1;
            for (clue, _) in answers(&puzzle) {
                assert!(spread.contains(&page_with(&clue)), "{case}: {clue}");
            }
            let is_beside = page_with("PACE AT IT SHE NINE STAMP MEN") == first;
            assert_eq!(is_beside, solution == Solution::Corner, "{case}");
            let least = if for_print { 7.0 } else { 3.0 };
            let mut words = pages.iter().flat_map(|page| &page.words);
            assert_eq!(words.find(|word| word.size() < least), None, "{case}");
        }
    }
}

#[test]
fn each_kind_makes_a_cover_that_a_press_takes_and_that_gives_nothing_away() {
    for (name, kind) in KINDS {
        for paper in ["4x6in", "letter"] {
            let book = Book::new([open(name)])
                .with_options(on(paper))
                .with_title("Rainy");
            let mut bytes = Vec::new();
            book.write_cover(&mut bytes).unwrap();
            let scratch = Scratch::new();
            let text = read_pdf(&scratch.write("cover.pdf", bytes))[0].text();
            assert!(
                text.contains("Rainy") && !text.contains("Austen"),
                "{kind}: {text}"
            );
        }
    }
}
