//! What stands on the pages.

use std::collections::BTreeSet;

use crate::made::{self, MINI, ONE_PAGE, SPREAD, folder_of, letters, marker, paperback, title};
use crate::pdf::Pdf;

/// The heights of the words that start clues, in tenths of a point.
fn clue_heights(pdf: &Pdf) -> BTreeSet<i32> {
    let words = pdf.pages().flat_map(|page| pdf.words(page));
    let markers = words.filter(|w| w.text.starts_with('p') && w.text.ends_with('x'));
    markers
        .map(|w| (10.0 * (w.bottom - w.top)).round() as i32)
        .collect()
}

#[test]
fn every_layout_has_every_clue_once_in_one_size_and_every_solution() {
    let kinds = [ONE_PAGE, MINI, SPREAD, ONE_PAGE];
    let scratch = folder_of(&kinds);
    for layout in gridpress::Layout::ALL.iter().map(|layout| layout.name()) {
        let pdf = paperback(&scratch, &["--layout", layout]);
        let mut previous = 0;
        for (number, (side, _)) in (1..).zip(kinds) {
            let start = pdf.start_of(number);
            assert!(start > previous, "{layout}");
            assert!(
                pdf.text(start)
                    .contains(&format!("{number}. {}", title(number))),
                "{layout}"
            );
            for clue in (0..2 * side).filter(|_| layout != "grid") {
                let page = pdf.page_with(&marker(number, clue));
                assert!(page >= start.max(previous), "{layout}");
                assert!(page == start || start.is_multiple_of(2), "{layout}");
                previous = page;
            }
            pdf.page_with_grid(&letters(number, side));
        }
        assert_eq!(
            clue_heights(&pdf).len(),
            usize::from(layout != "grid"),
            "{layout}"
        );
        assert!(pdf.count().is_multiple_of(2), "{layout}");
    }
}

#[test]
fn a_puzzle_of_two_pages_has_its_clues_opposite_its_grid() {
    let kinds = [SPREAD, MINI, SPREAD, SPREAD, MINI, MINI, SPREAD];
    let pdf = paperback(&folder_of(&kinds), &[]);
    for (number, kind) in (1..).zip(kinds) {
        let (grid, last) = (
            pdf.start_of(number),
            pdf.page_with(&marker(number, 2 * kind.0 - 1)),
        );
        match kind {
            SPREAD => assert_eq!((grid % 2, last), (0, grid + 1), "puzzle {number}"),
            _ => assert_eq!(last, grid),
        }
    }
    assert_eq!(pdf.text(5), "Puzzles");
}

#[test]
fn a_crowded_puzzle_spreads_rather_than_face_a_blank_page() {
    let kinds = [[ONE_PAGE; 8].as_slice(), &[SPREAD]].concat();
    let pdf = paperback(&folder_of(&kinds), &[]);
    assert_eq!([7, 8, 9].map(|number| pdf.start_of(number)), [11, 12, 14]);
    assert_eq!(pdf.page_with(&marker(8, 0)), 13);
}

#[test]
fn large_print_is_large_and_says_when_a_page_must_be_turned() {
    let scratch = folder_of(&[MINI, SPREAD]);
    let run = made::run(&scratch, &["puzzles", "--layout", "large-print"]).succeeds();
    run.says(&[
        "warning: puzzles/2.ipuz: the clues run past the facing page",
        "18 pt clues",
    ]);
    let pdf = Pdf::open(scratch.path("book.pdf"));
    assert!(clue_heights(&pdf).first() >= Some(&180));
    assert!(pdf.text(3).contains(&title(1)));
    assert!(
        pdf.words(3)
            .iter()
            .all(|word| word.bottom - word.top >= 16.0)
    );
}

#[test]
fn solutions_come_as_many_to_a_page_as_asked() {
    let scratch = folder_of(&[MINI; 10]);
    for count in [1, 2, 4, 6, 9] {
        let pdf = paperback(&scratch, &["--solutions-per-page", &count.to_string()]);
        for number in 1..=10 {
            let page = pdf.page_with_grid(&letters(number, MINI.0));
            assert_eq!(page, 15 + (number - 1) / count);
            assert!(
                pdf.text(page)
                    .contains(&format!("{number}. {}", title(number)))
            );
        }
    }
}

#[test]
fn solutions_are_legible_unless_forced_and_then_there_is_a_warning() {
    let scratch = folder_of(&[(21, 1); 3]);
    let pdf = paperback(&scratch, &[]);
    let page = pdf.page_with_grid(&letters(1, 21));
    assert!(
        pdf.words(page)
            .iter()
            .all(|word| word.bottom - word.top >= 7.0)
    );
    made::run(
        &scratch,
        &["puzzles", "--paper", "6x9in", "--solutions-per-page", "9"],
    )
    .succeeds()
    .says(&["warning:", "under 5 pt"]);
}

#[test]
fn page_numbers_and_heads_are_at_the_outer_edge_of_all_but_blank_and_title_pages() {
    let args = ["--title", "Heading", "--copyright", "Reserved"];
    let pdf = paperback(&folder_of(&[MINI, MINI, MINI]), &args);
    assert_eq!(
        [1, 2, 4, 8, 10].map(|page| pdf.text(page)),
        ["Heading", "Reserved", "", "", ""]
    );
    let is_outer = |page: usize, text: &str, band: std::ops::Range<f64>| {
        pdf.words(page).iter().any(|word| {
            let edge = if page % 2 == 1 {
                432.0 - word.right
            } else {
                word.left
            };
            word.text == text && band.contains(&word.top) && (36.0..38.0).contains(&edge)
        })
    };
    for page in [3, 5, 6, 7, 9] {
        assert!(
            is_outer(page, &page.to_string(), 595.0..612.0),
            "page {page}"
        );
    }
    assert!(is_outer(6, "Heading", 35.0..45.0) && is_outer(7, "Puzzles", 35.0..45.0));
}

#[test]
fn a_long_introduction_runs_on_with_nothing_lost() {
    let scratch = folder_of(&[MINI]);
    let paragraph = |n| format!("start{n}x {}\r\nend{n}x\r\n\r\n", "<b>&amp; ".repeat(n));
    scratch.write("intro.txt", (0..60).map(paragraph).collect::<String>());
    let pdf = paperback(&scratch, &["--introduction", "intro.txt"]);
    let ends: Vec<usize> = (0..60)
        .map(|n| pdf.page_with(&format!("end{n}x")))
        .collect();
    assert!(ends.is_sorted() && ends[0] == 5 && ends[59] > 6);
    let all: String = pdf
        .pages()
        .map(|page| pdf.text(page).replace(' ', ""))
        .collect();
    assert_eq!(all.matches("amp;").count(), (0..60).sum::<usize>());
    assert_eq!(pdf.start_of(1) % 2, 1);
}
