//! Finding the words that a clue's label names.

use std::collections::{HashMap, HashSet};

use super::{Clue, ClueGroup, Direction, Grid, Position};

/// Twice what the most clues can name with a word each. Linked labels could name far more.
const MOST_LINKED_SQUARES: usize = 8_000_000;

/// The first squares of a grid's words, by what is printed in them.
pub(crate) struct Labels<'a> {
    grid: &'a Grid,
    labelled: HashMap<(&'a str, Direction), Position>,
    /// By their corner marks and given letters.
    marked: HashMap<(&'a str, Direction), Position>,
}

impl<'a> Labels<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let (mut labelled, mut marked) = (HashMap::new(), HashMap::new());
        for (at, square) in grid.iter() {
            for way in Direction::BOTH
                .into_iter()
                .filter(|&way| grid.starts_word(at, way))
            {
                if let Some(label) = square.label() {
                    labelled.entry((label, way)).or_insert(at);
                }
                for mark in square
                    .marks
                    .iter()
                    .map(|(_, mark)| &**mark)
                    .chain(square.given())
                {
                    marked.entry((mark, way)).or_insert(at);
                }
            }
        }
        Self {
            grid,
            labelled,
            marked,
        }
    }

    pub fn start(&self, label: &str, direction: Direction) -> Option<Position> {
        self.labelled.get(&(label, direction)).copied()
    }

    pub fn word(&self, label: &str, direction: Direction) -> Option<Vec<Position>> {
        Some(self.grid.run_from(self.start(label, direction)?, direction))
    }

    /// The word at `label` that runs the `likelier` way, or else the other.
    pub fn either_way(&self, label: &str, likelier: Direction) -> Option<Vec<Position>> {
        self.word(label, likelier)
            .or_else(|| self.word(label, likelier.crossing()))
    }

    /// The words of a clue labelled `7`, `7, 12`, `5/3/1A` or `2-3`. None, unless all are found.
    pub fn words(&self, label: &str, direction: Direction) -> Vec<Vec<Position>> {
        if let Some(word) = self
            .word(label, direction)
            .or_else(|| self.span(label, direction))
        {
            return vec![word];
        }
        let part = |(index, (number, stated)): (usize, (&str, Option<Direction>))| match stated {
            None if index > 0 => self.either_way(number, direction),
            _ => self.word(number, stated.unwrap_or(direction)),
        };
        let words = label_parts(label).enumerate().map(part);
        words.collect::<Option<_>>().unwrap_or_default()
    }

    /// The word of a label such as `2-3`, which names its first and last squares.
    fn span(&self, label: &str, direction: Direction) -> Option<Vec<Position>> {
        let (first, _) = label.split_once(['-', '–'])?;
        let marked = || self.marked.get(&(first, direction)).copied();
        Some(
            self.grid
                .run_from(self.start(first, direction).or_else(marked)?, direction),
        )
    }
}

/// The numbers in a linked label such as `5, 3 & 1ac`, each with any direction that it states.
pub(crate) fn label_parts(label: &str) -> impl Iterator<Item = (&str, Option<Direction>)> {
    label
        .split([',', '/', '&', ';', '+'])
        .map(str::trim)
        .map(|part| {
            let (number, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            match Direction::from_word(rest.trim_matches([' ', '-', '.'])) {
                Some(direction) if !number.is_empty() => (number, Some(direction)),
                _ => (part, None),
            }
        })
}

/// Gives each across or down clue that has no squares the words that its label names.
pub(super) fn link(grid: &Grid, groups: &mut [ClueGroup]) {
    let labels = Labels::of(grid);
    let mut linked = 0;
    for group in groups {
        let Some(direction) = group.direction else {
            add_square_keys(grid, &mut group.clues);
            continue;
        };
        for clue in group.clues.iter_mut().filter(|clue| clue.words.is_empty()) {
            if let Some(label) = clue.label().filter(|_| linked < MOST_LINKED_SQUARES) {
                clue.words = labels.words(label, direction);
                linked += clue.squares().count();
            }
        }
    }
}

/// An acrostic scatters each answer over numbered squares, so its clues must say which.
fn add_square_keys(grid: &Grid, clues: &mut [Clue]) {
    let touch = |a: Position, b: Position| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
    let is_scattered = |clue: &Clue| {
        clue.squares()
            .zip(clue.squares().skip(1))
            .any(|(a, b)| !touch(a, b))
    };
    let labelled = || clues.iter().filter(|clue| clue.label.is_some());
    let mut seen = HashSet::new();
    let is_key = |at: Position| {
        grid[at]
            .label()
            .is_some_and(|label| label.len() <= 4 && seen.insert(label))
    };
    let is_acrostic =
        labelled().any(is_scattered) && labelled().flat_map(Clue::squares).all(is_key);
    for clue in clues {
        let has_keys = is_acrostic && clue.label.is_some() && !clue.words.is_empty();
        let keys = clue.squares().filter_map(|at| grid[at].label());
        clue.keys = has_keys.then(|| keys.collect::<Vec<_>>().join(" "));
    }
}
