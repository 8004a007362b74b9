//! Naming a clue, and finding one from a square or from its neighbour.

use super::{Clue, Puzzle};

/// Which clue of a puzzle: its list in [`Puzzle::clue_groups`] and its place there, both from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId {
    group: usize,
    index: usize,
}

impl ClueId {
    /// The clue at `index` in the list at `group`.
    pub fn new(group: usize, index: usize) -> Self {
        Self { group, index }
    }

    /// The place of its list among the puzzle's.
    pub fn group(self) -> usize {
        self.group
    }

    /// Its place in that list.
    pub fn index(self) -> usize {
        self.index
    }
}

impl Puzzle {
    /// The clue with this id, if there is one.
    pub fn clue(&self, id: ClueId) -> Option<&Clue> {
        self.groups.get(id.group)?.clues.get(id.index)
    }

    /// The id of every clue, list by list.
    pub fn clue_ids(&self) -> impl DoubleEndedIterator<Item = ClueId> + Clone + '_ {
        let groups = self.groups.iter().enumerate();
        groups.flat_map(|(group, list)| (0..list.clues.len()).map(move |at| ClueId::new(group, at)))
    }

    /// The clues whose answers run through a square, list by list.
    pub fn clues_at(&self, row: usize, col: usize) -> Vec<ClueId> {
        let runs_through = |clue: &Clue| clue.squares().any(|at| at == (row, col));
        let ids = self.clue_ids().zip(self.clues());
        ids.filter_map(|(id, clue)| runs_through(clue).then_some(id))
            .collect()
    }

    /// The clue after this one. The first follows the last.
    pub fn next_clue(&self, id: ClueId) -> Option<ClueId> {
        let mut ids = self.clue_ids();
        ids.clone().find(|&other| other > id).or_else(|| ids.next())
    }

    /// The clue before this one. The last comes before the first.
    pub fn previous_clue(&self, id: ClueId) -> Option<ClueId> {
        let mut ids = self.clue_ids();
        ids.clone()
            .rfind(|&other| other < id)
            .or_else(|| ids.next_back())
    }
}
