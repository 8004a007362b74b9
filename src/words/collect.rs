//! Gathering spellings into a list, and counting those that can't go in a grid.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{grid_form, is_dropped, is_letter};
use super::by_length::Record;
use super::{Alphabet, LengthGroup, Letter, WordList};
use crate::error::counted;
use crate::limits::GRID_SIDE;

/// The entries that were left out, by reason.
#[derive(Debug, Clone, Default)]
pub(super) struct Skipped {
    possessives: usize,
    duplicates: usize,
    one_letter: usize,
    too_long: usize,
    not_words: usize,
    pub bad_scores: usize,
    pub clues: usize,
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
            (self.clues, "clue", ""),
        ];
        let parts: Vec<String> = (reasons.iter().filter(|reason| reason.0 > 0))
            .map(|&(count, noun, rest)| counted(count, noun) + rest)
            .collect();
        (!parts.is_empty()).then(|| format!("skipped {}", parts.join(", ")))
    }
}

pub(super) struct Collector {
    alphabet: Alphabet,
    by_length: Vec<LengthGroup>,
    spelling_bytes: FxHashMap<u32, u32>,
    pub skipped: Skipped,
    letters: Vec<Letter>,
    /// For each length, the last word as a number, for as long as every word has followed the one
    /// before it. Most lists are in order, and this spares a second pass to find that out.
    last_in_order: Vec<Option<u128>>,
}

impl Collector {
    pub fn new() -> Self {
        Self {
            alphabet: Alphabet::latin(),
            by_length: (0..=GRID_SIDE).map(LengthGroup::new).collect(),
            spelling_bytes: FxHashMap::default(),
            skipped: Skipped::default(),
            letters: Vec::new(),
            last_in_order: vec![Some(0); GRID_SIDE + 1],
        }
    }

    /// Adds the first `length` bytes of `text`, found at `start`: ASCII letters that fit a grid.
    #[inline]
    pub fn add_plain(&mut self, text: &[u8], length: usize, start: usize, score: i32) {
        let group = &mut self.by_length[length];
        let end = group.letters.len() + length;
        let last = &mut self.last_in_order[length];
        // Copying a fixed amount and cutting it back takes no loop.
        match text.first_chunk::<16>().filter(|_| length <= 16) {
            Some(window) => {
                group.letters.extend_from_slice(&window.map(latin_letter));
                let lower_case = window.map(|byte| byte | 0x20);
                let word = u128::from_be_bytes(lower_case) >> (8 * (16 - length));
                *last = last.filter(|&last| last < word).and(Some(word));
            }
            None => {
                (group.letters).extend(text[..length].iter().copied().map(latin_letter));
                *last = None;
            }
        }
        group.letters.truncate(end);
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
                    group.letters.extend_from_slice(&self.letters);
                    group.records.push(record(start, score));
                    if spelling.len() != length {
                        (self.spelling_bytes).insert(start as u32, spelling.len() as u32);
                    }
                    self.last_in_order[length] = None;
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
        for text in grid_form(spelling).graphemes(true).take(GRID_SIDE + 1) {
            let letter = is_letter(text).then(|| self.alphabet.add(text))??;
            self.letters.push(letter);
        }
        Some(())
    }

    /// The list, whose spellings lie in `text`.
    pub fn finish(mut self, text: Cow<'static, str>) -> WordList {
        let has_words = self.by_length.iter().any(|group| group.len() > 0);
        if has_words && self.alphabet.len() > Alphabet::latin().len() {
            self.renumber_letters();
            self.last_in_order.fill(None);
        }
        let groups = self.by_length.iter_mut().zip(&self.last_in_order);
        for (group, _) in groups.filter(|(_, last)| last.is_none()) {
            let before = group.len();
            group.sort(self.alphabet.len());
            self.skipped.duplicates += before - group.len();
        }
        WordList {
            text: Arc::new(text),
            spelling_bytes: Arc::new(self.spelling_bytes),
            alphabet: self.alphabet,
            by_length: self.by_length.into_iter().map(Arc::new).collect(),
            skipped: self.skipped,
            guess: None,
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

fn latin_letter(byte: u8) -> Letter {
    Letter::from((byte | 0x20).wrapping_sub(b'a'))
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
