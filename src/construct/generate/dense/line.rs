//! One row or column of a window, and how promising each way of continuing it is.
//!
//! The promise of a half-made line is the total weight of all the ways to finish it with words
//! and blocks. It heeds the edge, the pinned cells and the letters beyond the window exactly, and
//! the crossing lines only through each letter's welcome.

use super::board::{Cell, Stretch};
use super::lexicon::{Branch, FilterId, Lexicon, NodeId, ROOT, WordId};
use crate::words::Letter;

/// One way to fill the next cell of a line.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: Cell,
    pub node: NodeId,
    /// The factor by which it changes the promise of the line.
    pub gain: f32,
}

/// A place for a word of one length.
#[derive(Clone, Copy, Default)]
struct Span {
    /// The promise of the line after it, in the units of its length group. 0 if no word may end there.
    worth: f64,
    filter: Option<FilterId>,
}

pub(super) struct Line {
    /// The letters before the window.
    pub start: NodeId,
    lead: usize,
    after: Vec<Letter>,
    /// By first place and length.
    spans: Vec<Vec<Span>>,
}

impl Line {
    /// `block` is what a block weighs in each of its two lines.
    pub fn new(stretch: &Stretch, block: f64, lexicon: &mut Lexicon) -> Option<Self> {
        let lead = stretch.before.len();
        // The trie already heeds the letters before the window, so they count as free.
        let fixed: Vec<Option<Cell>> = std::iter::repeat_n(None, lead)
            .chain((stretch.inside.iter()).map(|&(cell, pinned)| pinned.then_some(cell)))
            .chain(stretch.after.iter().map(|&letter| Some(Some(letter))))
            .collect();
        let letters: Vec<Option<Letter>> = fixed.iter().map(|cell| cell.flatten()).collect();
        let length = fixed.len();
        let mut line = Self {
            start: lexicon.descend(ROOT, &stretch.before)?,
            lead,
            after: stretch.after.clone(),
            spans: vec![Vec::new(); length + 1],
        };
        // The promise of the line from each place on, given a block there.
        let mut from_block = vec![0.0; length + 1];
        from_block[length] = 1.0;
        let may_start = |&first: &usize| first == 0 || first > lead && letters[first - 1].is_none();
        for first in (0..=length).rev().filter(may_start) {
            let open = fixed[first..]
                .iter()
                .take_while(|&&cell| cell != Some(None));
            let room = open.take(lexicon.longest()).count();
            let span = |end: usize| {
                let pattern = &letters[first..end];
                let worth = from_block[end] * lexicon.scale(pattern.len());
                let is_bound = worth > 0.0 && pattern.iter().any(Option::is_some);
                let filter = is_bound.then(|| lexicon.filter(pattern));
                Span { worth, filter }
            };
            line.spans[first] = (first..=first + room).map(span).collect();
            if first > 0 {
                let promise = line.promise(first, lexicon.branches(ROOT), lexicon);
                from_block[first - 1] = block * promise;
            }
        }
        Some(line)
    }

    /// The promise of the line when the word that starts at `first` is one of `branches`.
    fn promise(&self, first: usize, branches: &[Branch], lexicon: &Lexicon) -> f64 {
        let spans = &self.spans[first];
        let worth = |branch: &Branch| {
            let span = spans.get(branch.length as usize)?;
            let weight = match span.filter {
                Some(filter) => lexicon.filtered_weight(branch, filter),
                None => branch.weight,
            };
            Some(span.worth * weight as i64 as f64)
        };
        branches.iter().map_while(worth).sum()
    }

    /// Appends the moves from `node` at a place in the window: any block, then letters in order.
    pub fn moves(&self, place: usize, node: NodeId, lexicon: &mut Lexicon, out: &mut Vec<Move>) {
        let children = lexicon.children(node);
        let (depth, branches) = (lexicon.depth(node), lexicon.branches(node));
        let first = self.lead + place - depth;
        let whole = self.promise(first, branches, lexicon);
        let mut offer = |cell, node, promise: f64, welcome: f64| {
            if promise > 0.0 && whole > 0.0 {
                let gain = (promise / (whole * welcome)) as f32;
                out.push(Move { cell, node, gain });
            }
        };
        if branches[0].length as usize == depth {
            let promise = self.promise(first, &branches[..1], lexicon);
            offer(None, ROOT, promise, 1.0);
        }
        for child in children {
            let letter = lexicon.letter(child);
            let promise = self.promise(first, lexicon.branches(child), lexicon);
            offer(Some(letter), child, promise, lexicon.welcome(letter));
        }
    }

    /// The word that the line ends with, given its node on leaving the window.
    pub fn last_word(&self, node: NodeId, lexicon: &mut Lexicon) -> Option<WordId> {
        let end = lexicon.descend(node, &self.after)?;
        lexicon.word(end)
    }
}
