//! The grid in which words are inserted and removed, and the rule for where a word may go.

use super::LetterId;
use super::geometry::{Bounds, Spot};
use crate::limits::GRID_SIDE;
use crate::puzzle::Direction;

const SIDE: i32 = GRID_SIDE as i32;
/// The grid has a border of empty squares, so that every square in use has four neighbours.
const STRIDE: usize = GRID_SIDE + 2;
const EMPTY: LetterId = LetterId::MAX;
const NO_WORD: u16 = u16::MAX;

pub struct PlacementGrid<'a> {
    words: &'a [&'a [LetterId]],
    letters: Vec<LetterId>,
    /// For each square, the word that runs across it and the word that runs down it.
    words_at: Vec<[u16; 2]>,
    spots: Vec<Option<Spot>>,
    /// For each word, the words that it crosses.
    neighbours: Vec<Vec<u16>>,
    crossings: usize,
}

impl<'a> PlacementGrid<'a> {
    pub fn new(words: &'a [&'a [LetterId]]) -> Self {
        Self {
            words,
            letters: vec![EMPTY; STRIDE * STRIDE],
            words_at: vec![[NO_WORD; 2]; STRIDE * STRIDE],
            spots: vec![None; words.len()],
            neighbours: vec![Vec::new(); words.len()],
            crossings: 0,
        }
    }

    pub fn spots(&self) -> &[Option<Spot>] {
        &self.spots
    }

    pub fn crossings(&self) -> usize {
        self.crossings
    }

    pub fn neighbours(&self, word: usize) -> impl Iterator<Item = usize> {
        self.neighbours[word].iter().map(|&other| other.into())
    }

    /// The squares that a word covers, if it is in the grid.
    pub fn bounds_of(&self, word: usize) -> Option<Bounds> {
        Some(self.spots[word]?.bounds(self.words[word].len()))
    }

    pub fn bounds(&self) -> Option<Bounds> {
        let each = (0..self.words.len()).filter_map(|word| self.bounds_of(word));
        each.reduce(Bounds::union)
    }

    /// The spot that puts a word in the middle of the grid.
    pub fn middle(&self, word: usize, direction: Direction) -> Spot {
        let (row, col) = (SIDE / 2, (SIDE - self.words[word].len() as i32) / 2);
        let across = Spot {
            row,
            col,
            direction: Direction::Across,
        };
        match direction {
            Direction::Across => across,
            Direction::Down => across.transposed(),
        }
    }

    /// How many words this one would cross at `spot`, or `None` if it can't go there. It must stay
    /// inside the grid, match each letter that it crosses and touch no other letter.
    pub fn crossings_at(&self, word: usize, spot: Spot) -> Option<usize> {
        let letters = self.words[word];
        let Bounds { bottom, right, .. } = spot.bounds(letters.len());
        if spot.row.min(spot.col) < 0 || bottom.max(right) >= SIDE {
            return None;
        }
        let (mut at, step, aside) = start_and_strides(spot);
        let is_empty = |at: usize| self.letters[at] == EMPTY;
        if !is_empty(at - step) || !is_empty(at + letters.len() * step) {
            return None;
        }
        let mut crossings = 0;
        for &letter in letters {
            if self.letters[at] == letter && self.words_at[at][spot.direction as usize] == NO_WORD {
                crossings += 1;
            } else if !(is_empty(at) & is_empty(at - aside) & is_empty(at + aside)) {
                return None;
            }
            at += step;
        }
        Some(crossings)
    }

    /// Whether the squares on both sides of a word's letter are free for another to cross it.
    pub fn is_open(&self, spot: Spot, index: usize) -> bool {
        let (start, step, aside) = start_and_strides(spot);
        let at = start + index * step;
        (self.letters[at - aside] == EMPTY) & (self.letters[at + aside] == EMPTY)
    }

    pub fn insert(&mut self, word: usize, spot: Spot) {
        let (start, step, _) = start_and_strides(spot);
        let way = spot.direction as usize;
        for (index, &letter) in self.words[word].iter().enumerate() {
            let at = start + index * step;
            self.letters[at] = letter;
            self.words_at[at][way] = word as u16;
            let other = self.words_at[at][1 - way];
            if other != NO_WORD {
                self.crossings += 1;
                self.neighbours[word].push(other);
                self.neighbours[usize::from(other)].push(word as u16);
            }
        }
        self.spots[word] = Some(spot);
    }

    /// Removes a word, if it is in the grid.
    pub fn remove(&mut self, word: usize) {
        let Some(spot) = self.spots[word].take() else {
            return;
        };
        let (start, step, _) = start_and_strides(spot);
        let way = spot.direction as usize;
        for at in (0..self.words[word].len()).map(|index| start + index * step) {
            self.words_at[at][way] = NO_WORD;
            match self.words_at[at][1 - way] {
                NO_WORD => self.letters[at] = EMPTY,
                other => self.neighbours[usize::from(other)].retain(|&n| usize::from(n) != word),
            }
        }
        self.crossings -= self.neighbours[word].len();
        self.neighbours[word].clear();
    }

    /// The words that no chain of crossings joins to the largest piece.
    pub fn disconnected_words(&self) -> Vec<usize> {
        let mut seen: Vec<bool> = self.spots.iter().map(Option::is_none).collect();
        let mut order = Vec::with_capacity(seen.len());
        let mut largest = 0..0;
        for first in 0..seen.len() {
            let (start, mut next) = (order.len(), order.len());
            let mut is_new = |&word: &usize| !std::mem::replace(&mut seen[word], true);
            order.extend(Some(first).filter(&mut is_new));
            while let Some(&word) = order.get(next) {
                order.extend(self.neighbours(word).filter(&mut is_new));
                next += 1;
            }
            if next - start > largest.len() {
                largest = start..next;
            }
        }
        order.drain(largest);
        order
    }

    /// Puts every word back where `spots` has it.
    pub fn restore(&mut self, spots: &[Option<Spot>]) {
        for (word, &spot) in spots.iter().enumerate() {
            if self.spots[word] != spot {
                self.remove(word);
            }
        }
        for (word, &spot) in spots.iter().enumerate() {
            if let (None, Some(spot)) = (self.spots[word], spot) {
                self.insert(word, spot);
            }
        }
    }
}

/// The index of a spot's first square, and the strides along the word and across it.
fn start_and_strides(spot: Spot) -> (usize, usize, usize) {
    let start = (spot.row as usize + 1) * STRIDE + spot.col as usize + 1;
    match spot.direction {
        Direction::Across => (start, 1, STRIDE),
        Direction::Down => (start, STRIDE, 1),
    }
}
