//! Large print that a solver needn't turn over.

use gridpress::{Layout, PageOptions, Puzzle, Solution, typeset};

use crate::fixtures::*;

fn large(size: f64) -> PageOptions {
    let options = PageOptions::new().with_layout(Layout::LargePrint);
    options.with_solution(Solution::None).with_clue_size(size)
}

#[test]
fn a_daily_puzzle_takes_two_pages_and_a_mini_one() {
    let daily = random_puzzle(1, 15, 15, 5)
        .with_title("Daily")
        .build()
        .unwrap();
    let mini = random_puzzle(1, 5, 5, 5)
        .with_title("Mini")
        .build()
        .unwrap();
    for (puzzle, size, pages, square) in [
        (&daily, 16.0, 2, 30.0),
        (&daily, 18.0, 2, 22.0),
        (&mini, 18.0, 1, 50.0),
    ] {
        let document = typeset(puzzle, &large(size)).unwrap();
        assert_eq!(
            (document.page_count(), document.clue_size()),
            (pages, Some(size))
        );
        assert!(
            document.square_size().unwrap() >= square,
            "{size}: {:?}",
            document.square_size()
        );
    }
}

#[test]
fn numbers_grow_with_the_type() {
    let number = |size| set(&Puzzle::sample(), &large(size)).0[0].words[0].size();
    assert!(number(15.0) >= 10.0 && number(24.0) >= 16.0);
}

#[test]
fn clues_that_must_run_on_leave_the_grid_whole_and_repeat_their_headings() {
    let document = typeset(&Puzzle::sample(), &large(24.0)).unwrap();
    assert!(document.square_size().unwrap() > 35.5);
    let (pages, _) = set(&Puzzle::sample(), &large(24.0));
    assert!(pages[2].text().starts_with("ACROSS (continued)"));
    assert!(
        pages[pages.len() - 1]
            .text()
            .starts_with("DOWN (continued)")
    );
}
