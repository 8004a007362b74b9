//! The word list that is built into the program.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::WordList;
use super::parse::parse;
use crate::lists::{Contents, ListOptions};

/// The built-in list, as `spelling;score` lines.
const BUILT_IN_TEXT: &str = include_str!("../../data/words/english.txt");

impl WordList {
    /// About 120,000 American English words, phrases, names and abbreviations, without slurs or
    /// obscenities. They score from 100, the most familiar, down to 40.
    ///
    /// ```
    /// let words = gridpress::WordList::built_in();
    /// assert!(words.score("house") > words.score("hovel"));
    /// ```
    pub fn built_in() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| {
            parse(&Contents::of_text(BUILT_IN_TEXT), &ListOptions::new())
                .expect("only options can be wrong")
        });
        LIST.clone()
    }

    /// Whether its words are English, and not another language's of which some are spelt alike.
    pub(crate) fn is_english(&self) -> bool {
        const SAMPLE: usize = 300;
        /// A large list has these, however many names and phrases it has besides.
        const TELLING: [&str; 8] = [
            "which", "with", "they", "would", "through", "their", "should", "where",
        ];
        if self.is_built_in() || TELLING.iter().filter(|word| self.contains(word)).count() >= 6 {
            return true;
        }
        let english = Self::built_in();
        let is_known = |spelling: &str| {
            english.contains(spelling)
                || spelling
                    .split([' ', '-'])
                    .all(|part| english.contains(part))
        };
        let sample = self.iter().step_by(1 + self.len() / SAMPLE);
        let verdicts = Vec::from_iter(sample.map(|word| is_known(word.spelling)));
        3 * verdicts.iter().filter(|&&is_known| is_known).count() > 2 * verdicts.len()
    }

    /// Whether this is the built-in list, or a part of it.
    pub fn is_built_in(&self) -> bool {
        // Only that list borrows its text.
        matches!(*self.text, Cow::Borrowed(_))
    }
}
