//! The letters that a fill-in must show for its key to be the only solution.
//!
//! A backtracking search looks for another way to put the words in the grid. While there is one,
//! a square in which the two differ is given away. Word `n` belongs in slot `n`.

use rustc_hash::FxHashMap;

use super::place::LetterId;
use crate::puzzle::Position;

/// Past this much work, every slot that is still in doubt is settled by giving letters.
const MOST_STEPS: u64 = 8_000_000;

pub(super) fn needed(words: &[Vec<LetterId>], slots: &[Vec<Position>]) -> Vec<Position> {
    let mut solver = Solver::new(words, slots);
    let mut candidates: Vec<Vec<usize>> = (words.iter())
        .map(|own| {
            (0..words.len())
                .filter(|&word| words[word].len() == own.len())
                .collect()
        })
        .collect();
    let mut given = Vec::new();
    solver.narrow(&mut candidates, (0..slots.len()).collect());
    for slot in 0..slots.len() {
        while let Some(&rival) = candidates[slot].iter().find(|&&word| word != slot) {
            if solver.can_put(rival, slot, &candidates) {
                let differs = |&index: &usize| words[rival][index] != words[slot][index];
                let index = (0..words[slot].len()).find(differs).unwrap_or(0);
                given.push(slots[slot][index]);
                candidates[slot].retain(|&word| words[word][index] == words[slot][index]);
            }
            candidates[slot].retain(|&word| word != rival);
            solver.narrow(&mut candidates, vec![slot]);
        }
    }
    given
}

struct Solver<'a> {
    words: &'a [Vec<LetterId>],
    /// For each slot: its letter, the slot that crosses there, and that slot's letter.
    crossings: Vec<Vec<(usize, usize, usize)>>,
    steps: u64,
}

impl<'a> Solver<'a> {
    fn new(words: &'a [Vec<LetterId>], slots: &[Vec<Position>]) -> Self {
        let mut crossings = vec![Vec::new(); slots.len()];
        let mut owners = FxHashMap::default();
        for (slot, squares) in slots.iter().enumerate() {
            for (index, at) in squares.iter().enumerate() {
                if let Some((other, theirs)) = owners.insert(at, (slot, index)) {
                    crossings[slot].push((index, other, theirs));
                    crossings[other].push((theirs, slot, index));
                }
            }
        }
        Self {
            words,
            crossings,
            steps: 0,
        }
    }

    /// Whether the grid can be finished with `word` in `slot`, as far as there is time to tell.
    fn can_put(&mut self, word: usize, slot: usize, candidates: &[Vec<usize>]) -> bool {
        if self.steps > MOST_STEPS {
            return true;
        }
        self.steps += candidates
            .iter()
            .map(|words| 8 + words.len() as u64)
            .sum::<u64>();
        let mut candidates = candidates.to_vec();
        candidates[slot] = vec![word];
        if !self.narrow(&mut candidates, vec![slot]) {
            return false;
        }
        let open = (0..candidates.len()).filter(|&slot| candidates[slot].len() > 1);
        let Some(next) = open.min_by_key(|&slot| candidates[slot].len()) else {
            return true;
        };
        candidates[next]
            .iter()
            .any(|&word| self.can_put(word, next, &candidates))
    }

    /// Drops the candidates that the `changed` slots rule out. Returns whether each slot has any.
    fn narrow(&mut self, candidates: &mut [Vec<usize>], mut changed: Vec<usize>) -> bool {
        while let Some(slot) = changed.pop() {
            let own = candidates[slot].clone();
            let mut keep = |other: usize, wanted: &dyn Fn(usize) -> bool| {
                let before = candidates[other].len();
                self.steps += 1 + before as u64;
                candidates[other].retain(|&word| wanted(word));
                if candidates[other].len() < before && !changed.contains(&other) {
                    changed.push(other);
                }
            };
            for &(index, other, theirs) in &self.crossings[slot] {
                let mut letters: Vec<LetterId> =
                    own.iter().map(|&word| self.words[word][index]).collect();
                letters.sort_unstable();
                keep(other, &|word| {
                    letters.binary_search(&self.words[word][theirs]).is_ok()
                });
            }
            match own[..] {
                [] => return false,
                [only] => {
                    let is_alike = |&other: &usize| {
                        other != slot && self.words[other].len() == self.words[only].len()
                    };
                    (0..self.words.len())
                        .filter(is_alike)
                        .for_each(|other| keep(other, &|word| word != only));
                }
                _ => {}
            }
        }
        true
    }
}
