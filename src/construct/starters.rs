//! The letters that a fill-in must show for its key to be the only solution.
//!
//! A backtracking search looks for another way to put the words in the grid. While there is one,
//! a square in which the two differ is given away. Word `n` belongs in slot `n`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::search::settings::Deadline;
use crate::puzzle::Position;

/// A number for one of a list's letters. It fits, since a list has no more different letters than a
/// grid has squares.
pub(super) type LetterId = u16;

/// Past this much work, every slot that is still in doubt is settled by giving letters.
const MOST_STEPS: u64 = 16_000_000;

pub(super) fn needed(
    words: &[Vec<LetterId>],
    slots: &[Vec<Position>],
    deadline: &Deadline,
) -> FxHashSet<Position> {
    let mut solver = Solver::new(words, slots, deadline);
    let mut by_length: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    (0..words.len()).for_each(|word| by_length.entry(words[word].len()).or_default().push(word));
    let mut candidates = Vec::from_iter(words.iter().map(|own| by_length[&own.len()].clone()));
    let mut given = FxHashSet::default();
    solver.narrow(&mut candidates, (0..slots.len()).collect());
    for (slot, (own, squares)) in words.iter().zip(slots).enumerate() {
        // An earlier slot is settled, and so are its word and its letters.
        let shown = Vec::from_iter((0..own.len()).filter(|&index| given.contains(&squares[index])));
        let is_open = |word: usize| {
            word >= slot && shown.iter().all(|&index| words[word][index] == own[index])
        };
        candidates[slot].retain(|&word| is_open(word));
        while let Some(&rival) = candidates[slot].iter().find(|&&word| word != slot) {
            if solver.can_put(rival, slot, &candidates) {
                let index = (0..own.len())
                    .find(|&index| words[rival][index] != own[index])
                    .unwrap_or(0);
                given.insert(squares[index]);
                candidates[slot].retain(|&word| words[word][index] == own[index]);
            }
            candidates[slot].retain(|&word| word != rival);
            solver.narrow(&mut candidates, vec![slot]);
        }
        // With no steps left, the words that cross it still learn its letters.
        for &(index, other, theirs) in &solver.crossings[slot] {
            candidates[other].retain(|&word| words[word][theirs] == own[index]);
        }
    }
    given
}

struct Solver<'a> {
    words: &'a [Vec<LetterId>],
    /// For each slot: its letter, the slot that crosses there, and that slot's letter.
    crossings: Vec<Vec<(usize, usize, usize)>>,
    steps: u64,
    deadline: &'a Deadline,
}

impl<'a> Solver<'a> {
    fn new(words: &'a [Vec<LetterId>], slots: &[Vec<Position>], deadline: &'a Deadline) -> Self {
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
            deadline,
        }
    }

    fn is_spent(&self) -> bool {
        self.steps > MOST_STEPS || self.deadline.has_come()
    }

    /// Whether the grid can be finished with `word` in `slot`, as far as there is time to tell.
    fn can_put(&mut self, word: usize, slot: usize, candidates: &[Vec<usize>]) -> bool {
        if self.is_spent() {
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
        while let Some(slot) = changed.pop().filter(|_| !self.is_spent()) {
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
