//! The beam search's heuristic, for one row or column of a window.
//!
//! The *completion weight* of a partly filled line is the total weight of all the ways to finish it
//! with words and blocks. Dynamic programming computes it from the end of the line backwards. It
//! accounts for the grid's edge, the pinned cells and the letters beyond the window. Crossing lines
//! are only approximated, by each letter's crossing weight.

use super::grid::{Cell, LineSegment};
use super::trie::{FilterId, NodeId, ROOT, Trie, WordId, WordRange};
use crate::words::Letter;

/// One way to fill the next cell of a line.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: Cell,
    pub node: NodeId,
    /// The factor by which it changes the line's completion weight. A letter's crossing weight is
    /// divided out, since the real crossing line now replaces that estimate.
    pub factor: f32,
}

/// A possible position for a word: a start and a length.
#[derive(Clone, Copy, Default)]
struct Span {
    /// The completion weight of the line after the word, times the trie's scale for its length. It
    /// is 0 if no word may end there.
    rest_weight: f64,
    /// The words that match the span's fixed letters, if it has any.
    filter: Option<FilterId>,
}

pub(super) struct Line {
    /// The trie node for the letters before the window.
    pub start: NodeId,
    prefix_length: usize,
    after: Vec<Letter>,
    /// Indexed by start and then by length.
    spans: Vec<Vec<Span>>,
}

impl Line {
    /// `block_weight` is the square root of a block's weight, since every block is in two lines.
    pub fn new(segment: &LineSegment, block_weight: f64, trie: &mut Trie) -> Option<Self> {
        let prefix_length = segment.before.len();
        // The start node accounts for the letters before the window, so they count as free here.
        let fixed: Vec<Option<Cell>> = std::iter::repeat_n(None, prefix_length)
            .chain((segment.inside.iter()).map(|&(cell, pinned)| pinned.then_some(cell)))
            .chain(segment.after.iter().map(|&letter| Some(Some(letter))))
            .collect();
        let letters: Vec<Option<Letter>> = fixed.iter().map(|cell| cell.flatten()).collect();
        let length = fixed.len();
        let mut line = Self {
            start: trie.descend(ROOT, &segment.before)?,
            prefix_length,
            after: segment.after.clone(),
            spans: vec![Vec::new(); length + 1],
        };
        // The completion weight from each position onwards, given a block at that position.
        let mut from_block = vec![0.0; length + 1];
        from_block[length] = 1.0;
        let may_start =
            |&first: &usize| first == 0 || first > prefix_length && letters[first - 1].is_none();
        for first in (0..=length).rev().filter(may_start) {
            let open = fixed[first..]
                .iter()
                .take_while(|&&cell| cell != Some(None));
            let room = open.take(trie.longest()).count();
            let span = |end: usize| {
                let pattern = &letters[first..end];
                let rest_weight = from_block[end] * trie.scale(pattern.len());
                let is_bound = rest_weight > 0.0 && pattern.iter().any(Option::is_some);
                let filter = is_bound.then(|| trie.filter(pattern));
                Span {
                    rest_weight,
                    filter,
                }
            };
            line.spans[first] = (first..=first + room).map(span).collect();
            if first > 0 {
                let weight = line.completion_weight(first, trie.ranges(ROOT), trie);
                from_block[first - 1] = block_weight * weight;
            }
        }
        Some(line)
    }

    /// The completion weight, given that the word which starts at `first` is in one of `ranges`.
    fn completion_weight(&self, first: usize, ranges: &[WordRange], trie: &Trie) -> f64 {
        let spans = &self.spans[first];
        let weight_of = |range: &WordRange| {
            let span = spans.get(range.length as usize)?;
            let weight = match span.filter {
                Some(filter) => trie.filtered_weight(range, filter),
                None => range.weight,
            };
            Some(span.rest_weight * weight as i64 as f64)
        };
        ranges.iter().map_while(weight_of).sum()
    }

    /// Appends the moves from `node` at a position in the window: a block if one is allowed, and
    /// then the letters in order.
    pub fn moves(&self, place: usize, node: NodeId, trie: &mut Trie, out: &mut Vec<Move>) {
        let children = trie.children(node);
        let (depth, ranges) = (trie.depth(node), trie.ranges(node));
        let first = self.prefix_length + place - depth;
        let whole = self.completion_weight(first, ranges, trie);
        let mut offer = |cell, node, weight: f64, crossing_weight: f64| {
            if weight > 0.0 && whole > 0.0 {
                let factor = (weight / (whole * crossing_weight)) as f32;
                out.push(Move { cell, node, factor });
            }
        };
        if ranges[0].length as usize == depth {
            let weight = self.completion_weight(first, &ranges[..1], trie);
            offer(None, ROOT, weight, 1.0);
        }
        for child in children {
            let letter = trie.letter(child);
            let weight = self.completion_weight(first, trie.ranges(child), trie);
            offer(Some(letter), child, weight, trie.crossing_weight(letter));
        }
    }

    /// The word that the line ends with, given its node on leaving the window.
    pub fn last_word(&self, node: NodeId, trie: &mut Trie) -> Option<WordId> {
        let end = trie.descend(node, &self.after)?;
        trie.word(end)
    }
}
