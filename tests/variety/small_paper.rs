//! Variety puzzles where room is short: on small paper, in boxes, and beside a solution.

use gridpress::{Document, GridPosition, PageOptions, Solution, typeset, typeset_all};

use crate::common::pages::Word;
use crate::{long_acrostic, on, open, printed};

fn alone(paper: &str) -> PageOptions {
    on(paper).with_solution(Solution::None)
}

#[test]
fn small_type_in_an_arrowword_s_blocks_does_not_keep_it_from_one_page() {
    let document = typeset(&open("arrowword.ipuz"), &alone("a5").with_one_page(true)).unwrap();
    assert_eq!((document.page_count(), document.clue_size()), (1, None));
}

#[test]
fn a_long_acrostic_takes_few_pages_and_warns_past_two() {
    for (paper, pages) in [("6x9in", 2), ("a5", 2), ("5x8in", 2), ("4x6in", 4)] {
        let document = typeset(&long_acrostic(), &alone(paper)).unwrap();
        let warns = document
            .warnings()
            .iter()
            .any(|w| w.message().contains("turn over"));
        assert_eq!(
            (document.page_count(), warns),
            (pages, pages > 2),
            "{paper}"
        );
    }
}

#[test]
fn an_acrostic_s_numbers_keep_clear_of_its_letters_and_its_clues_keep_their_width() {
    let pages = printed(&long_acrostic(), &alone("4x6in"));
    let words = &pages[0].words;
    assert!(words.iter().all(|word| word.size() >= 5.95));
    let number = pages[0].find("286");
    let beside = |word: &&Word| (word.top - number.top).abs() < 3.0;
    assert!(
        words
            .iter()
            .filter(beside)
            .all(|word| word.text.parse::<usize>().is_ok())
    );
    assert_eq!(words.iter().filter(|word| word.text == "Z").count(), 11);
    let [first, fourth] = ["Some", "is"].map(|word| pages[1].find(word).top);
    assert_eq!(first, fourth);
}

#[test]
fn dashes_go_under_the_clues_on_a_narrow_page() {
    let pages = printed(&long_acrostic(), &alone("3x9in").with_clue_size(12.0));
    let words = &pages.last().unwrap().words;
    let end = words.iter().rfind(|word| word.text == "are").unwrap();
    let dashes = words.iter().filter(|word| word.top > end.bottom);
    assert_eq!(dashes.count(), 11);
}

#[test]
fn a_grid_keeps_its_size_beside_a_tall_solution() {
    let wide = on("11x6in").with_solution(Solution::Previous);
    for options in [
        wide.clone(),
        wide.with_grid_position(GridPosition::TopRight),
    ] {
        let puzzles = [long_acrostic(), open("spiral.ipuz")];
        let document = typeset_all(&puzzles, &options).unwrap();
        let page = document.page_count() - 2;
        let width = |document: &Document, page| document.square_bounds(page, 0, 0).unwrap().2;
        let unshared = typeset(&puzzles[1], &options).unwrap();
        assert!(width(&document, page) > 0.85 * width(&unshared, 0));
    }
}
