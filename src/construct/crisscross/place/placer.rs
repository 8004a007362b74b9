//! The moves of the search: removing words, and greedily inserting each at its best spot.
//!
//! After every move the words in the grid form one connected piece. Scores and costs are measured
//! in crossings.

use std::cmp::Reverse;

use super::geometry::{Bounds, Spot};
use super::grid::PlacementGrid;
use super::{LetterId, PlacementRequest, removal};
use crate::construct::search::random::Random;
use crate::puzzle::Direction;

/// One crossing is worth as many squares of area as this many average words have letters.
const WORDS_PER_CROSSING: f64 = 3.5;
/// The cost, in crossings, of each word by which one list of clues is longer than the other.
const IMBALANCE_COST: f64 = 0.1;
/// The cost of each column too many for the page.
const EXTRA_COLUMN_COST: f64 = 2.0;
/// The largest random addition to a spot's score.
const NOISE: f64 = 0.3;
/// How many of the words that are still left out are tried again in one move.
const MOST_RETRIED: usize = 8;
/// The steps that a move costs for each word of the list, apart from those for trying spots.
const STEPS_PER_WORD: u64 = 8;

/// A snapshot of the grid. Words that are left out have no spot.
#[derive(Debug, Clone)]
pub struct Arrangement {
    pub spots: Vec<Option<Spot>>,
    pub placed: usize,
    /// Its crossings, less the costs of its area and of unequal numbers of across and down words.
    pub score: f64,
}

impl Arrangement {
    pub fn beats(&self, other: &Self) -> bool {
        (self.placed, self.score) > (other.placed, other.score)
    }
}

pub struct Placer<'a> {
    pub grid: PlacementGrid<'a>,
    pub random: Random,
    pub steps: u64,
    words: &'a [&'a [LetterId]],
    /// For each letter, every word that has it and where.
    occurrences: Vec<Vec<(u16, u16)>>,
    shape: f64,
    most_cols: i32,
    /// What one square of area costs, in crossings.
    area_cost: f64,
}

impl<'a> Placer<'a> {
    pub fn new(words: &'a [&'a [LetterId]], request: &PlacementRequest, random: Random) -> Self {
        let letters = || words.iter().copied().flatten();
        let mut occurrences =
            vec![Vec::new(); letters().max().map_or(0, |&last| usize::from(last) + 1)];
        for (word, letters) in (0..).zip(words) {
            for (index, &letter) in (0..).zip(*letters) {
                occurrences[usize::from(letter)].push((word, index));
            }
        }
        let area_cost = words.len() as f64 / (WORDS_PER_CROSSING * letters().count() as f64);
        Self {
            grid: PlacementGrid::new(words),
            random,
            steps: 0,
            words,
            occurrences,
            shape: request.shape,
            most_cols: request.most_cols,
            area_cost,
        }
    }

    pub fn arrangement(&self) -> Arrangement {
        let cost = self.grid.bounds().map_or(0.0, |bounds| self.cost(bounds));
        let spots = self.grid.spots().to_vec();
        let placed = spots.iter().flatten().count();
        let down = spots
            .iter()
            .flatten()
            .filter(|spot| spot.direction == Direction::Down);
        let excess = placed.abs_diff(2 * down.count());
        let score = self.grid.crossings() as f64 - cost - IMBALANCE_COST * excess as f64;
        Arrangement {
            spots,
            placed,
            score,
        }
    }

    /// What a grid of this extent costs, in crossings.
    fn cost(&self, bounds: Bounds) -> f64 {
        let excess = (bounds.cols() - self.most_cols).max(0);
        self.area_cost * bounds.effective_area(self.shape) + EXTRA_COLUMN_COST * f64::from(excess)
    }

    /// Inserts all the words that it can into the empty grid, long words first.
    pub fn insert_all(&mut self) {
        let mut all: Vec<usize> = (0..self.words.len()).collect();
        self.random.shuffle(&mut all);
        all.sort_by_key(|&word| Reverse(self.words[word].len()));
        self.insert(all);
    }

    /// Makes one move. It removes a few words and any that this disconnects, and inserts them again
    /// after some of the words that were left out.
    pub fn remove_and_reinsert(&mut self) {
        self.steps += STEPS_PER_WORD * self.words.len() as u64;
        let (placed, mut waiting): (Vec<usize>, Vec<usize>) =
            (0..self.words.len()).partition(|&word| self.grid.spots()[word].is_some());
        let mut removed = removal::choose(&self.grid, placed, &mut self.random);
        removed.iter().for_each(|&word| self.grid.remove(word));
        for word in self.grid.disconnected_words() {
            self.grid.remove(word);
            removed.push(word);
        }
        self.random.shuffle(&mut removed);
        if self.random.below(2) == 0 {
            removed.sort_by_key(|&word| Reverse(self.words[word].len()));
        }
        self.random.shuffle(&mut waiting);
        waiting.truncate(MOST_RETRIED);
        waiting.append(&mut removed);
        self.insert(waiting);
    }

    /// Inserts words in order, and retries those that found no spot until a pass inserts none.
    fn insert(&mut self, mut waiting: Vec<usize>) {
        let mut bounds = self.grid.bounds();
        let mut before = usize::MAX;
        while waiting.len() < before {
            before = waiting.len();
            waiting.retain(|&word| {
                let spot = match bounds {
                    Some(bounds) => self.best_spot(word, bounds),
                    None => Some(
                        self.grid
                            .middle(word, Direction::BOTH[self.random.below(2)]),
                    ),
                };
                let Some(spot) = spot else { return true };
                self.grid.insert(word, spot);
                let own = spot.bounds(self.words[word].len());
                bounds = Some(bounds.map_or(own, |all| all.union(own)));
                false
            });
        }
    }

    /// Finds a word's best spot, by trying each of its letters on each matching letter in the grid.
    fn best_spot(&mut self, word: usize, bounds: Bounds) -> Option<Spot> {
        let letters = self.words[word];
        let mut best = (f64::NEG_INFINITY, None);
        for (index, &letter) in (0..).zip(letters) {
            let occurrences = &self.occurrences[usize::from(letter)];
            self.steps += 4 + occurrences.len() as u64;
            for &(other, shared) in occurrences {
                let other = self.grid.spots()[usize::from(other)];
                let Some(other) = other.filter(|&other| self.grid.is_open(other, shared.into()))
                else {
                    continue;
                };
                let spot = other.crossed(shared.into(), index);
                let Some(crossings) = self.grid.crossings_at(word, spot) else {
                    continue;
                };
                let cost = self.cost(bounds.union(spot.bounds(letters.len())));
                let score = crossings as f64 - cost + NOISE * self.random.unit();
                if score > best.0 {
                    best = (score, Some(spot));
                }
            }
        }
        best.1
    }
}
