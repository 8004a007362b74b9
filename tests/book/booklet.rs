//! Pages imposed for folding.

use crate::common::pages::Word;
use crate::made::{self, MINI, ONE_PAGE, SPREAD, folder_of, paperback};
use crate::pdf::Pdf;

/// Each word with its place, as if the page started at `left`.
fn placed<'a>(words: impl Iterator<Item = &'a Word>, left: f64) -> Vec<(String, i32, i32)> {
    let is_text = |word: &&Word| word.text.len() > 3 && word.text.contains(char::is_lowercase);
    // Off the round figures at which text tends to stand.
    let rounded = |length: f64| (length + 0.013) as i32;
    let place = |w: &Word| (w.text.clone(), rounded(w.left - left), rounded(w.top));
    let mut words: Vec<_> = words.filter(is_text).map(place).collect();
    words.sort();
    words
}

#[test]
fn folded_sheets_read_as_the_book_does() {
    let scratch = folder_of(&[ONE_PAGE, SPREAD, MINI, MINI, SPREAD, MINI]);
    let book = paperback(&scratch, &[]);
    let sheets = paperback(&scratch, &["--booklet"]);
    assert_eq!(sheets.size, (864.0, 648.0));
    assert_eq!(2 * sheets.count(), book.count().next_multiple_of(4));

    // Reading goes in to the middle of the stack, then back out.
    let sides = sheets.pages().chain(sheets.pages().rev());
    for (page, side) in (1..).zip(sides) {
        let left = if page % 2 == 1 { 432.0 } else { 0.0 };
        let is_here = |word: &&Word| (left..left + 432.0).contains(&word.left);
        let wanted = if page <= book.count() {
            book.words(page)
        } else {
            &[]
        };
        let found = placed(sheets.words(side).iter().filter(is_here), left);
        assert_eq!(found, placed(wanted.iter(), 0.0), "page {page}");
    }
}

#[test]
fn a_booklet_suits_the_paper_in_a_home_printer() {
    let scratch = folder_of(&[MINI]);
    made::run(&scratch, &["puzzles", "--booklet"])
        .succeeds()
        .says(&["2 sheets of letter"]);
    assert_eq!(Pdf::open(scratch.path("book.pdf")).size, (792.0, 612.0));
    made::run(&scratch, &["puzzles", "--booklet", "--paper", "a5"])
        .succeeds()
        .says(&["2 sheets of a4"]);
    assert_eq!(Pdf::open(scratch.path("book.pdf")).size.0.round(), 842.0);
}
