//! Where the clues and the grid disagree.

use std::collections::{HashMap, HashSet};

use super::{Clue, ClueGroup, Position, Puzzle, Word};
use crate::error::Warning;

/// Names each word without a clue, each clue without a word, and each label used twice.
pub(crate) fn mismatches(puzzle: &Puzzle) -> Vec<Warning> {
    let unclued = unclued_words(puzzle).map(|word| {
        Warning::new(format!("the word {} has no clue", puzzle.grid.name(&word)))
            .about_squares(word.squares)
    });
    stray_clues(puzzle).into_iter().chain(unclued).collect()
}

/// Names each clue without a word, and each label used twice.
pub(super) fn stray_clues(puzzle: &Puzzle) -> Vec<Warning> {
    let mut found = Vec::new();
    for group in puzzle.groups.iter().filter(|g| g.direction.is_some()) {
        let mut seen: HashMap<&str, &Clue> = HashMap::new();
        for (label, clue) in group.clues.iter().filter_map(|c| Some((c.label()?, c))) {
            if clue.words.is_empty() {
                let name = clue_name(group, clue);
                let warning = Warning::new(format!("the clue {name} has no word in the grid"));
                found.push(warning.about_line(clue.line));
            }
            if let Some(first) = seen.insert(label, clue) {
                let (name, first) = (clue_name(group, clue), on_line(first));
                let warning = Warning::new(format!("{name} repeats an earlier number{first}"));
                found.push(warning.about_line(clue.line).about_squares(clue.squares()));
            }
        }
    }
    found
}

/// The words that no clue leads to. There is no telling where the solver must place the clues.
pub(crate) fn unclued_words(puzzle: &Puzzle) -> impl Iterator<Item = Word> {
    let steps = puzzle
        .clues()
        .flat_map(|clue| &clue.words)
        .flat_map(|word| word.windows(2));
    let clued: HashSet<(Position, Position)> = steps
        .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])))
        .collect();
    let is_unplaced = |group: &ClueGroup| {
        let is_loose = |clue: &Clue| group.direction.is_none() || clue.label.is_none();
        group
            .clues
            .iter()
            .any(|clue| clue.words.is_empty() && is_loose(clue))
    };
    let can_tell = !puzzle.groups.iter().any(is_unplaced);
    (puzzle.grid.words())
        .filter(move |word| can_tell && !clued.contains(&(word.squares[0], word.squares[1])))
}

/// A clue as messages call it: `7 Across (line 12)`.
pub(super) fn clue_name(group: &ClueGroup, clue: &Clue) -> String {
    group.name_of(clue) + &on_line(clue)
}

fn on_line(clue: &Clue) -> String {
    clue.line
        .map_or_else(String::new, |line| format!(" (line {line})"))
}
