//! What an edit changed, kept small so that every edit can be undone.

use std::mem::{swap, take};
use std::sync::Arc;

use super::following::LooseClue;
use crate::puzzle::{Clue, Puzzle, Square};

/// All that undo brings back.
#[derive(Debug, Clone)]
pub(super) struct Contents {
    pub puzzle: Puzzle,
    /// The latest first. The puzzle lists them too, as a file can hold them.
    pub set_aside: Vec<Arc<LooseClue>>,
}

impl Contents {
    /// Takes out the squares and each list's clues.
    fn take_items(&mut self) -> (Vec<Square>, Vec<Vec<Clue>>) {
        let lists = self
            .puzzle
            .groups
            .iter_mut()
            .map(|group| take(&mut group.clues));
        (take(self.puzzle.grid.storage_mut()), lists.collect())
    }
}

#[derive(Debug, Clone)]
pub(super) struct Step {
    squares: Splice<Square>,
    lists: Vec<Splice<Clue>>,
    /// The other version, less its squares and clues.
    rest: Contents,
}

impl Step {
    /// The step from `present` back to `other`.
    pub fn back_to(mut other: Contents, present: &Contents) -> Self {
        let ((squares, mut lists), groups) = (other.take_items(), &present.puzzle.groups);
        lists.resize(lists.len().max(groups.len()), Vec::new());
        let list = |(index, clues)| {
            Splice::new(
                clues,
                groups
                    .get(index)
                    .map_or(&[][..], |group: &crate::ClueGroup| &group.clues),
            )
        };
        Self {
            squares: Splice::new(squares, present.puzzle.grid.squares()),
            lists: lists.into_iter().enumerate().map(list).collect(),
            rest: other,
        }
    }

    pub fn swap(&mut self, present: &mut Contents) {
        let (mut squares, mut lists) = present.take_items();
        lists.resize(self.lists.len(), Vec::new());
        self.squares.swap(&mut squares);
        swap(present, &mut self.rest);
        *present.puzzle.grid.storage_mut() = squares;
        for (index, (splice, mut clues)) in self.lists.iter_mut().zip(lists).enumerate() {
            splice.swap(&mut clues);
            if let Some(group) = present.puzzle.groups.get_mut(index) {
                group.clues = clues;
            }
        }
    }
}

/// The stretch in which another version of a list differs.
#[derive(Debug, Clone)]
struct Splice<T> {
    start: usize,
    /// How many items after the stretch are the same.
    tail: usize,
    items: Vec<T>,
}

impl<T: PartialEq> Splice<T> {
    fn new(mut other: Vec<T>, present: &[T]) -> Self {
        let start = other
            .iter()
            .zip(present)
            .take_while(|(a, b)| a == b)
            .count();
        let from_end = other[start..]
            .iter()
            .rev()
            .zip(present[start..].iter().rev());
        let tail = from_end.take_while(|(a, b)| a == b).count();
        other.truncate(other.len() - tail);
        Self {
            start,
            tail,
            items: other.drain(start..).collect(),
        }
    }

    fn swap(&mut self, list: &mut Vec<T>) {
        let stretch = self.start..list.len() - self.tail;
        self.items = list.splice(stretch, take(&mut self.items)).collect();
    }
}
