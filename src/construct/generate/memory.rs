//! What a series has used so far.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::puzzle::Puzzle;

/// Words are remembered for this many puzzles. There are too few short ones to remember for ever.
const RECENT_PUZZLES: usize = 50;

#[derive(Default)]
pub(super) struct SeriesMemory {
    puzzles: usize,
    /// The answers of each recent puzzle, the oldest first.
    recent: VecDeque<Vec<String>>,
    /// For each clue, the number of the last puzzle to have it, from 1.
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
        let answers = puzzle.clues().filter_map(|clue| puzzle.answer(clue));
        self.recent.push_back(answers.collect());
    }

    /// How many recent puzzles have each answer.
    pub fn word_uses(&self) -> FxHashMap<&str, usize> {
        let mut uses = FxHashMap::default();
        for answer in self.recent.iter().flatten() {
            *uses.entry(answer.as_str()).or_default() += 1;
        }
        uses
    }
}
