//! Gathering spellings into a list, and counting those that can't go in a grid.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::alphabet::{grid_form, is_dropped, is_letter};
use super::by_length::{Record, Text, WINDOW, copy_letters, latin_letter, window};
use super::{Alphabet, LengthGroup, Letter, WordList};
use crate::error::counted;
use crate::limits::GRID_SIDE;
use crate::puzzle::squares_of;

/// The entries that were left out, by reason.
#[derive(Debug, Clone, Default)]
pub(super) struct Skipped {
    possessives: usize,
    duplicates: usize,
    one_letter: usize,
    too_long: usize,
    not_words: usize,
    pub bad_scores: usize,
}

impl Skipped {
    /// `skipped 2 possessives, 1 duplicate`, if anything was.
    pub fn describe(&self) -> Option<String> {
        let reasons = [
            (self.possessives, "possessive", ""),
            (self.duplicates, "duplicate", ""),
            (self.one_letter, "one-letter word", ""),
            (self.too_long, "word", " too long for any grid"),
            (self.not_words, "word", " with digits or symbols"),
            (self.bad_scores, "line", " whose score is not a number"),
        ];
        let parts: Vec<String> = (reasons.iter().filter(|reason| reason.0 > 0))
            .map(|&(count, noun, rest)| counted(count, noun) + rest)
            .collect();
        (!parts.is_empty()).then(|| format!("skipped {}", parts.join(", ")))
    }
}

/// The words of one length, in the order in which they came.
#[derive(Default)]
struct Collected {
    records: Vec<Record>,
    /// The letters of the words up to the last one that was not plain.
    letters: Vec<Letter>,
    /// The bits that tell letters apart in the window of a plain word, whatever their case.
    letter_bits: u128,
    /// The start of the last plain word, as a number.
    last: u128,
    /// Most lists are in order, and noting that here spares a second pass to find it out.
    may_be_out_of_order: bool,
}

impl Collected {
    fn new(length: usize) -> Self {
        Self {
            letter_bits: window(&[0x1f; WINDOW][..length.min(WINDOW)]),
            ..Self::default()
        }
    }

    fn copy_plain_letters(&mut self, text: &str, length: usize) {
        let plain = &self.records[self.letters.len() / length.max(1)..];
        copy_letters(text, plain, length, &mut self.letters);
    }
}

pub(super) struct Collector<'a> {
    /// The text in which the plain words lie.
    text: &'a str,
    alphabet: Alphabet,
    by_length: Vec<Collected>,
    spelling_bytes: FxHashMap<u32, u32>,
    pub skipped: Skipped,
    letters: Vec<Letter>,
}

impl<'a> Collector<'a> {
    /// `text` is needed only for `add_plain`.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            alphabet: Alphabet::latin(),
            by_length: (0..=GRID_SIDE).map(Collected::new).collect(),
            spelling_bytes: FxHashMap::default(),
            skipped: Skipped::default(),
            letters: Vec::new(),
        }
    }

    /// Adds the `length` bytes of the text at `start`: ASCII letters that fit a grid.
    #[inline]
    pub fn add_plain(&mut self, start: usize, length: usize, score: i32) {
        let group = &mut self.by_length[length];
        let word = (window(&self.text.as_bytes()[start..]) & group.letter_bits).swap_bytes();
        if word <= group.last && !group.may_be_out_of_order {
            // Long words may differ only past the window.
            let letters = |start| self.text[start..][..length].bytes().map(latin_letter);
            let last = group.records.last().map(|last| last.start as usize);
            group.may_be_out_of_order = last.is_some_and(|last| letters(last).ge(letters(start)));
        }
        group.last = word;
        group.records.push(record(start, score));
    }

    /// Adds any spelling, found at `start`, or counts why not.
    pub fn add(&mut self, spelling: &str, start: usize, score: i32) {
        let count = if is_possessive(spelling) {
            &mut self.skipped.possessives
        } else if self.read_letters(spelling).is_none() {
            &mut self.skipped.not_words
        } else {
            match self.letters.len() {
                0 => return,
                1 => &mut self.skipped.one_letter,
                length @ 2..=GRID_SIDE => {
                    let group = &mut self.by_length[length];
                    group.copy_plain_letters(self.text, length);
                    group.letters.extend_from_slice(&self.letters);
                    group.records.push(record(start, score));
                    if spelling.len() != length {
                        (self.spelling_bytes).insert(start as u32, spelling.len() as u32);
                    }
                    group.may_be_out_of_order = true;
                    return;
                }
                _ => &mut self.skipped.too_long,
            }
        };
        *count += 1;
    }

    fn read_letters(&mut self, spelling: &str) -> Option<()> {
        self.letters.clear();
        if spelling.is_ascii() {
            let kept = spelling.bytes().filter(|&byte| !is_dropped(byte.into()));
            for byte in kept.take(GRID_SIDE + 1) {
                let letter = byte.is_ascii_alphabetic().then(|| latin_letter(byte))?;
                self.letters.push(letter);
            }
            return Some(());
        }
        for text in squares_of(&grid_form(spelling)).take(GRID_SIDE + 1) {
            let letter = is_letter(text).then(|| self.alphabet.add(text))??;
            self.letters.push(letter);
        }
        Some(())
    }

    /// The list, whose spellings lie in `text`.
    pub fn finish(mut self, text: Text) -> WordList {
        let has_words = self.by_length.iter().any(|group| !group.records.is_empty());
        let renumbers = has_words && self.alphabet.len() > Alphabet::latin().len();
        for (length, group) in self.by_length.iter_mut().enumerate() {
            if renumbers || !group.letters.is_empty() {
                group.copy_plain_letters(self.text, length);
            }
        }
        if renumbers {
            self.renumber_letters();
        }
        let mut by_length = Vec::new();
        for (length, words) in self.by_length.into_iter().enumerate() {
            let mut group = LengthGroup::new(length, &text, words.records, words.letters);
            if renumbers || words.may_be_out_of_order {
                let before = group.len();
                group.sort(self.alphabet.len());
                self.skipped.duplicates += before - group.len();
            }
            by_length.push(Arc::new(group));
        }
        WordList {
            text,
            spelling_bytes: Arc::new(self.spelling_bytes),
            alphabet: self.alphabet,
            by_length,
            skipped: self.skipped,
            reading: Arc::default(),
            doubts: Vec::new(),
            origin: Default::default(),
        }
    }

    /// Keeps the letters in use, commonest first, so that the order of the lines doesn't matter.
    fn renumber_letters(&mut self) {
        let mut uses = vec![0usize; self.alphabet.len()];
        for &letter in self.by_length.iter().flat_map(|group| &group.letters) {
            uses[usize::from(letter)] += 1;
        }
        let old = std::mem::take(&mut self.alphabet);
        let mut order: Vec<usize> = (0..old.len()).filter(|&at| uses[at] > 0).collect();
        order.sort_by_key(|&at| (Reverse(uses[at]), old.text(at as Letter)));
        let mut renumbered = vec![0; old.len()];
        for at in order {
            renumbered[at] = self.alphabet.add(old.text(at as Letter)).unwrap_or(0);
        }
        for letter in self
            .by_length
            .iter_mut()
            .flat_map(|group| &mut group.letters)
        {
            *letter = renumbered[usize::from(*letter)];
        }
    }
}

fn record(start: usize, score: i32) -> Record {
    Record {
        start: start as u32,
        score,
    }
}

/// `Aaron's` or `dogs'`, but not a phrase such as `Aaron's rod`.
fn is_possessive(spelling: &str) -> bool {
    let mut last = spelling.chars().rev();
    let ending = (last.next(), last.next());
    matches!(
        ending,
        (Some('s' | 'S'), Some('\'' | '’' | 'ʼ')) | (Some('\'' | '’' | 'ʼ'), Some('s' | 'S'))
    )
}
