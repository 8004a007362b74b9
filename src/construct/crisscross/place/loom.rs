//! Laying words at their best spots, on a board that always holds one connected piece.

use std::cmp::Reverse;

use super::board::Board;
use super::geometry::{Bounds, Spot};
use super::{Letter, Request, ruin};
use crate::construct::search::random::Random;
use crate::puzzle::Direction;

/// A crossing is worth as much room as this many words have letters.
const WORDS_OF_ROOM: f64 = 3.5;
/// The cost, in crossings, of each word by which one list of clues is longer than the other.
const LOPSIDED: f64 = 0.1;
/// The cost of each column too many for the page.
const TOO_WIDE: f64 = 2.0;
/// The most that chance adds to a spot's merit, in crossings.
const NOISE: f64 = 0.3;
/// How many of the words that are still left out are tried again in one move.
const MOST_RETRIED: usize = 8;
/// The work that a move does for each word of the list, beside trying spots.
const STEPS_PER_WORD: u64 = 8;

/// The state of a board. Words that are left out have no spot.
#[derive(Debug, Clone)]
pub struct Weave {
    pub spots: Vec<Option<Spot>>,
    pub placed: usize,
    /// Its crossings, less the cost of its room and of uneven lists.
    pub merit: f64,
}

impl Weave {
    pub fn beats(&self, other: &Self) -> bool {
        (self.placed, self.merit) > (other.placed, other.merit)
    }
}

pub struct Loom<'a> {
    pub board: Board<'a>,
    pub random: Random,
    pub steps: u64,
    words: &'a [&'a [Letter]],
    /// For each letter, every word that has it and where.
    uses: Vec<Vec<(u16, u16)>>,
    shape: f64,
    most_cols: i32,
    /// What one square of room costs, in crossings.
    rent: f64,
}

impl<'a> Loom<'a> {
    pub fn new(words: &'a [&'a [Letter]], request: &Request, random: Random) -> Self {
        let letters = || words.iter().copied().flatten();
        let mut uses = vec![Vec::new(); letters().max().map_or(0, |&last| usize::from(last) + 1)];
        for (word, letters) in (0..).zip(words) {
            for (index, &letter) in (0..).zip(*letters) {
                uses[usize::from(letter)].push((word, index));
            }
        }
        let rent = words.len() as f64 / (WORDS_OF_ROOM * letters().count() as f64);
        Self {
            board: Board::new(words),
            random,
            steps: 0,
            words,
            uses,
            shape: request.shape,
            most_cols: request.most_cols,
            rent,
        }
    }

    pub fn weave(&self) -> Weave {
        let cost = self.board.bounds().map_or(0.0, |bounds| self.cost(bounds));
        let spots = self.board.spots().to_vec();
        let placed = spots.iter().flatten().count();
        let down = spots
            .iter()
            .flatten()
            .filter(|spot| spot.direction == Direction::Down);
        let excess = placed.abs_diff(2 * down.count());
        let merit = self.board.crossings() as f64 - cost - LOPSIDED * excess as f64;
        Weave {
            spots,
            placed,
            merit,
        }
    }

    /// What a grid of this extent costs, in crossings.
    fn cost(&self, bounds: Bounds) -> f64 {
        let excess = (bounds.cols() - self.most_cols).max(0);
        self.rent * bounds.room(self.shape) + TOO_WIDE * f64::from(excess)
    }

    /// Fills the empty board, long words first.
    pub fn lay_all(&mut self) {
        let mut all: Vec<usize> = (0..self.words.len()).collect();
        self.random.shuffle(&mut all);
        all.sort_by_key(|&word| Reverse(self.words[word].len()));
        self.lay(all);
    }

    /// Lifts a few words, with any that they alone held on, and lays them again.
    pub fn rework(&mut self) {
        self.steps += STEPS_PER_WORD * self.words.len() as u64;
        let (placed, mut waiting): (Vec<usize>, Vec<usize>) =
            (0..self.words.len()).partition(|&word| self.board.spots()[word].is_some());
        let mut lifted = ruin::choose(&self.board, placed, &mut self.random);
        lifted.iter().for_each(|&word| self.board.lift(word));
        for word in self.board.strays() {
            self.board.lift(word);
            lifted.push(word);
        }
        self.random.shuffle(&mut lifted);
        if self.random.below(2) == 0 {
            lifted.sort_by_key(|&word| Reverse(self.words[word].len()));
        }
        self.random.shuffle(&mut waiting);
        waiting.truncate(MOST_RETRIED);
        waiting.append(&mut lifted);
        self.lay(waiting);
    }

    /// Lays words in order, and returns to those that found no spot while others still do.
    fn lay(&mut self, mut waiting: Vec<usize>) {
        let mut bounds = self.board.bounds();
        let mut before = usize::MAX;
        while waiting.len() < before {
            before = waiting.len();
            waiting.retain(|&word| {
                let spot = match bounds {
                    Some(bounds) => self.best_spot(word, bounds),
                    None => Some(
                        self.board
                            .middle(word, Direction::BOTH[self.random.below(2)]),
                    ),
                };
                let Some(spot) = spot else { return true };
                self.board.lay(word, spot);
                let own = spot.bounds(self.words[word].len());
                bounds = Some(bounds.map_or(own, |all| all.union(own)));
                false
            });
        }
    }

    /// Tries each of the word's letters on each like letter of the board.
    fn best_spot(&mut self, word: usize, bounds: Bounds) -> Option<Spot> {
        let letters = self.words[word];
        let mut best = (f64::NEG_INFINITY, None);
        for (index, &letter) in (0..).zip(letters) {
            let uses = &self.uses[usize::from(letter)];
            self.steps += 4 + uses.len() as u64;
            for &(host, shared) in uses {
                let host = self.board.spots()[usize::from(host)];
                let Some(host) = host.filter(|&host| self.board.is_open(host, shared.into()))
                else {
                    continue;
                };
                let spot = host.crossed(shared.into(), index);
                let Some(crossings) = self.board.crossings_at(word, spot) else {
                    continue;
                };
                let cost = self.cost(bounds.union(spot.bounds(letters.len())));
                let merit = crossings as f64 - cost + NOISE * self.random.unit();
                if merit > best.0 {
                    best = (merit, Some(spot));
                }
            }
        }
        best.1
    }
}
