//! The word list that is built into the program.

use std::sync::LazyLock;

use super::WordList;
use super::parse::parse;

/// The built-in list, as `spelling;score` lines.
pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../data/words/english.txt");

impl WordList {
    /// About 120,000 American English words, names and abbreviations from SCOWL, without slurs
    /// or obscenities. Words score from 100, the most familiar, down to 50; most names and
    /// abbreviations score less.
    ///
    /// ```
    /// let words = gridpress::WordList::built_in();
    /// assert!(words.score("house") > words.score("hovel"));
    /// ```
    pub fn built_in() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| parse(BUILT_IN_TEXT.into()));
        LIST.clone()
    }
}
