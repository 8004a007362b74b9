//! Where the clues and the grid disagree.

use std::collections::{HashMap, HashSet};

use super::{Clue, Position, Puzzle};
use crate::error::Warning;

/// Names each word without a clue, each clue without a word, and each label used twice.
pub(crate) fn mismatches(puzzle: &Puzzle) -> Vec<Warning> {
    let mut found = Vec::new();
    let mut clued: HashSet<(Position, Position)> = HashSet::new();
    for group in &puzzle.groups {
        let mut seen: HashMap<&str, &Clue> = HashMap::new();
        for clue in &group.clues {
            let steps = clue.words.iter().flat_map(|word| word.windows(2));
            clued.extend(steps.map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))));
            let (Some(label), Some(_)) = (clue.label(), group.direction) else {
                continue;
            };
            let name = || format!("{label} {}{}", group.heading, on_line(clue));
            if clue.words.is_empty() {
                found.push(format!("the clue {} has no word in the grid", name()));
            }
            if let Some(first) = seen.insert(label, clue) {
                let first = on_line(first);
                found.push(format!("{} repeats an earlier number{first}", name()));
            }
        }
    }
    for word in puzzle.grid.words() {
        let start @ (row, col) = word.squares[0];
        if !clued.contains(&(start, word.squares[1])) {
            let label = puzzle.grid[start].label().unwrap_or("unnumbered");
            let (way, row, col) = (word.direction.name(), row + 1, col + 1);
            found.push(format!(
                "the word {label} {way} (row {row}, column {col}) has no clue"
            ));
        }
    }
    found.into_iter().map(Warning::new).collect()
}

fn on_line(clue: &Clue) -> String {
    clue.line
        .map_or_else(String::new, |line| format!(" (line {line})"))
}
