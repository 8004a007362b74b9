//! Where a puzzle's clues contradict its grid, so that a builder refuses it.

use std::collections::HashSet;

use super::{Clue, ClueGroup, Direction, Puzzle, label_parts};

/// Each contradiction. `was_changed` is for a puzzle that came from another, whose clues were tied to
/// whole words that may since have grown.
pub(super) fn contradictions(puzzle: &Puzzle, was_changed: bool) -> Vec<String> {
    let grid = &puzzle.grid;
    // A diagramless puzzle may keep its blocks and numbers to itself.
    let shows_words = !puzzle.details.diagramless || puzzle.block_count() > 0;
    let mut seen = HashSet::new();
    let mut fault = |group: &ClueGroup, list: usize, clue: &Clue| {
        if clue.squares().any(|at| !grid.is_light(at)) && !clue.is_placeholder() {
            return Some("runs through a block");
        }
        let (way, label) = (group.direction?, clue.label()?);
        if !seen.insert((list, label.to_owned())) {
            return Some("has the number of an earlier clue");
        }
        let Some(start) = clue.squares().next() else {
            return shows_words.then_some("has no word in the grid");
        };
        let number = label_parts(label).next().map(|(number, _)| number);
        let is_numbered = number.is_some_and(|number| number.parse::<usize>().is_ok());
        let is_whole = |word: &Vec<_>| {
            Direction::BOTH.iter().any(|&way| {
                grid.word_through(word[0], way)
                    .is_some_and(|own| own.squares == *word)
            })
        };
        match () {
            () if is_numbered && grid[start].label() != number => {
                Some("starts in a square that has another number, or none")
            }
            () if was_changed
                && !clue.words.iter().all(is_whole)
                && grid.word_through(start, way).is_some() =>
            {
                Some("no longer has a whole word")
            }
            () => None,
        }
    };
    let mut found = Vec::new();
    for (list, group) in puzzle.groups.iter().enumerate() {
        for clue in &group.clues {
            found.extend(
                fault(group, list, clue)
                    .map(|fault| format!("the clue {} {fault}", group.name_of(clue))),
            );
        }
    }
    found
}
