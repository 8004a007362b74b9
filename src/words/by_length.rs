//! The words of one length.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};
use std::sync::{Arc, OnceLock};

use super::packed::{self, Packed};
use super::{Index, Letter, digit};

/// The bytes that are read at once. A loop that ended at a different place for each word would be
/// mispredicted for each word.
pub(super) const WINDOW: usize = 16;

pub(super) type Text = Arc<Cow<'static, str>>;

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
    /// Every word, end to end. Until this is set, each is spelt in `text` in ASCII letters alone.
    /// A fill reads them there, since memory for a copy takes longer to get than most searches.
    letters: OnceLock<Vec<Letter>>,
    text: Text,
    pub(super) records: Vec<Record>,
    pub(super) index: OnceLock<Arc<Index>>,
}

impl LengthGroup {
    /// `letters` may be empty if every word is spelt in ASCII letters alone.
    pub(super) fn new(
        length: usize,
        text: &Text,
        records: Vec<Record>,
        letters: Vec<Letter>,
    ) -> Self {
        Self {
            length,
            letters: match letters.is_empty() {
                true => OnceLock::new(),
                false => letters.into(),
            },
            text: Arc::clone(text),
            records,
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

    #[inline]
    pub fn letters(&self, id: usize) -> &[Letter] {
        let all = self.letters.get_or_init(|| {
            let mut all = Vec::with_capacity(self.len() * self.length + WINDOW);
            copy_letters(&self.text, &self.records, self.length, &mut all);
            all
        });
        &all[id * self.length..][..self.length]
    }

    /// Every word's columns from `first` on, as many as can be packed. A letter has
    /// `digits` columns.
    #[inline(always)]
    pub fn packed(&self, first: usize, digits: usize) -> Vec<Packed> {
        let columns = first..self.length * digits;
        if let Some(all) = self.letters.get() {
            let pack = |word: &[Letter]| match digits {
                1 => packed::pack(word[first..].iter().map(|&letter| letter.into())),
                _ => {
                    let symbol = |at: usize| digit(word[at / digits], at % digits);
                    packed::pack(columns.clone().map(symbol))
                }
            };
            return all.chunks_exact(self.length.max(1)).map(pack).collect();
        }
        // The low five bits of an ASCII letter count from 1, in either case.
        let ones = packed::pack(columns.map(|_| 1));
        let mut words = vec![0; self.len()];
        let mut windows = [0; 64];
        for (words, records) in words.chunks_mut(64).zip(self.records.chunks(64)) {
            // Most reads miss the cache. In a loop of their own, many can wait at once.
            for (bytes, record) in windows.iter_mut().zip(records) {
                *bytes = window(&self.text.as_bytes()[record.start as usize + first..]);
            }
            for (word, &bytes) in words.iter_mut().zip(&windows) {
                *word = (packed::pack_bytes(bytes) & (0x1f * ones)) - ones;
            }
        }
        words
    }

    /// One letter of a word, without making the copy that `letters` needs.
    #[inline]
    pub fn letter(&self, id: usize, position: usize) -> Letter {
        match self.letters.get() {
            Some(all) => all[id * self.length + position],
            None => latin_letter(self.text.as_bytes()[self.records[id].start as usize + position]),
        }
    }

    pub fn score(&self, id: usize) -> i32 {
        self.records[id].score
    }

    #[inline(always)]
    pub fn scores(&self) -> impl Iterator<Item = i32> {
        self.records.iter().map(|record| record.score)
    }

    pub fn find(&self, letters: &[Letter]) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            let word = (0..self.length).map(|position| self.letter(middle, position));
            match word.cmp(letters.iter().copied()) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// A group of these words, in this order.
    pub(super) fn select(&self, ids: impl Iterator<Item = usize>) -> Self {
        let (mut records, mut letters) = (Vec::new(), Vec::new());
        let has_letters = self.letters.get().is_some();
        for id in ids {
            records.push(self.records[id]);
            if has_letters {
                letters.extend_from_slice(self.letters(id));
            }
        }
        Self::new(self.length, &self.text, records, letters)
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

/// Appends the letters of words that are spelt in ASCII letters alone.
pub(super) fn copy_letters(text: &str, records: &[Record], length: usize, to: &mut Vec<Letter>) {
    for record in records {
        let end = to.len() + length;
        for first in (0..length).step_by(WINDOW) {
            let bytes = window(&text.as_bytes()[record.start as usize + first..]);
            to.extend_from_slice(&bytes.to_le_bytes().map(latin_letter));
        }
        to.truncate(end);
    }
}

/// The first bytes as a number, the first lowest, with zeros for any that are lacking.
#[inline(always)]
pub(super) fn window(bytes: &[u8]) -> u128 {
    match bytes.first_chunk() {
        Some(&window) => u128::from_le_bytes(window),
        None => (bytes.iter()).rfold(0, |window, &byte| window << 8 | u128::from(byte)),
    }
}

pub(super) fn latin_letter(byte: u8) -> Letter {
    Letter::from((byte | 0x20).wrapping_sub(b'a'))
}
