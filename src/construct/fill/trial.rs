//! Tries the words that fit one entry, to see which leave a fill for the rest.

use std::cmp::Reverse;

use super::entry_grid::{EntryGrid, FillFailure};
use super::schedule::FillSettings;
use super::tables::WordTables;
use crate::parallel;
use crate::puzzle::{Grid, Word};
use crate::words::ListedWord;

/// All the trials together get about a second's work.
const TOTAL_STEPS: u64 = 400_000_000;
const STEPS_PER_TRIAL: u64 = 20_000_000;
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

    let trial = |word: Option<&ListedWord>| {
        let mut entry_grid = start.clone();
        for (&place, &letter) in places.iter().zip(word.map_or(&[][..], |word| word.letters)) {
            entry_grid.letters[place] = Some(letter);
        }
        let settings = FillSettings {
            threads: 1,
            max_steps: STEPS_PER_TRIAL,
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
    let (overall, mut steps) = trial(None);
    let mut outlooks = match overall {
        Outlook::NoFill => vec![Outlook::NoFill; words.len()],
        _ => Vec::new(),
    };
    let mut proven = 0;
    for batch in words[outlooks.len()..].chunks(BATCH) {
        if proven >= wanted || steps >= TOTAL_STEPS || (settings.stop)() {
            break;
        }
        let run = |at: usize| trial(Some(&batch[at]));
        for (outlook, spent) in parallel::map(batch.len(), settings.threads, run) {
            proven += usize::from(outlook == Outlook::Fills);
            steps += spent;
            outlooks.push(outlook);
        }
    }
    outlooks.resize(words.len(), Outlook::Unknown);
    let suggestion = |(word, outlook): (ListedWord, Outlook)| Suggestion {
        word: tables.words.alphabet().spell(word.letters),
        score: word.score,
        outlook,
    };
    let mut all: Vec<Suggestion> = words.into_iter().zip(outlooks).map(suggestion).collect();
    all.sort_by_key(Suggestion::outlook);
    Ok(all)
}
