//! What a series has used so far.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::clues::BuiltInTheme;
use crate::puzzle::{LONG_ANSWER, Puzzle};

/// Words are remembered for this many puzzles. There are too few short ones to remember for ever.
const RECENT_PUZZLES: usize = 50;
/// Long answers are remembered for this many, which leaves the bank most of its own.
const LONG_MEMORY: usize = 200;

#[derive(Debug, Clone, Default)]
pub(super) struct SeriesMemory {
    puzzles: usize,
    /// The answers of each recent puzzle, the oldest first.
    recent: VecDeque<Vec<String>>,
    /// For each long answer, the number of the last puzzle to have it, from 1.
    last_long_uses: FxHashMap<String, usize>,
    /// The same for each clue.
    pub last_clue_uses: FxHashMap<String, usize>,
}

impl SeriesMemory {
    pub fn record(&mut self, puzzle: &Puzzle) {
        self.puzzles += 1;
        let clues = puzzle
            .clues()
            .map(|clue| (clue.text().into(), self.puzzles));
        self.last_clue_uses.extend(clues);
        if self.recent.len() == RECENT_PUZZLES {
            self.recent.pop_front();
        }
        let answers = Vec::from_iter(answers(puzzle));
        let long = answers
            .iter()
            .filter(|answer| answer.chars().count() >= LONG_ANSWER);
        self.last_long_uses
            .extend(long.map(|answer| (answer.clone(), self.puzzles)));
        self.recent.push_back(answers);
    }

    /// How many recent puzzles have each answer.
    pub fn word_uses(&self) -> FxHashMap<&str, usize> {
        let mut uses = FxHashMap::default();
        for answer in self.recent.iter().flatten() {
            *uses.entry(answer.as_str()).or_default() += 1;
        }
        uses
    }

    /// Whether it is a long answer that would be remembered if it came again.
    pub fn is_remembered(&self, answer: &str) -> bool {
        (self.last_long_uses.get(answer)).is_some_and(|last| last + LONG_MEMORY > self.puzzles)
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles == 0
    }

    pub fn repeats_long_answer(&self, puzzle: &Puzzle) -> bool {
        answers(puzzle).any(|answer| self.is_remembered(&answer))
    }

    /// Whether any puzzle so far has had one of its entries.
    pub fn has_used(&self, theme: &BuiltInTheme) -> bool {
        theme
            .answers()
            .any(|answer| self.last_long_uses.contains_key(&answer))
    }
}

/// From the grid, since a codeword has no clues.
fn answers(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    puzzle
        .grid
        .words()
        .filter_map(|word| puzzle.grid.spell(&word.squares))
}
