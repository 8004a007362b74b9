//! Tries the words that fit one entry, to see which leave a fill for the rest.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::entry_grid::{EntryGrid, FillFailure};
use super::schedule::FillSettings;
use crate::parallel;
use crate::puzzle::Word;
use crate::words::{Letter, ListedWord, digit, ones};

/// What a trial costs for each entry before its search begins.
const SETUP_STEPS_PER_ENTRY: u64 = 3_000;
/// Trials run this many at a time on any number of threads, so that all give the same result.
const BATCH: usize = 4;

/// What is known of the rest of the grid, once a word is in its entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outlook {
    /// A complete fill was found.
    Fills,
    /// The search was too short to tell.
    Unknown,
    /// Every possibility was ruled out.
    NoFill,
}

/// A word that fits an entry, from [`Filler::suggest`](crate::Filler::suggest).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    word: String,
    score: i32,
    outlook: Outlook,
}

impl Suggestion {
    /// The word, as a grid has it.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Its score in the list.
    pub fn score(&self) -> i32 {
        self.score
    }

    /// Whether the rest of the grid can be filled around it.
    pub fn outlook(&self) -> Outlook {
        self.outlook
    }
}

/// The words that fit an incomplete entry, from the highest score down. Those that the crossing
/// entries rule out come last.
pub(crate) struct Trials<'a> {
    start: EntryGrid<'a>,
    entry: usize,
    words: Vec<(ListedWord<'a>, Outlook)>,
    /// The work so far.
    pub steps: u64,
}

impl<'a> Trials<'a> {
    pub fn new(start: EntryGrid<'a>, word: &Word) -> Result<Self, FillFailure> {
        let entry = start.words.iter().position(|other| other == word);
        let entry = entry.ok_or_else(|| FillFailure::NoWord(word.clone()))?;
        let (tables, places, symbols) = (start.tables, &start.entries[entry], start.symbols_left());
        let mut crossable = FxHashMap::default();
        // With no fill as it stands, the entries that cross this one still tell the likelier words.
        let mut can_cross = |(&place, &letter): (&usize, &Letter)| match &symbols {
            Ok(symbols) => symbols[place]
                .iter()
                .enumerate()
                .all(|(at, left)| left >> digit(letter, at) & 1 == 1),
            Err(_) => *crossable
                .entry((place, letter))
                .or_insert_with(|| allows(&start, place, letter)),
        };
        let fitting = start.candidates(entry);
        let words = ones(&fitting).map(|id| tables.words.entry(places.len(), id));
        let mut words = Vec::from_iter(words.map(|word| {
            match places.iter().zip(word.letters).all(&mut can_cross) {
                true => (word, Outlook::Unknown),
                false => (word, Outlook::NoFill),
            }
        }));
        words.sort_by_key(|&(word, outlook)| (outlook, Reverse(word.score)));
        let mut trials = Self {
            start,
            entry,
            words,
            steps: 0,
        };
        if symbols.is_err() {
            trials.rule_out_all();
        }
        Ok(trials)
    }

    fn rule_out_all(&mut self) {
        self.words
            .iter_mut()
            .for_each(|(_, outlook)| *outlook = Outlook::NoFill);
    }

    pub fn suggestions(&self) -> Vec<Suggestion> {
        let alphabet = self.start.tables.words.alphabet();
        let suggestion = |&(word, outlook): &(ListedWord, _)| Suggestion {
            word: alphabet.spell(word.letters),
            score: word.score,
            outlook,
        };
        self.words.iter().map(suggestion).collect()
    }

    /// The outlook with these letters in the entry, and the steps that it took to tell.
    fn trial(&self, letters: &[Letter], settings: FillSettings) -> (Outlook, u64) {
        let mut entry_grid = self.start.clone();
        for (&place, &letter) in self.start.entries[self.entry].iter().zip(letters) {
            entry_grid.letters[place] = Some(letter);
        }
        let outlook = match entry_grid.fill(
            0,
            FillSettings {
                threads: 1,
                ..settings
            },
        ) {
            Ok(()) => Outlook::Fills,
            Err(FillFailure::GaveUp(_)) => Outlook::Unknown,
            Err(_) => Outlook::NoFill,
        };
        (
            outlook,
            SETUP_STEPS_PER_ENTRY * self.start.entries.len() as u64 + entry_grid.steps,
        )
    }

    /// Tries the grid with no word chosen. If it has no fill, that settles every word at once.
    pub fn try_without_a_word(&mut self, settings: FillSettings) {
        let (outlook, steps) = self.trial(&[], settings);
        self.steps += steps;
        if outlook == Outlook::NoFill {
            self.rule_out_all();
        }
    }

    pub fn proven(&self) -> usize {
        self.words
            .iter()
            .filter(|(_, outlook)| *outlook == Outlook::Fills)
            .count()
    }

    /// Tries each undecided word among the `first`, for as long as `goes_on`, and reports each that it settles.
    pub fn pass(
        &mut self,
        first: usize,
        settings: FillSettings,
        goes_on: impl Fn(&Self) -> bool,
        report: impl Fn(usize, Outlook) + Sync,
    ) {
        let undecided =
            (0..self.words.len().min(first)).filter(|&at| self.words[at].1 == Outlook::Unknown);
        for batch in Vec::from_iter(undecided).chunks(BATCH) {
            if !goes_on(self) || (settings.stop)() {
                break;
            }
            let results = parallel::map(batch.len(), settings.threads, |at| {
                let result @ (outlook, _) = self.trial(self.words[batch[at]].0.letters, settings);
                if outlook != Outlook::Unknown {
                    report(batch[at], outlook);
                }
                result
            });
            for (&at, (outlook, steps)) in batch.iter().zip(results) {
                self.steps += steps;
                self.words[at].1 = outlook;
            }
        }
    }
}

/// Whether each entry through a place still has a word once this letter is there.
fn allows(grid: &EntryGrid, place: usize, letter: Letter) -> bool {
    let mut grid = grid.clone();
    grid.letters[place] = Some(letter);
    let mut through = (0..grid.entries.len()).filter(|&at| grid.entries[at].contains(&place));
    through.all(|entry| grid.has_candidate(entry))
}
