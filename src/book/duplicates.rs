//! Finding a puzzle that is bound twice, and the answers and clues that a reader would meet again.

use std::collections::HashMap;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

use super::BookPuzzle;
use crate::error::{Warning, counted, excerpt, listed};
use crate::puzzle::{Clue, LONG_ANSWER, Puzzle};

pub(super) fn warnings(entries: &[BookPuzzle]) -> Vec<Warning> {
    let mut firsts: HashMap<u64, &BookPuzzle> = HashMap::new();
    let (mut warnings, mut distinct) = (Vec::new(), Vec::new());
    for entry in entries {
        let first = *firsts.entry(fingerprint(&entry.puzzle)).or_insert(entry);
        if first.number != entry.number {
            let (again, number, name) = (entry.number, first.number, &first.name);
            let cause = format!(
                "puzzle {again} is the same as puzzle {number} ({name}), so it is bound twice"
            );
            warnings.push(Warning::new(cause).in_file(&entry.name));
        } else {
            distinct.push(entry);
        }
    }
    let long_answer =
        |answer: String, _: &Clue| (answer.chars().count() >= LONG_ANSWER).then_some(answer);
    // The clues of a fill-in are its answers.
    let clue = |answer: String, clue: &Clue| {
        let is_worded = clue.label().is_some() && !clue.is_pointer() && !clue.text().is_empty();
        is_worded.then(|| format!("{} for {answer}", excerpt(clue.text())))
    };
    warnings.extend(repeats(&distinct, "long answer", long_answer));
    warnings.extend(repeats(&distinct, "clue", clue));
    warnings
}

/// One warning for all that `key` finds in more than one puzzle, given each answer and its clue.
fn repeats(
    entries: &[&BookPuzzle],
    noun: &str,
    key: impl Fn(String, &Clue) -> Option<String>,
) -> Option<Warning> {
    let (mut firsts, mut repeated) = (HashMap::new(), Vec::new());
    for BookPuzzle { puzzle, number, .. } in entries {
        for text in puzzle
            .clues()
            .filter_map(|clue| key(puzzle.answer(clue)?, clue))
        {
            // A thousand puzzles have too many clues to keep the texts.
            let (first, is_told) = firsts
                .entry(FxBuildHasher.hash_one(&text))
                .or_insert((*number, false));
            if first != number && !std::mem::replace(is_told, true) {
                repeated.push(format!("{text} (puzzles {first} and {number})"));
            }
        }
    }
    let cause = format!(
        "the book repeats {}: {}",
        counted(repeated.len(), noun),
        listed(&repeated)
    );
    (!repeated.is_empty()).then(|| Warning::new(cause))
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
