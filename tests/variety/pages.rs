//! What each kind's page holds, and how it works with options, marks and books.

use gridpress::{GridPosition, Layout, Marks, PageOptions, Paper, Puzzle, typeset};

use crate::common::Scratch;
use crate::common::pages::read_pdf;
use crate::{KINDS, long_acrostic, open, printed, screen_acrostic};

#[test]
fn every_light_is_found_again_at_the_middle_of_its_bounds() {
    for (name, _) in KINDS {
        let puzzle = open(name);
        let document = typeset(&puzzle, &PageOptions::new()).unwrap();
        assert_eq!(
            (document.page_count(), document.warnings()),
            (2, vec![]),
            "{name}"
        );
        for (row, col) in
            (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
        {
            for page in (0..2).filter(|_| puzzle.square(row, col).unwrap().is_light()) {
                let (x, y, width, height) = document.square_bounds(page, row, col).unwrap();
                assert_eq!(
                    document.square_at(page, x + width / 2.0, y + height / 2.0),
                    Some((row, col)),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_solver_s_letter_is_printed_in_its_square_and_on_an_acrostic_s_dash() {
    for (name, kind) in KINDS {
        let (puzzle, scratch) = (open(name), Scratch::new());
        let is_open = |&col: &usize| {
            puzzle
                .square(1, col)
                .is_some_and(|s| s.is_light() && s.given().is_none())
        };
        let col = (0..puzzle.cols()).find(is_open).unwrap();
        let (mut document, mut marks) =
            (typeset(&puzzle, &PageOptions::new()).unwrap(), Marks::new());
        marks.set_letter(1, col, "Ж");
        document.set_marks(marks);
        document.save(scratch.path("out.pdf")).unwrap();
        let page = &read_pdf(&scratch.path("out.pdf"))[0];
        let letters: Vec<_> = page
            .words
            .iter()
            .filter(|word| word.text.contains('Ж'))
            .collect();
        assert_eq!(letters.len(), 1 + usize::from(kind == "acrostic"), "{name}");
        for word in letters {
            let (x, y) = (
                (word.left + word.right) / 2.0,
                (word.top + word.bottom) / 2.0,
            );
            assert_eq!(document.square_at(0, x, y), Some((1, col)), "{name}");
        }
    }
}

#[test]
fn no_clue_is_lost_on_small_paper_or_in_any_corner() {
    let a5: Paper = "a5".parse().unwrap();
    for (name, _) in KINDS {
        let puzzle = open(name);
        for options in [
            PageOptions::new().with_paper(a5),
            PageOptions::new()
                .with_clue_size(16.0)
                .with_grid_position(GridPosition::BottomLeft),
        ] {
            let document = typeset(&puzzle, &options).unwrap();
            let is_printed = |id| {
                (0..document.page_count()).any(|page| document.clue_bounds(page, id).is_some())
            };
            assert!(puzzle.clue_ids().all(is_printed), "{name}");
        }
    }
}

#[test]
fn a_long_acrostic_keeps_six_point_type_on_two_pages() {
    let puzzle = long_acrostic();
    for (paper, most) in [("letter", 1), ("6x9in", 2)] {
        let pages = printed(
            &puzzle,
            &PageOptions::new().with_paper(paper.parse().unwrap()),
        );
        let words = || pages[..pages.len() - 1].iter().flat_map(|page| &page.words);
        assert!(
            pages.len() <= most + 1 && words().all(|word| word.size() >= 5.95),
            "{paper}"
        );
        assert_eq!(
            words().filter(|word| word.text.starts_with("286")).count(),
            2
        );
    }
}

#[test]
fn an_acrostic_s_solution_gives_the_quotation_and_its_source() {
    let pages = printed(&open("acrostic.apz"), &PageOptions::new());
    assert!(
        pages[1].text().contains("Seldom, very seldom") && pages[1].text().contains("Jane Austen")
    );
    assert!(!pages[0].text().contains("Austen"));
}

#[test]
fn an_acrostic_for_the_screen_loses_its_second_grid_and_its_quote_clue() {
    let puzzle = screen_acrostic();
    let pages = printed(&puzzle, &PageOptions::new());
    assert!(!pages[0].text().contains("QUOTE") && pages[1].text().contains("— AD"));
    let (x, y, ..) = typeset(&puzzle, &PageOptions::new())
        .unwrap()
        .square_bounds(0, 2, 0)
        .unwrap();
    let clue = pages[0].find("Near");
    assert!(
        x > clue.right && (y - clue.top).abs() < 14.0,
        "its square is a dash beside the clue"
    );
}

#[test]
fn blooms_are_listed_by_shade_unless_newspaper_is_asked_for() {
    let garden = open("garden.rg");
    let text = printed(&garden, &PageOptions::new())[0].text();
    assert!(
        ["LIGHT BLOOMS", "MEDIUM BLOOMS", "DARK BLOOMS"]
            .iter()
            .all(|heading| text.contains(heading))
            && !text.contains("L1")
    );
    assert!(
        printed(&garden, &PageOptions::new().with_layout(Layout::Newspaper))[0]
            .text()
            .contains("L1")
    );
}

#[test]
fn an_ordinary_crossword_gets_the_newspaper_page() {
    let [variety, newspaper] = [Layout::Variety, Layout::Newspaper].map(|layout| {
        let document = typeset(&Puzzle::sample(), &PageOptions::new().with_layout(layout)).unwrap();
        (document.clue_size(), document.square_bounds(0, 3, 3))
    });
    assert_eq!(variety, newspaper);
}
