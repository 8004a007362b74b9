//! The word list that is built into the program.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::WordList;
use super::parse::parse;

/// The built-in list, as `spelling;score` lines.
pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../data/words/english.txt");

impl WordList {
    /// About 120,000 American English words, phrases, names and abbreviations, without slurs or
    /// obscenities. They score from 100, the most familiar, down to 40.
    ///
    /// ```
    /// let words = gridpress::WordList::built_in();
    /// assert!(words.score("house") > words.score("hovel"));
    /// ```
    pub fn built_in() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| parse(BUILT_IN_TEXT.into()));
        LIST.clone()
    }

    /// Whether this is the built-in list, or a part of it. Only that list borrows its text.
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(*self.text, Cow::Borrowed(_))
    }
}
