//! The editor's word lists, and the user's own scores and banned words, kept in `words.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use gridpress::{ClueSource, Error, ErrorKind, Filler, Result, WordList};
use serde::{Deserialize, Serialize};

use super::versioned;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct WordLists {
    #[serde(rename = "built_in")]
    pub uses_built_in: bool,
    /// A later one's score wins.
    pub lists: Vec<PathBuf>,
    pub scores: BTreeMap<String, i32>,
    pub banned: BTreeSet<String>,
}

impl Default for WordLists {
    fn default() -> Self {
        Self {
            uses_built_in: true,
            lists: Vec::new(),
            scores: BTreeMap::new(),
            banned: BTreeSet::new(),
        }
    }
}

/// All the lists as one.
#[derive(Clone)]
pub struct LoadedWords {
    pub words: WordList,
    pub filler: Filler,
}

fn path() -> PathBuf {
    versioned::config_folder().join("words.json")
}

impl WordLists {
    pub fn load() -> Self {
        versioned::read_or_set_aside(&path()).unwrap_or_default()
    }

    /// The file is read again first, since another window may have changed it.
    pub fn change(change: impl FnOnce(&mut Self)) -> Result<()> {
        let mut lists = Self::load();
        change(&mut lists);
        versioned::write(&path(), lists)
    }

    /// A word as it is kept, or why no grid can have it.
    pub fn spelling(word: &str) -> Result<String> {
        let unfit = |_| {
            Error::new(
                ErrorKind::Usage,
                "choose a word from the list, or type one of two letters or more",
            )
        };
        WordList::from_words([word])
            .map(|_| word.to_uppercase())
            .map_err(unfit)
    }

    /// Reads every list. One that can't be read is left out, and its error is returned.
    pub fn read(&self) -> Result<(LoadedWords, Vec<Error>)> {
        let mut errors = Vec::new();
        let files = self.lists.iter().filter_map(|path| {
            WordList::open(path)
                .map_err(|error| errors.push(error))
                .ok()
        });
        let own =
            WordList::from_scored_words(self.scores.iter().map(|(word, &score)| (word, score)))
                .ok();
        let mut lists = self
            .uses_built_in
            .then(WordList::built_in)
            .into_iter()
            .chain(files)
            .chain(own);
        let first = lists
            .next()
            .unwrap_or_else(|| WordList::built_in().with_min_score(i32::MAX));
        let words = lists.try_fold(first, |all, later| all.with_words_of(&later))?;
        let filler = Filler::new(words.clone())
            .with_distinct_roots(self.uses_built_in)
            .with_clue_source(ClueSource::Auto);
        let filler = WordList::from_words(&self.banned)
            .into_iter()
            .fold(filler, Filler::with_excluded);
        Ok((LoadedWords { words, filler }, errors))
    }
}
