//! Short views of a puzzle, to compare with what a test expects.

use gridpress::{Format, Puzzle, Square, Warning};
use serde_json::Value;

/// A one-pixel GIF.
pub const GIF: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

pub fn gif_base64() -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, GIF)
}

#[track_caller]
pub fn read(file: impl AsRef<[u8]>) -> Puzzle {
    Puzzle::from_bytes(file.as_ref()).unwrap_or_else(|error| panic!("{error}"))
}

/// Reads a file that must raise no doubt.
#[track_caller]
pub fn read_clean(file: impl AsRef<[u8]>) -> Puzzle {
    let puzzle = read(file);
    assert_eq!(puzzle.warnings(), []);
    puzzle
}

/// Reads a file that must raise a warning with `words` in it.
#[track_caller]
pub fn read_warned(file: impl AsRef<[u8]>, words: &str) -> Puzzle {
    let puzzle = read(file);
    assert_says(&puzzle.warnings(), words);
    puzzle
}

#[track_caller]
pub fn assert_says(warnings: &[Warning], words: &str) {
    let says = |warning: &Warning| warning.to_string().contains(words);
    assert!(warnings.iter().any(says), "no {words:?} in {warnings:?}");
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, words: &[&str]) {
    let error = Puzzle::from_bytes(file.as_ref())
        .map(|p| p.to_string())
        .unwrap_err()
        .to_string();
    for word in words {
        assert!(error.contains(word), "no {word:?} in: {error}");
    }
}

fn squares(puzzle: &Puzzle, show: impl Fn(&Square) -> String) -> String {
    let row = |row| {
        (0..puzzle.cols())
            .map(|col| show(puzzle.square(row, col).unwrap()))
            .collect()
    };
    (0..puzzle.rows())
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

/// The rows, divided by `/`: `#` a block, `_` a void, `?` unknown, and a rebus in brackets.
pub fn grid(puzzle: &Puzzle) -> String {
    squares(puzzle, |square| match square.answer() {
        _ if square.is_block() => "#".into(),
        _ if square.is_void() => "_".into(),
        Some(rebus) if rebus.chars().count() > 1 => format!("[{rebus}]"),
        answer => answer.unwrap_or("?").into(),
    })
}

pub fn labels(puzzle: &Puzzle) -> String {
    squares(puzzle, |square| square.label().unwrap_or(".").into())
}

pub fn givens(puzzle: &Puzzle) -> String {
    squares(puzzle, |square| square.given().unwrap_or(".").into())
}

/// `O` for a circle and `S` for shading.
pub fn looks(puzzle: &Puzzle) -> String {
    squares(puzzle, |square| {
        match (square.is_circled(), square.color()) {
            (true, _) => "O".into(),
            (_, Some(_)) => "S".into(),
            _ => ".".into(),
        }
    })
}

/// Each clue as `Across 1 Young goat=KID`.
pub fn clues(puzzle: &Puzzle) -> Vec<String> {
    let mut lines = Vec::new();
    for group in puzzle.clue_groups() {
        for clue in group.clues() {
            let (label, answer) = (
                clue.label().unwrap_or("-"),
                puzzle.answer(clue).unwrap_or_default(),
            );
            lines.push(format!(
                "{} {label} {}={answer}",
                group.heading(),
                clue.text()
            ));
        }
    }
    lines
}

pub fn first_clue(puzzle: &Puzzle) -> &gridpress::Clue {
    &puzzle.clue_groups()[0].clues()[0]
}

/// The puzzle as ipuz, which shows what has no accessor: styles, marks and pictures.
pub fn as_ipuz(puzzle: &Puzzle) -> Value {
    serde_json::from_slice(&puzzle.to_bytes(Format::Ipuz).unwrap().0).unwrap()
}

/// The first across clue as HTML.
pub fn first_markup(puzzle: &Puzzle) -> String {
    as_ipuz(puzzle)["clues"]["Across"][0][1]
        .as_str()
        .unwrap()
        .to_owned()
}
