//! Finding a puzzle that is bound twice.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::BookPuzzle;
use crate::error::Warning;
use crate::puzzle::Puzzle;

pub(super) fn warnings(entries: &[BookPuzzle]) -> Vec<Warning> {
    let mut firsts: HashMap<u64, &BookPuzzle> = HashMap::new();
    let mut warnings = Vec::new();
    for entry in entries {
        let first = *firsts.entry(fingerprint(&entry.puzzle)).or_insert(entry);
        if first.number != entry.number {
            let (again, number, name) = (entry.number, first.number, &first.name);
            let cause = format!(
                "puzzle {again} is the same as puzzle {number} ({name}), so it is bound twice"
            );
            warnings.push(Warning::new(cause).in_file(&entry.name));
        }
    }
    warnings
}

/// What stays the same when a puzzle is given another title or saved in another format: its
/// answers, and the letters of its clues in any order of lists.
fn fingerprint(puzzle: &Puzzle) -> u64 {
    let mut hasher = DefaultHasher::new();
    puzzle.cols().hash(&mut hasher);
    for square in puzzle.grid.squares() {
        (square.is_light(), square.answer()).hash(&mut hasher);
    }
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphabetic()));
    let mut clues: Vec<String> = puzzle.clues().map(|clue| letters(clue.text())).collect();
    clues.sort_unstable();
    clues.hash(&mut hasher);
    hasher.finish()
}
