//! What an editor would query in a puzzle that has no faults.

use rustc_hash::FxHashMap;

use super::overlap::holds_answer;
use crate::error::{Warning, excerpt};
use crate::puzzle::{Clue, Puzzle};
use crate::words::{are_forms_of_one_word, root_hash};

impl Puzzle {
    /// What an editor would query, though it may be meant: two entries that are forms of one
    /// English word, a clue that holds its answer, and a clue that is used twice.
    ///
    /// ```
    /// let puzzle = gridpress::PuzzleBuilder::from_rows(["ASSET#ASSETS"])?.build()?;
    /// assert!(puzzle.remarks()[0].to_string().starts_with("related entries"));
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    pub fn remarks(&self) -> Vec<Warning> {
        let mut remarks = Vec::new();
        if self.has_solution() {
            remarks.extend(related_entries(self));
            remarks.extend(clues_with_their_answers(self));
        }
        remarks.extend(repeated_clues(self));
        remarks.into_iter().map(Warning::new).collect()
    }
}

fn related_entries(puzzle: &Puzzle) -> Vec<String> {
    let grid = &puzzle.grid;
    let mut by_root: FxHashMap<u64, Vec<(String, String)>> = FxHashMap::default();
    let mut remarks = Vec::new();
    for word in grid.words() {
        let Some(answer) = grid.spell(&word.squares) else {
            continue;
        };
        let earlier = by_root.entry(root_hash(&answer)).or_default();
        // A duplicate is a fault, and is reported as one.
        if earlier.iter().any(|(other, _)| *other == answer) {
            continue;
        }
        let named = format!("{} at {}", excerpt(&answer), grid.name(&word));
        let relative = (earlier.iter()).find(|(other, _)| are_forms_of_one_word(other, &answer));
        remarks.extend(relative.map(|(_, first)| format!("related entries: {first} and {named}")));
        earlier.push((answer, named));
    }
    remarks
}

/// Each clue with its name. Those without a label are a list of answers, as in a fill-in.
fn named_clues(puzzle: &Puzzle) -> impl Iterator<Item = (String, &Clue)> {
    puzzle.groups.iter().flat_map(|group| {
        let clues = group.clues.iter();
        clues.filter_map(|clue| Some((format!("{} {}", clue.label()?, group.heading), clue)))
    })
}

fn clues_with_their_answers(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    named_clues(puzzle).filter_map(|(name, clue)| {
        let answer = puzzle.answer(clue)?;
        holds_answer(clue.text(), &answer).then(|| {
            let (answer, text) = (excerpt(&answer), excerpt(clue.text()));
            format!("the clue {name} holds its answer, {answer}: {text}")
        })
    })
}

fn repeated_clues(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let mut first_names: FxHashMap<String, String> = FxHashMap::default();
    named_clues(puzzle).filter_map(move |(name, clue)| {
        let text = clue.text().trim_end_matches('.').to_lowercase();
        if clue.is_pointer() || !text.contains(char::is_alphanumeric) {
            return None;
        }
        let Some(first) = first_names.get(&text) else {
            first_names.insert(text, name);
            return None;
        };
        let text = excerpt(clue.text());
        Some(format!("repeated clue: {text} is both {first} and {name}"))
    })
}
