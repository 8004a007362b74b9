//! Clues for generated puzzles: the user's own, definitions from WordNet, or the words themselves.

mod cluable;
mod define;
mod english;
mod fair;
mod gloss;
mod list;
mod phrase;
mod sense;
#[cfg(test)]
mod tests;
mod wordnet;

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

pub use list::ClueList;

use crate::error::Result;
use crate::parallel;
use crate::puzzle::capitals;
use crate::words::{ListedWord, WordList, grid_letters};
use english::English;
use wordnet::WordNet;

/// Clues for the short words that grids use most, where WordNet is weakest.
static SUPPLEMENT: LazyLock<ClueList> = LazyLock::new(|| {
    ClueList::from_reader(&include_bytes!("../../data/words/clues.tsv")[..]).unwrap_or_default()
});

/// A clue, and its answer with the spaces and hyphens that an enumeration counts by.
pub(crate) struct Written {
    pub text: String,
    pub spelling: String,
}

pub(crate) struct ClueWriter {
    own: Arc<ClueList>,
    /// `None` if a word without a clue of the user's is its own clue.
    english: Option<English>,
}

impl ClueWriter {
    pub fn new(own: Arc<ClueList>, with_definitions: bool) -> Result<Self> {
        let wordnet = with_definitions.then(WordNet::installed).transpose()?;
        let english = wordnet.map(English::new);
        Ok(Self { own, english })
    }

    /// The words that it can write a clue for.
    pub fn cluable(&self, words: &WordList, threads: usize) -> WordList {
        let Some(english) = &self.english else {
            return words.clone();
        };
        let known = cluable::CluableTable::for_edition(english.wordnet.edition());
        let can_clue = |entry: &ListedWord| {
            known.can_clue(entry.spelling, english)
                || !self
                    .listed(&words.alphabet().spell(entry.letters))
                    .is_empty()
        };
        let entries: Vec<ListedWord> = words.iter().collect();
        let parts: Vec<&[ListedWord]> = entries.chunks(4_000).collect();
        let judge = |part: usize| parts[part].iter().map(can_clue).collect::<Vec<bool>>();
        let mut verdicts = parallel::map(parts.len(), threads, judge)
            .into_iter()
            .flatten();
        words.filtered(|_| verdicts.next().unwrap_or(false))
    }

    fn listed(&self, answer: &str) -> &[String] {
        match self.own.for_answer(answer) {
            [] if self.english.is_some() => SUPPLEMENT.for_answer(answer),
            own => own,
        }
    }

    /// One of the best clues for a word, and if possible none of those `taken` by other words.
    pub fn write(
        &self,
        spelling: &str,
        taken: &FxHashSet<String>,
        mut random_below: impl FnMut(usize) -> usize,
    ) -> Option<Written> {
        let written = |text: String| Written {
            text,
            spelling: spelling.into(),
        };
        let listed = self.listed(&grid_letters(spelling)?.concat());
        if !listed.is_empty() {
            let start = random_below(listed.len());
            let mut in_turn = listed[start..].iter().chain(listed);
            let free = in_turn.find(|&text| !taken.contains(text));
            return Some(written(free.unwrap_or(&listed[start]).clone()));
        }
        let Some(english) = &self.english else {
            return Some(written(mixed_case(spelling)));
        };
        // A little chance keeps a book's puzzles from sharing all their clues.
        let (_, text, lemma) = (english.drafts(spelling))
            .map(|draft| {
                let text = with_capital(&draft.text);
                let rank = (!taken.contains(&text), draft.merit + random_below(8) as i32);
                (rank, text, draft.lemma)
            })
            .max()?;
        let mut clue = written(text);
        // A list may run a phrase together that the dictionary keeps apart.
        if lemma.contains(['_', '-']) && !spelling.contains([' ', '-']) {
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
            let ending = "s".repeat(letters(spelling).saturating_sub(letters(&lemma)));
            clue.spelling = lemma.replace('_', " ") + &ending;
        }
        Some(clue)
    }
}

/// `Kid` from `kid` or `KID`. A spelling such as `McCoy` keeps its capitals.
fn mixed_case(spelling: &str) -> String {
    let Some(first) = spelling.chars().next() else {
        return String::new();
    };
    if spelling.chars().any(char::is_lowercase) {
        return with_capital(spelling);
    }
    // The whole word goes into lower case, as a Greek sigma depends on its place.
    let lower = spelling.to_lowercase();
    let rest = lower.chars().skip(first.to_lowercase().count());
    std::iter::once(first).chain(rest).collect()
}

fn with_capital(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    capitals(first) + rest
}
