//! The words of one length.

use std::cmp::{Ordering, Reverse};
use std::sync::{Arc, OnceLock};

use super::{Index, Letter};

/// What a list knows of a word besides its letters.
#[derive(Debug, Clone, Copy)]
pub(super) struct Record {
    /// Where its spelling starts in the list's text.
    pub start: u32,
    pub score: i32,
}

/// The words of one length, numbered from 0 in the order of their letters.
#[derive(Debug, Clone)]
pub(crate) struct LengthGroup {
    length: usize,
    /// Every word, end to end.
    pub(super) letters: Vec<Letter>,
    pub(super) records: Vec<Record>,
    pub(super) index: OnceLock<Arc<Index>>,
}

impl LengthGroup {
    pub(super) const fn new(length: usize) -> Self {
        Self {
            length,
            letters: Vec::new(),
            records: Vec::new(),
            index: OnceLock::new(),
        }
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn word_length(&self) -> usize {
        self.length
    }

    pub fn letters(&self, id: usize) -> &[Letter] {
        &self.letters[id * self.length..][..self.length]
    }

    pub fn score(&self, id: usize) -> i32 {
        self.records[id].score
    }

    pub fn find(&self, letters: &[Letter]) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.letters(middle).cmp(letters) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// A group of these words, in this order.
    pub(super) fn select(&self, ids: impl Iterator<Item = usize>) -> Self {
        let mut group = Self::new(self.length);
        for id in ids {
            group.letters.extend_from_slice(self.letters(id));
            group.records.push(self.records[id]);
        }
        group
    }

    /// Puts the words in order. Of duplicates it keeps the highest score, and then the first.
    pub(super) fn sort(&mut self, alphabet_size: usize) {
        if (1..self.len()).all(|id| self.letters(id - 1) < self.letters(id)) {
            return;
        }
        // Comparing the first letters as one number settles nearly every pair.
        let bits = usize::BITS - alphabet_size.leading_zeros();
        let prefix = |id: usize| {
            let first = self.letters(id).iter().take((u64::BITS / bits) as usize);
            first.fold(0, |key, &letter| key << bits | u64::from(letter))
        };
        let mut order: Vec<(u64, usize)> = (0..self.len()).map(|id| (prefix(id), id)).collect();
        order.sort_unstable_by_key(|&(prefix, _)| prefix);
        for ties in order.chunk_by_mut(|a, b| a.0 == b.0) {
            ties.sort_unstable_by_key(|&(_, id)| (self.letters(id), Reverse(self.score(id)), id));
        }
        order.dedup_by(|a, b| a.0 == b.0 && self.letters(a.1) == self.letters(b.1));
        *self = self.select(order.into_iter().map(|(_, id)| id));
    }
}
