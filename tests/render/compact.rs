//! Several puzzles to a page, solutions that take no page of their own, and boxes.

use gridpress::{
    Clue, ClueId, ErrorKind, Format, Layout, PageOptions, Paper, Puzzle, PuzzleBuilder, Solution,
    typeset, typeset_all,
};

use crate::common::Scratch;
use crate::common::pages::{PdfPage, read_pdf};
use crate::fixtures::*;

/// Each is filled with a letter of its own, from Q on.
fn minis(count: u8) -> Vec<Puzzle> {
    let mini = |index: u8| {
        let row = char::from(b'Q' + index).to_string().repeat(4);
        let builder = PuzzleBuilder::from_rows(vec![row; 4]).unwrap();
        let builder = builder.with_clue("Across", Clue::new("1", &format!("clue{index}")));
        builder
            .with_title(&format!("title{index}"))
            .build()
            .unwrap()
    };
    (0..count).map(mini).collect()
}

/// For each page, the minis whose clues it has and those whose solutions it has.
fn contents(pages: &[PdfPage]) -> Vec<(Vec<u8>, Vec<u8>)> {
    let of_page = |page: &PdfPage| {
        let text = page.text();
        let has_clue = |index: &u8| text.contains(&format!("clue{index}"));
        let has_solution = |index: &u8| text.matches(char::from(b'Q' + index)).count() >= 16;
        (
            (0..9).filter(has_clue).collect(),
            (0..9).filter(has_solution).collect(),
        )
    };
    pages.iter().map(of_page).collect()
}

#[test]
fn every_clue_and_solution_is_on_the_page_asked_for() {
    let check = |count, per_page, solution, wanted: &[(&[u8], &[u8])]| {
        let options = PageOptions::new()
            .with_per_page(per_page)
            .with_solution(solution);
        let wanted: Vec<_> = wanted
            .iter()
            .map(|(a, b)| (a.to_vec(), b.to_vec()))
            .collect();
        assert_eq!(
            contents(&set_all(&minis(count), &options)),
            wanted,
            "{options:?}"
        );
    };
    check(
        4,
        4,
        Solution::End,
        &[(&[0, 1, 2, 3], &[]), (&[], &[0, 1, 2, 3])],
    );
    check(
        3,
        2,
        Solution::Page,
        &[(&[0, 1], &[]), (&[], &[0, 1]), (&[2], &[]), (&[], &[2])],
    );
    check(3, 6, Solution::Only, &[(&[], &[0, 1, 2])]);
    check(2, 1, Solution::Corner, &[(&[0], &[0]), (&[1], &[1])]);
    check(
        3,
        1,
        Solution::Previous,
        &[(&[0], &[]), (&[1], &[0]), (&[2], &[1]), (&[], &[2])],
    );
    check(1, 1, Solution::End, &[(&[0], &[]), (&[], &[0])]);
}

#[test]
fn a_corner_solution_is_upside_down_and_clear_of_the_clues_in_every_layout() {
    let puzzle = Puzzle::sample();
    for layout in [
        Layout::Classic,
        Layout::Newspaper,
        Layout::LargePrint,
        Layout::Worksheet,
        Layout::Grid,
    ] {
        let options = PageOptions::new()
            .with_layout(layout)
            .with_solution(Solution::Corner);
        let document = typeset(&puzzle, &options).unwrap();
        let margin = if layout == Layout::Classic {
            72.0
        } else {
            36.0
        };
        let (right, bottom) = (612.0 - margin - 3.0, 792.0 - margin - 3.0);
        assert_eq!(
            document.square_at(0, right, bottom),
            Some((0, 0)),
            "{layout:?}"
        );
        for step in 0..110 {
            let (x, y) = (right - f64::from(step), bottom - f64::from(step));
            assert_eq!(document.clue_at(0, x, y), None, "{layout:?}");
        }
        let (_, top, side, _) = document.square_bounds(0, 14, 14).unwrap();
        assert!(top + side < bottom - 110.0, "{layout:?}");
    }
}

#[test]
fn squares_are_found_in_each_cell_but_not_in_another_puzzles_solution() {
    let document = typeset_all(&minis(4), &PageOptions::new().with_per_page(4)).unwrap();
    let (x, y, ..) = document.square_bounds(0, 1, 2).unwrap();
    assert_eq!(document.square_at(0, x + 283.0, y + 373.0), Some((1, 2)));
    let options = PageOptions::new().with_solution(Solution::Previous);
    assert_eq!(
        typeset_all(&minis(2), &options)
            .unwrap()
            .square_at(1, 570.0, 750.0),
        None
    );
}

#[test]
fn a_puzzle_without_a_title_gets_one_to_find_its_solution_by() {
    let puzzles: Vec<Puzzle> = minis(2)
        .into_iter()
        .map(|mini| mini.with_title(""))
        .collect();
    let pages = set_all(&puzzles, &PageOptions::new().with_solution(Solution::End));
    assert!(pages[1].text().starts_with("Puzzle 2") && pages[2].text().contains("Puzzle 2"));
}

#[test]
fn one_page_says_what_room_it_needs_and_that_room_is_enough() {
    let options = PageOptions::new()
        .with_solution(Solution::None)
        .with_paper("4x6in".parse().unwrap());
    let loose = typeset(
        &Puzzle::sample(),
        &options.clone().with_layout(Layout::Newspaper),
    )
    .unwrap();
    assert!(
        loose
            .warnings()
            .iter()
            .any(|warning| warning.message().contains("pages"))
    );

    let options = options.with_one_page(true);
    let error = typeset(&Puzzle::sample(), &options).unwrap_err();
    let needed: Paper = error
        .message()
        .split(['(', ')'])
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    let document = typeset(&Puzzle::sample(), &options.with_paper(needed)).unwrap();
    assert_eq!(document.page_count(), 1);
    assert!(document.clue_size().unwrap() >= 7.0 && document.square_size().unwrap() >= 10.0);
}

#[test]
fn wrong_counts_are_refused() {
    for count in [0, 3, 9] {
        let error = typeset_all(&minis(2), &PageOptions::new().with_per_page(count)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Usage);
    }
    assert_eq!(
        typeset_all(&[], &PageOptions::new()).unwrap_err().kind(),
        ErrorKind::Usage
    );
}

#[test]
fn the_command_joins_shared_pages_and_names_the_puzzle_that_will_not_fit() {
    let scratch = Scratch::new();
    let puzzles = minis(2).into_iter().chain([Puzzle::sample()]);
    for (name, puzzle) in ["a.ipuz", "b.ipuz", "big.ipuz"].into_iter().zip(puzzles) {
        scratch.write(name, puzzle.to_bytes(Format::Ipuz).unwrap().0);
    }
    let run = scratch.run(&[
        "render",
        "a.ipuz",
        "big.ipuz",
        "b.ipuz",
        "--per-page=6",
        "--solution=end",
    ]);
    run.fails(1, &["big.ipuz", "doesn't fit", "fewer puzzles"]);
    let pages = read_pdf(&scratch.path("crosswords.pdf"));
    assert_eq!(
        contents(&pages),
        [(vec![0, 1], vec![]), (vec![], vec![0, 1])]
    );
}

#[test]
fn the_outline_gives_the_page_on_which_each_puzzle_starts() {
    let week = ["Monday", "Tuesday"].map(|title| Puzzle::sample().with_title(title));
    let document = typeset_all(&week, &PageOptions::new()).unwrap();
    assert_eq!(
        Vec::from_iter(document.outline()),
        [("Monday", 0), ("Tuesday", 2)]
    );
}

#[test]
fn a_mini_in_a_small_share_keeps_its_grid_over_its_clues() {
    let mut builder = PuzzleBuilder::from_rows(["ABCDE"; 5]).unwrap();
    for (heading, labels) in [("Across", [1, 6, 7, 8, 9]), ("Down", [1, 2, 3, 4, 5])] {
        for label in labels {
            builder = builder.with_clue(heading, Clue::new(&label.to_string(), "A short clue"));
        }
    }
    let options = PageOptions::new()
        .with_paper("a5".parse().unwrap())
        .with_per_page(4);
    let document = typeset(&builder.build().unwrap(), &options).unwrap();
    let (_, top, _, side) = document.square_bounds(0, 4, 0).unwrap();
    let first = document.clue_bounds(0, ClueId::new(0, 0)).unwrap();
    assert!(side > 20.0 && first.1 > top + side, "{side}");
}

#[test]
fn a_short_title_over_a_previous_solution_stays_whole() {
    let puzzles: Vec<_> = minis(2)
        .into_iter()
        .map(|mini| mini.with_title("Puzzle 11"))
        .collect();
    let page = &set_all(
        &puzzles,
        &PageOptions::new().with_solution(Solution::Previous),
    )[1];
    let lowest = |text: &str| {
        let found = page.words.iter().filter(|word| word.text == text);
        found.map(|word| word.top).fold(0.0, f64::max)
    };
    assert!(lowest("Puzzle") == lowest("11") && lowest("11") > lowest("Solution:"));
}
