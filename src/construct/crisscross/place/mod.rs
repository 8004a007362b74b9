//! Places words in a criss-cross, so that every run of letters is one of the words.
//!
//! The words are first divided into groups that share no letter, since words of different groups
//! can't cross. `search` joins as much of a group as it can into one connected piece, and the words
//! left over are grouped and searched again. `pack` then arranges the pieces so that none touch.

mod geometry;
mod grid;
mod pack;
mod placer;
mod removal;
mod search;

use rustc_hash::FxHashMap;

pub(super) use crate::construct::starters::LetterId;
pub(super) use geometry::Spot;

use crate::construct::search::random::Random;
use crate::construct::search::settings::Deadline;
use crate::error::Result;
use crate::limits::{GRID_SIDE, too_many_words};
use crate::puzzle::Direction;
use geometry::GridPiece;

/// An amount of searching, in steps that don't depend on the machine.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort(u64);

impl Effort {
    /// This takes a little under a second on one core.
    pub const FULL: Self = Self(60_000_000);

    /// Divides the effort by 8, `times` times.
    pub fn reduced(self, times: u32) -> Self {
        Self(self.0.checked_shr(3 * times).unwrap_or(0))
    }

    /// The share for `part` of `whole` words. Few words have few arrangements, and need less.
    fn share(self, part: usize, whole: usize) -> Self {
        const WORDS_FOR_ALL: u64 = 16;
        let few = (part as u64).min(WORDS_FOR_ALL);
        Self(self.0 * part as u64 / whole as u64 * few.pow(3) / WORDS_FOR_ALL.pow(3))
    }
}

#[derive(Debug, Clone)]
pub(super) struct PlacementRequest {
    /// The ideal ratio of the grid's width to its height.
    pub shape: f64,
    /// Columns past these would make the squares too small, and are avoided at some cost.
    pub most_cols: i32,
    pub effort: Effort,
    pub deadline: Deadline,
    pub threads: usize,
}

#[derive(Debug)]
pub(super) struct Placement {
    pub rows: usize,
    pub cols: usize,
    /// The spot of each word.
    pub spots: Vec<Spot>,
    pub pieces: usize,
    /// The words outside the largest piece, in order.
    pub unconnected: Vec<usize>,
}

pub(super) fn place(
    words: &[Vec<LetterId>],
    request: &PlacementRequest,
    random: &mut Random,
) -> Result<Placement> {
    let mut pieces = Vec::new();
    let mut pending = vec![((0..words.len()).collect::<Vec<_>>(), request.effort)];
    while let Some((waiting, effort)) = pending.pop() {
        for group in groups(words, &waiting) {
            let effort = effort.share(group.len(), waiting.len());
            let (piece, rest) = best_piece(
                words,
                &group,
                &PlacementRequest {
                    effort,
                    ..request.clone()
                },
                random,
            );
            pieces.push(piece);
            pending.push((rest, effort.reduced(1)));
        }
        if pieces.iter().map(pack::least_area).sum::<usize>() > (GRID_SIDE + 1).pow(2) {
            return Err(too_many_words());
        }
    }
    let size = |piece: &GridPiece| (piece.0.len(), pack::least_area(piece));
    pieces.sort_by_cached_key(|piece| std::cmp::Reverse(size(piece)));
    let mut unconnected: Vec<usize> = pieces
        .iter()
        .skip(1)
        .flat_map(|piece| &piece.0)
        .map(|placed| placed.word)
        .collect();
    unconnected.sort_unstable();

    let mut all = pack::pack(&pieces, request, random).ok_or_else(too_many_words)?;
    all.0.sort_by_key(|placed| placed.word);
    let bounds = all.bounds();
    Ok(Placement {
        rows: bounds.rows() as usize,
        cols: bounds.cols() as usize,
        spots: all
            .0
            .iter()
            .map(|placed| placed.spot.moved(-bounds.top, -bounds.left))
            .collect(),
        pieces: pieces.len(),
        unconnected,
    })
}

/// Finds the best piece for a group of words, and returns it with the words that it leaves out.
fn best_piece(
    words: &[Vec<LetterId>],
    group: &[usize],
    request: &PlacementRequest,
    random: &mut Random,
) -> (GridPiece, Vec<usize>) {
    let letters: Vec<&[LetterId]> = group.iter().map(|&word| &*words[word]).collect();
    let spots = match group {
        [_] => vec![Some(Spot {
            row: 0,
            col: 0,
            direction: Direction::Across,
        })],
        _ => search::best_arrangement(&letters, request, random),
    };
    let (mut piece, mut rest) = (GridPiece(Vec::new()), Vec::new());
    for (&word, spot) in group.iter().zip(spots) {
        match spot {
            Some(spot) => piece.0.push(geometry::PlacedWord {
                word,
                length: words[word].len(),
                spot,
            }),
            None => rest.push(word),
        }
    }
    (piece, rest)
}

/// Divides words into groups that have no letter in common.
fn groups(words: &[Vec<LetterId>], chosen: &[usize]) -> Vec<Vec<usize>> {
    let mut having: FxHashMap<LetterId, Vec<usize>> = FxHashMap::default();
    for &word in chosen {
        words[word]
            .iter()
            .for_each(|&letter| having.entry(letter).or_default().push(word));
    }
    let mut seen = vec![false; words.len()];
    let mut groups = Vec::new();
    for &first in chosen {
        let (mut group, mut pending) = (Vec::new(), vec![first]);
        while let Some(word) = pending.pop() {
            if !std::mem::replace(&mut seen[word], true) {
                group.push(word);
                pending.extend(
                    words[word]
                        .iter()
                        .filter_map(|letter| having.remove(letter))
                        .flatten(),
                );
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
