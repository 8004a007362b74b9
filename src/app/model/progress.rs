//! A solver's letters, kept in the user's state folder.

use std::path::PathBuf;

use gtk4::glib;
use serde_json::json;

use super::versioned;
use crate::{Marks, Puzzle, Result};

/// Named after the grid, so that the letters survive moving the file or mending a clue.
fn path(puzzle: &Puzzle) -> PathBuf {
    let mut identity = format!("{} {}", puzzle.rows(), puzzle.cols());
    for row in 0..puzzle.rows() {
        for square in (0..puzzle.cols()).filter_map(|col| puzzle.square(row, col)) {
            let blank = if square.is_light() { "-" } else { "#" };
            identity.extend([" ", square.answer().unwrap_or(blank)]);
        }
    }
    // Many puzzles share a pattern of blocks.
    if !puzzle.has_solution() {
        let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
        identity.extend(clues.map(|clue| clue.text()));
    }
    let name = glib::compute_checksum_for_data(glib::ChecksumType::Sha256, identity.as_bytes());
    versioned::state_folder().join(format!("progress/{}.json", name.unwrap_or_default()))
}

/// The letters that were entered here, or else those that the puzzle's file holds.
pub fn load(puzzle: &Puzzle) -> Marks {
    let saved = versioned::read_or_set_aside(&path(puzzle));
    if saved.is_null() {
        return Marks::saved(puzzle);
    }
    let mut marks = Marks::new();
    for square in versioned::items(&saved["squares"]) {
        let index = |key: &str| square[key].as_u64().map(|index| index as usize);
        if let (Some(row), Some(col)) = (index("row"), index("col")) {
            marks.set_letter(row, col, square["letter"].as_str().unwrap_or(""));
            marks.set_pencilled(row, col, square["pencil"] == true);
            marks.set_wrong(row, col, square["wrong"] == true);
        }
    }
    marks
}

pub fn save(puzzle: &Puzzle, marks: &Marks) -> Result<()> {
    let square = |((row, col), letter)| {
        let (pencil, wrong) = (marks.is_pencilled(row, col), marks.is_wrong(row, col));
        json!({ "row": row, "col": col, "letter": letter, "pencil": pencil, "wrong": wrong })
    };
    let squares: Vec<_> = marks.letters().map(square).collect();
    versioned::write(
        &path(puzzle),
        json!({ "title": puzzle.title(), "squares": squares }),
    )
}
