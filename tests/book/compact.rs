//! Books whose puzzles share pages, carry their own solutions, or must look alike.

use std::collections::BTreeSet;

use gridpress::{Layout, PageOptions, Paper, Solution};

use crate::made::{self, MINI, SPREAD, letters, marker, of_kinds, saved};
use crate::pdf::Pdf;

/// The pages of the first and the last clue of a puzzle, each of whose clues is there once.
fn clue_pages(pdf: &Pdf, number: usize, side: usize) -> (usize, usize) {
    let pages: Vec<usize> = (0..2 * side)
        .map(|clue| pdf.page_with(&marker(number, clue)))
        .collect();
    (pages[0], pages[pages.len() - 1])
}

#[test]
fn puzzles_share_pages_with_all_their_clues() {
    let pdf = saved(&made::book(
        of_kinds(&[MINI; 5]),
        PageOptions::new().with_per_page(4),
    ));
    let pages: Vec<_> = (1..=5).map(|number| clue_pages(&pdf, number, 4)).collect();
    assert_eq!(pages, [(5, 5), (5, 5), (5, 5), (5, 5), (6, 6)]);
    assert_eq!((pdf.start_of(4), pdf.start_of(5)), (5, 6));
    assert!(pdf.text(5).contains("Solution on page 7"));
}

#[test]
fn a_puzzle_too_large_for_its_page_or_share_is_named() {
    for options in [
        PageOptions::new().with_per_page(2),
        PageOptions::new().with_one_page(true),
    ] {
        let error = made::book(of_kinds(&[MINI, SPREAD]), options)
            .page_count()
            .unwrap_err();
        assert!(
            error.file() == Some("puzzle 2") && error.message().contains("it needs"),
            "{error}"
        );
    }
}

#[test]
fn solutions_stand_in_corners_and_only_the_last_previous_one_at_the_back() {
    for (solution, wanted) in [(Solution::Corner, [5, 6]), (Solution::Previous, [6, 7])] {
        let pdf = saved(&made::book(
            of_kinds(&[MINI; 2]),
            PageOptions::new().with_solution(solution),
        ));
        assert_eq!(
            [1, 2].map(|number| pdf.page_with_grid(&letters(number, 4))),
            wanted
        );
        assert_eq!(
            pdf.text(5).contains("Solution on page 6"),
            solution == Solution::Previous
        );
    }
}

#[test]
fn a_reference_to_solutions_leaves_out_a_blank_page_between_them() {
    let options = PageOptions::new()
        .with_per_page(2)
        .with_solution(Solution::Previous);
    let pdf = saved(&made::book(of_kinds(&[MINI; 6]), options));
    assert!(pdf.text(5).contains("Solution on page 5–6"));
    assert!(pdf.text(7).contains("Solution on page 7, 9"));
}

#[test]
fn large_print_takes_two_facing_pages() {
    let options = PageOptions::new()
        .with_layout(Layout::LargePrint)
        .with_paper(Paper::LETTER);
    let pdf =
        saved(&gridpress::Book::new(of_kinds(&[(15, 9), MINI, (15, 9)])).with_options(options));
    assert_eq!(
        [(1, 15), (2, 4), (3, 15)].map(|(n, side)| clue_pages(&pdf, n, side)),
        [(6, 7), (8, 8), (10, 11)]
    );
}

#[test]
fn grids_of_one_size_have_one_number_of_columns() {
    let kinds = [(13, 5), (13, 9), (13, 14), (13, 24)];
    let pdf = saved(&made::book(of_kinds(&kinds), PageOptions::new()));
    let columns = |number: usize| {
        let prefix = format!("p{number}c");
        let words = pdf.words(clue_pages(&pdf, number, 13).1).iter();
        let starts = words.filter(|word| word.text.starts_with(&prefix));
        starts
            .map(|word| word.left as usize)
            .collect::<BTreeSet<_>>()
            .len()
    };
    let counts: BTreeSet<usize> = (1..=kinds.len()).map(columns).collect();
    assert_eq!(counts.len(), 1, "{counts:?}");
}
