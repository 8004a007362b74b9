//! What the readers put in the model can be read and set through the public interface.

use gridpress::{
    Clue, ClueGroup, Format, Puzzle, PuzzleBuilder, PuzzleFlag, Side, Square, StyledText, TextField,
};
use serde_json::json;

use crate::common::repository;
use crate::inspect::*;
use crate::ipuz;
use crate::puz_file::PuzFile;

fn copy_text(text: &StyledText) -> StyledText {
    let add = |copy: StyledText, (span, style)| copy.with_span(span, style);
    text.spans().into_iter().fold(StyledText::default(), add)
}

fn copy_square(square: &Square) -> Square {
    let mut copy = match () {
        () if square.is_block() => Square::block(),
        () if square.is_void() => Square::void(),
        () => Square::default(),
    }
    .with_answer(square.answer().unwrap_or(""))
    .with_label(square.label().unwrap_or(""))
    .with_given(square.given().unwrap_or(""))
    .with_circle(square.is_circled())
    .with_saved(square.saved().unwrap_or(""), square.is_pencilled());
    copy = square
        .border_color()
        .into_iter()
        .fold(copy, Square::with_border_color);
    copy = square
        .bar_color()
        .into_iter()
        .fold(copy, Square::with_bar_color);
    copy = square
        .solution_look()
        .map(copy_square)
        .into_iter()
        .fold(copy, Square::with_solution_look);
    copy = square.color().into_iter().fold(copy, Square::with_color);
    copy = square
        .text_color()
        .into_iter()
        .fold(copy, Square::with_text_color);
    copy = square
        .picture()
        .cloned()
        .into_iter()
        .fold(copy, Square::with_picture);
    square.corner_marks().fold(copy, |copy, (corner, mark)| {
        copy.with_corner_mark(corner, mark)
    })
}

fn copy_group(group: &ClueGroup) -> ClueGroup {
    let copy_clue = |clue: &Clue| {
        let copy = Clue::styled(clue.label().unwrap_or(""), copy_text(clue.styled_text()))
            .with_enumeration(clue.enumeration().unwrap_or(""))
            .with_highlight(clue.is_highlighted())
            .with_lock(clue.is_locked())
            .with_blanks(clue.blanks().0, clue.blanks().1)
            .with_explanation(copy_text(clue.explanation()));
        let copy = clue
            .hints()
            .iter()
            .map(copy_text)
            .fold(copy, Clue::with_hint);
        clue.words()
            .fold(copy, |copy, word| copy.with_word(word.iter().copied()))
    };
    let empty = ClueGroup::new(group.heading()).with_direction(group.direction());
    group
        .clues()
        .iter()
        .map(copy_clue)
        .fold(empty, ClueGroup::with_clue)
}

fn copy(puzzle: &Puzzle) -> Puzzle {
    use {PuzzleFlag::*, TextField::*};
    let mut builder = PuzzleBuilder::new(puzzle.rows(), puzzle.cols())
        .unwrap()
        .without_numbering()
        .with_date(&puzzle.date().unwrap_or_default())
        .with_language(puzzle.language().unwrap_or(""));
    for (row, col) in
        (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
    {
        builder = builder.with_square(row, col, copy_square(puzzle.square(row, col).unwrap()));
        for side in [Side::Top, Side::Right, Side::Bottom, Side::Left] {
            if puzzle.has_bar(row, col, side) {
                builder = builder.with_bar(row, col, side);
            }
        }
    }
    for field in [Title, Author, Copyright, Notes, Editor, Publisher] {
        builder = builder.with_text(field, copy_text(puzzle.text(field)));
    }
    for flag in [
        Diagramless,
        RightToLeft,
        PlaceholderAnswers,
        Worksheet,
        FromArchive,
    ] {
        builder = builder.with_flag(flag, puzzle.has_flag(flag));
    }
    builder = puzzle
        .picture()
        .cloned()
        .into_iter()
        .fold(builder, PuzzleBuilder::with_picture);
    builder = puzzle
        .hidden_clue_groups()
        .iter()
        .map(copy_group)
        .fold(builder, PuzzleBuilder::with_hidden_clue_group);
    let groups = puzzle.clue_groups().iter().map(copy_group);
    groups
        .fold(builder, PuzzleBuilder::with_clue_group)
        .build()
        .unwrap()
}

/// All of a puzzle but what its file left behind: the lines of its clues, and the doubts.
fn substance(puzzle: &Puzzle) -> Vec<String> {
    let mut skipped_depth = None;
    let mut is_kept = |line: &&str| {
        let depth = line.len() - line.trim_start().len();
        let is_inside = skipped_depth.is_some_and(|outer| {
            depth > outer || depth == outer && line.trim_start().starts_with([']', ')'])
        });
        if !is_inside {
            let names = [
                "line:",
                "warnings:",
                "left_out:",
                "origin:",
                "other_fields:",
            ];
            skipped_depth = names
                .iter()
                .any(|name| line.trim_start().starts_with(name))
                .then_some(depth);
        }
        skipped_depth.is_none()
    };
    format!("{puzzle:#?}")
        .lines()
        .filter(&mut is_kept)
        .map(String::from)
        .collect()
}

#[track_caller]
pub fn assert_rebuilds(puzzle: &Puzzle, name: &str) {
    assert!(puzzle.to_builder().build().unwrap() == *puzzle, "{name}");
    for (after, before) in substance(&copy(puzzle)).iter().zip(substance(puzzle)) {
        assert_eq!(*after, before, "{name}");
    }
}

#[test]
fn a_puzzle_can_be_rebuilt_whole() {
    assert_rebuilds(&Puzzle::sample(), "the sample");
    for entry in repository("tests/formats/saved").read_dir().unwrap() {
        let path = entry.unwrap().path();
        assert_rebuilds(&Puzzle::open(&path).unwrap(), &path.to_string_lossy());
    }
}

#[test]
fn a_date_must_be_one() {
    let builder = Puzzle::sample().to_builder().with_date("Monday");
    assert!(
        builder
            .build()
            .unwrap_err()
            .to_string()
            .contains("\"Monday\" is not a date")
    );
}

fn saved(puzzle: &Puzzle) -> Vec<(Option<&str>, bool)> {
    let squares = (0..3).map(|col| puzzle.square(0, col).unwrap());
    squares
        .map(|square| (square.saved(), square.is_pencilled()))
        .collect()
}

#[test]
fn saved_letters_are_read() {
    let file = PuzFile {
        progress: Some(b"cS--.----".to_vec()),
        sections: vec![
            ("GEXT", vec![8, 0, 8, 0, 0, 0, 0, 0, 0]),
            ("RUSR", b"\0STAR\0\0\0\0\0\0\0\0".to_vec()),
        ],
        ..PuzFile::small()
    };
    assert_eq!(
        saved(&read_clean(file.bytes())),
        [(Some("C"), true), (Some("STAR"), false), (None, false)]
    );
    let puzzle = read_clean(ipuz::file(json!({"saved": [["c", {"value": "X"}, 0]]})));
    assert_eq!(
        saved(&puzzle),
        [(Some("C"), false), (Some("X"), false), (None, false)]
    );
    assert_rebuilds(&puzzle, "saved letters");
}

#[test]
fn an_explanation_is_carried_but_not_shown() {
    let clue = json!({"number": 1, "clue": "Pet", "explanation": "<i>Act</i> & \"anagram\""});
    let puzzle = read(ipuz::file(json!({"clues": {"Across": [clue]}})));
    let explanation = |puzzle: &Puzzle| puzzle.clue_groups()[0].clues()[0].explanation().clone();
    assert!(explanation(&puzzle).spans()[0].1.is_italic());
    assert!(!puzzle.to_string().contains("anagram"));
    for format in [Format::Ipuz, Format::Jpz, Format::Xd] {
        assert_eq!(
            explanation(&read(puzzle.to_bytes(format).unwrap().0)),
            explanation(&puzzle)
        );
    }
    let (_, losses) = puzzle.to_bytes(Format::Puz).unwrap();
    assert_eq!(
        losses[0].message(),
        "puz can't hold the clues' explanations"
    );
}
