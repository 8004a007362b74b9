//! Tries the words that fit one entry, to see which leave a fill for the rest.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::entry_grid::{EntryGrid, FillFailure};
use super::schedule::FillSettings;
use super::tables::WordTables;
use crate::parallel;
use crate::puzzle::{Grid, Word};
use crate::words::{Letter, ListedWord};

/// All the trials together get about a second's work.
const TOTAL_STEPS: u64 = 400_000_000;
/// The words that one pass leaves undecided get the next.
const STEPS_PER_TRIAL: [u64; 2] = [20_000_000, 80_000_000];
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

/// Every word that fits an incomplete entry, by outlook and then by score. They are tried from
/// the highest score down, until `wanted` are known to fill or the steps run out.
pub(crate) fn suggestions(
    tables: &WordTables,
    grid: &Grid,
    word: &Word,
    wanted: usize,
    settings: FillSettings,
) -> Result<Vec<Suggestion>, FillFailure> {
    let start = EntryGrid::new(tables, grid)?;
    let entry = start.words.iter().position(|other| other == word);
    let places = &start.entries[entry.ok_or_else(|| FillFailure::NoWord(word.clone()))?];
    let fits = |word: &ListedWord| {
        let mut pairs = places.iter().zip(word.letters);
        pairs.all(|(&place, &letter)| start.letters[place].is_none_or(|given| given == letter))
    };
    let ids = 0..tables.words.of_length(places.len()).len();
    let mut words: Vec<ListedWord> = (ids.map(|id| tables.words.entry(places.len(), id)))
        .filter(fits)
        .collect();
    words.sort_by_key(|word| Reverse(word.score));

    let trial = |word: Option<&ListedWord>, max_steps: u64| {
        let mut entry_grid = start.clone();
        for (&place, &letter) in places.iter().zip(word.map_or(&[][..], |word| word.letters)) {
            entry_grid.letters[place] = Some(letter);
        }
        let settings = FillSettings {
            threads: 1,
            max_steps,
            ..settings
        };
        let outlook = match entry_grid.fill(0, settings) {
            Ok(()) => Outlook::Fills,
            Err(FillFailure::GaveUp(_)) => Outlook::Unknown,
            Err(_) => Outlook::NoFill,
        };
        let setup = SETUP_STEPS_PER_ENTRY * start.entries.len() as u64;
        (outlook, setup + entry_grid.steps)
    };
    // If the grid has no fill as it stands, that settles every word at once.
    let (overall, mut steps) = trial(None, STEPS_PER_TRIAL[0]);
    let mut crossable = FxHashMap::default();
    let first_outlook = |word: &ListedWord| {
        let mut pairs = places.iter().zip(word.letters);
        let can_cross = |(&place, &letter)| {
            *(crossable.entry((place, letter))).or_insert_with(|| allows(&start, place, letter))
        };
        match overall != Outlook::NoFill && pairs.all(can_cross) {
            true => Outlook::Unknown,
            false => Outlook::NoFill,
        }
    };
    let mut outlooks: Vec<Outlook> = words.iter().map(first_outlook).collect();
    let mut proven = 0;
    for max_steps in STEPS_PER_TRIAL {
        let undecided = (0..words.len()).filter(|&at| outlooks[at] == Outlook::Unknown);
        for batch in Vec::from_iter(undecided).chunks(BATCH) {
            if proven >= wanted || steps >= TOTAL_STEPS || (settings.stop)() {
                break;
            }
            let run = |at: usize| trial(Some(&words[batch[at]]), max_steps);
            let results = parallel::map(batch.len(), settings.threads, run);
            for (&at, (outlook, spent)) in batch.iter().zip(results) {
                proven += usize::from(outlook == Outlook::Fills);
                steps += spent;
                outlooks[at] = outlook;
            }
        }
    }
    let suggestion = |(word, outlook): (ListedWord, Outlook)| Suggestion {
        word: tables.words.alphabet().spell(word.letters),
        score: word.score,
        outlook,
    };
    let mut all: Vec<Suggestion> = words.into_iter().zip(outlooks).map(suggestion).collect();
    all.sort_by_key(Suggestion::outlook);
    Ok(all)
}

/// Whether each entry through a place still has a word once this letter is there.
fn allows(grid: &EntryGrid, place: usize, letter: Letter) -> bool {
    let mut grid = grid.clone();
    grid.letters[place] = Some(letter);
    let mut through = (0..grid.entries.len()).filter(|&at| grid.entries[at].contains(&place));
    through.all(|entry| grid.has_candidate(entry))
}
