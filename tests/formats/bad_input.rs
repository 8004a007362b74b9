//! Files that are no puzzle, or are past a limit.

use gridpress::{Clue, Format, Puzzle, PuzzleBuilder};
use serde_json::json;

use crate::common::zip_of;
use crate::inspect::*;
use crate::puz_file::PuzFile;
use crate::{ipuz, jpz};

#[test]
fn what_is_no_puzzle_is_named() {
    assert_refused("", &["not a puzzle", "empty"]);
    assert_refused(
        "<!DOCTYPE html><html>crossword-compiler</html>",
        &["web page"],
    );
    assert_refused("%PDF-1.7", &["PDF"]);
    assert_refused("Dear Sir,\nA1. is a road.", &["not a puzzle"]);
    assert_refused("##..#\n.....\n", &["not a puzzle"]);
    assert_refused([7, 0, 0, 200, 1], &["not a puzzle"]);
}

#[test]
fn an_archive_inside_an_archive_is_not_opened() {
    let inner = zip_of(&[("a.xml", jpz::FILE.as_bytes())]);
    assert_refused(
        zip_of(&[("a.jpz", &inner)]),
        &["a.jpz", "inside an archive"],
    );
}

#[test]
fn a_zip_of_several_puzzles_says_so() {
    let file = PuzFile::small().bytes();
    assert_refused(
        zip_of(&[("a.puz", &file), ("b.puz", &file)]),
        &["a.puz", "b.puz", "unpack"],
    );
}

#[test]
fn every_reader_holds_to_the_limit_on_the_grid() {
    let row = "A".repeat(201);
    let mut puz = PuzFile::small().bytes();
    puz[0x2c] = 201;
    for file in [
        puz,
        ipuz::file(json!({"puzzle": [vec![0; 201]]})).into(),
        ipuz::file(json!({"dimensions": {"width": 1e9, "height": 1e9}})).into(),
        jpz::FILE.replace("width=\"3\"", "width=\"99999\"").into(),
        jpz::FILE.replace("x=\"1-3\"", "x=\"1-4000000000\"").into(),
        format!("## Grid\n{row}").into(),
        format!("<ACROSS PUZZLE>\n<GRID>\n{row}").into(),
    ] {
        assert_refused(file, &["limit of 200"]);
    }
}

#[test]
fn every_reader_holds_to_the_limits_on_clues() {
    for (count, len, limit) in [(20_001, 1, "limit of 20000"), (1, 2001, "limit of 2000 ")] {
        let text: &'static str = "x".repeat(len).leak();
        let mut puz = PuzFile::small();
        puz.clues = vec![text.as_bytes(); count];
        for file in [
            puz.bytes(),
            ipuz::file(json!({"clues": {"Across": vec![text; count]}})).into(),
            jpz::FILE
                .replace(
                    "</clues>",
                    &(format!("<clue>{text}</clue>").repeat(count) + "</clues>"),
                )
                .into(),
            format!(
                "## Grid\nAB\n## Clues\n{}",
                format!("A1. {text}\n").repeat(count)
            )
            .into(),
            format!(
                "<ACROSS PUZZLE>\n<GRID>\nAB\n<ACROSS>\n{}",
                format!("{text}\n").repeat(count)
            )
            .into(),
        ] {
            assert_refused(file, &[limit]);
        }
    }
}

#[test]
fn nesting_is_limited_to_64() {
    let json = |depth: usize| {
        ipuz::file(json!({"x": 7})).replace('7', &("[".repeat(depth) + &"]".repeat(depth)))
    };
    read_clean(json(63));
    assert_refused(json(64), &["nesting", "64"]);
    for place in ["Goat", "<grid "] {
        let nested = "<b>".repeat(70) + &"</b>".repeat(70) + place;
        assert_refused(jpz::FILE.replace(place, &nested), &["nesting", "64"]);
    }
}

#[test]
fn naming_one_thing_many_times_does_not_multiply_it_without_end() {
    let whole_grid = r#"<cells x="1-200" y="1-200"/>"#.repeat(100);
    assert_refused(
        jpz::FILE.replace("</grid>", &format!("</grid><word>{whole_grid}</word>")),
        &["limit"],
    );
    let rows = ("1".repeat(200) + "\n").repeat(200);
    assert_refused(
        format!("Rebus: 1={}\n## Grid\n{rows}", "A".repeat(1999)),
        &["limit"],
    );
}

#[test]
fn the_largest_grid_goes_through_every_format() {
    let row = |row: usize| -> String {
        (0..200)
            .map(|col| {
                if (row * 3 + col).is_multiple_of(7) {
                    '#'
                } else {
                    'A'
                }
            })
            .collect()
    };
    let builder = PuzzleBuilder::from_rows((0..200).map(row)).unwrap();
    let puzzle = builder
        .with_clue("Across", Clue::new("1", "First"))
        .build()
        .unwrap();
    for format in crate::round_trip::FORMATS {
        let again = Puzzle::from_bytes(&puzzle.to_bytes(format).unwrap().0).unwrap();
        assert_eq!(
            (grid(&again), labels(&again)),
            (grid(&puzzle), labels(&puzzle))
        );
    }
}

#[test]
fn a_file_that_could_not_be_read_again_is_not_written() {
    let clue = Clue::new("1", &"x".repeat(2000)).with_enumeration("2");
    let puzzle = PuzzleBuilder::from_rows(["AB"])
        .unwrap()
        .with_clue("Across", clue)
        .build()
        .unwrap();
    let error = puzzle.to_bytes(Format::Puz).unwrap_err().to_string();
    assert!(
        error.contains("can't hold this puzzle") && error.contains("limit"),
        "{error}"
    );
}
