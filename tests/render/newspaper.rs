//! The newspaper and grid layouts.

use gridpress::{
    Clue, GridPosition, Layout, PageOptions, Puzzle, PuzzleBuilder, Solution, typeset,
};

use crate::common::Scratch;
use crate::common::pages::{Pixels, Word};
use crate::fixtures::*;

fn newspaper() -> PageOptions {
    PageOptions::new().with_layout(Layout::Newspaper)
}

#[test]
fn squares_keep_their_size_and_the_type_is_the_largest_that_then_fits() {
    for (side, square) in [(15, 23.0), (21, 17.0), (22, 16.0)] {
        let puzzle = random_puzzle(1, side, side, if side == 15 { 8 } else { 3 })
            .with_title("A title")
            .build()
            .unwrap();
        let best = typeset(&puzzle, &newspaper()).unwrap();
        assert_eq!(best.page_count(), 2);
        assert!(best.square_size().unwrap() >= square);
        let larger = newspaper().with_clue_size(best.clue_size().unwrap() + 0.25);
        let larger = typeset(&puzzle, &larger).unwrap();
        assert!(
            larger.page_count() > 2 || larger.square_size() < best.square_size(),
            "{side}"
        );
    }
}

#[test]
fn the_page_has_all_its_furniture_and_real_quotes() {
    let builder = random_puzzle(2, 15, 15, 5)
        .with_title("Heading")
        .with_author("Byline");
    let puzzle = builder
        .with_notes("Note")
        .with_copyright("Rights")
        .build()
        .unwrap();
    let (pages, _) = set(&puzzle, &newspaper());
    for word in ["Heading", "Byline", "Note", "Rights", "it’s", "“so”"] {
        pages[0].find(word);
    }
    assert!(pages[1].text().starts_with("Heading Solution"));
    let same_line = |a: &Word, b: &Word| a.bottom == b.bottom && a.right < b.left;
    for line in pages[0].words.chunk_by(same_line) {
        assert!(
            line.iter().any(|word| word.text != "___"),
            "a blank stands alone: {line:?}"
        );
    }
}

#[test]
fn columns_share_their_baselines_and_end_within_a_line() {
    let (pages, _) = set(&Puzzle::sample(), &newspaper());
    let words = &pages[0].words[69..];
    let ends = words
        .windows(2)
        .filter(|pair| pair[1].bottom < pair[0].bottom - 50.0);
    let bottoms: Vec<f64> = ends.map(|pair| pair[0].bottom).collect();
    assert!(bottoms.len() >= 2);
    let clues = Vec::from_iter(
        words
            .iter()
            .filter(|word| word.text.chars().all(char::is_lowercase))
            .map(|word| word.bottom),
    );
    let line = clues
        .windows(2)
        .map(|two| two[1] - two[0])
        .filter(|&step| step > 1.0)
        .fold(f64::INFINITY, f64::min);
    let lines_up = |bottom: f64| (words[words.len() - 1].bottom - bottom) / line;
    bottoms
        .iter()
        .for_each(|&bottom| assert_near(lines_up(bottom), 0.0, 1.01));
    clues
        .iter()
        .for_each(|&bottom| assert_near(lines_up(bottom), lines_up(bottom).round(), 0.02));
}

#[test]
fn the_grid_goes_in_the_corner_asked_for() {
    use GridPosition::{BottomLeft, BottomRight, TopLeft, TopRight};
    let puzzle = random_puzzle(3, 15, 15, 4).build().unwrap();
    for (corner, wanted) in [
        (TopLeft, (true, true)),
        (TopRight, (true, false)),
        (BottomLeft, (false, true)),
        (BottomRight, (false, false)),
    ] {
        let (pages, _) = set(&puzzle, &newspaper().with_grid_position(corner));
        let first = &pages[0].words[0];
        assert_eq!(
            (first.top < 100.0, first.left < 100.0),
            wanted,
            "{corner:?}"
        );
    }
}

#[test]
fn a_huge_grid_gets_its_own_page_until_its_squares_vanish() {
    let puzzle = random_puzzle(4, 69, 69, 2).build().unwrap();
    let document = typeset(&puzzle, &newspaper()).unwrap();
    assert!(document.page_count() > 2 && document.clue_size().unwrap() >= 7.0);
    assert!(document.warnings()[0].to_string().contains("7.8 pt"));
    let vast = PuzzleBuilder::new(200, 200).unwrap().build().unwrap();
    let square = typeset(&vast, &newspaper()).unwrap().square_size().unwrap();
    assert_near(square, 540.0 / 200.0, 0.05);
    let error = typeset(&vast, &newspaper().with_paper(gridpress::Paper::A5)).unwrap_err();
    assert!(error.to_string().contains("2.5 pt"), "{error}");
}

#[test]
fn right_to_left_clues_stand_at_the_right_and_every_script_has_a_font() {
    let clues = [
        "שלום עולם",
        "שלום means this",
        "Ελλάς Кириллица 日本語 한국어 🎉",
    ];
    let mut builder = PuzzleBuilder::from_rows(["AB", "CD", "EF"]).unwrap();
    for (label, text) in ["1", "3", "4"].into_iter().zip(clues) {
        builder = builder.with_clue("Across", Clue::new(label, text));
    }
    let puzzle = builder.build().unwrap();
    let warnings = typeset(&puzzle, &newspaper()).unwrap().warnings();
    assert!(warnings.len() == 1 && warnings[0].message().ends_with("have no clue"));
    let (pages, _) = set(&puzzle, &PageOptions::new().with_layout(Layout::Classic));
    let hebrew = pages[0].words.iter().filter(|word| word.text.contains('ש'));
    let right = hebrew.map(|word| word.right).fold(0.0, f64::max);
    assert_near(right, 72.0 + 93.6 - 7.0, 0.1);
    assert!(pages[0].find("means").left < 115.0);
}

#[test]
fn words_are_hyphenated_only_to_save_room_and_only_in_a_known_language() {
    let set_with = |words: &str, size: f64| {
        let mut builder = PuzzleBuilder::from_rows(vec!["E".repeat(15); 15]).unwrap();
        for label in 1..=15 {
            builder = builder.with_clue("Down", Clue::new(&label.to_string(), &words.repeat(5)));
        }
        let options = newspaper()
            .with_solution(Solution::None)
            .with_clue_size(size);
        let (puzzle, mut html) = (builder.build().unwrap(), Vec::new());
        typeset(&puzzle, &options)
            .unwrap()
            .write_html(&mut html)
            .unwrap();
        let spoken = String::from_utf8(html).unwrap();
        assert_eq!(
            spoken.matches(words.trim()).count(),
            75,
            "a screen reader gets whole words"
        );
        let (pages, _) = set(&puzzle, &options);
        pages[0]
            .words
            .iter()
            .filter(|word| word.text.ends_with('-'))
            .count()
    };
    let (english, other) = (
        "understanding of international ",
        "understanding ov international ",
    );
    let sizes = || (20..30).map(|halves| f64::from(halves) / 2.0);
    assert_eq!(set_with(english, 8.0), 0);
    assert!(sizes().any(|size| set_with(english, size) > 0));
    assert!(sizes().all(|size| set_with(other, size) == 0));
}

#[test]
fn the_grid_layout_is_cropped_in_a_picture() {
    let scratch = Scratch::new();
    scratch
        .run(&[
            "render",
            "--layout",
            "grid",
            "--solution",
            "none",
            "-o",
            "grid.png",
            "--dpi",
            "72",
        ])
        .succeeds();
    let pixels = Pixels::of_picture(&scratch.path("grid.png"));
    assert_eq!((pixels.width, pixels.height), (542, 542));
    assert_eq!(pixels.ink_bounds(), Some([1, 1, 541, 541]));
}
