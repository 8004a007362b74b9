//! Clues the entries of a filled grid, and replaces those that have no clue fit for it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fill::{FillSettings, Stop, WordTables, refill};
use super::search::random::Random;
use crate::choices::Difficulty;
use crate::clues::{BuiltInTheme, ClueContext, ClueWriter, Written};
use crate::error::{Remedy, Warning, listed};
use crate::puzzle::{Grid, Position, Word};
use crate::words::grid_letters;

/// How often to replace entries before settling for the clues that there are.
const MOST_REPLACEMENTS: usize = 12;
const REPLACEMENT_STEPS: u64 = 30_000_000;

pub(super) struct Clueing<'a> {
    pub writer: &'a ClueWriter,
    /// The words that may replace an entry.
    pub tables: &'a WordTables,
    /// Entries as their author spelt them, which need not be in the list.
    pub theme: &'a [String],
    /// The theme's own clues, if it has any.
    pub built_in_theme: Option<&'a BuiltInTheme>,
    /// The squares that must keep their letters.
    pub fixed: &'a FxHashSet<Position>,
    /// Whether an entry with no clue fit for it may give way to another word.
    pub may_replace: bool,
    /// Clues that the puzzle has already.
    pub taken: FxHashSet<String>,
    /// As in [`ClueContext`].
    pub last_uses: &'a FxHashMap<String, usize>,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub stop: Stop<'a>,
}

impl Clueing<'_> {
    /// A clue for each of `words`, where there is one. It may change the letters of `grid`.
    pub fn clue(&self, grid: &mut Grid, words: &[Word]) -> Vec<Option<Written>> {
        let mut rejected = Vec::new();
        let mut clues = self.write(grid, words);
        for _ in (0..MOST_REPLACEMENTS).filter(|_| self.may_replace) {
            let is_free = |word: &Word| word.squares.iter().any(|at| !self.fixed.contains(at));
            let unfit: Vec<Word> = (words.iter().zip(&clues))
                .filter(|(word, clue)| is_free(word) && !clue.as_ref().is_some_and(|c| c.is_fit))
                .map(|(word, _)| word.clone())
                .collect();
            if unfit.is_empty() {
                break;
            }
            rejected.extend(unfit.iter().filter_map(|word| grid.spell(&word.squares)));
            let tables = self.tables.without(&rejected);
            let settings = FillSettings {
                seed: self.seed,
                threads: 1,
                noise: 4.0,
                max_steps: REPLACEMENT_STEPS,
                stop: self.stop,
            };
            let before = grid.clone();
            // One at a time, so that an entry with no replacement doesn't hold back the others.
            for word in unfit.chunks(1) {
                if grid.spell(&word[0].squares) == before.spell(&word[0].squares)
                    && let Ok(refilled) = refill(&tables, grid, word, self.fixed, settings)
                {
                    *grid = refilled;
                }
            }
            if *grid == before {
                break;
            }
            clues = self.write(grid, words);
        }
        clues
    }

    fn write(&self, grid: &Grid, words: &[Word]) -> Vec<Option<Written>> {
        let answers: Vec<String> = (grid.words())
            .filter_map(|word| grid.spell(&word.squares))
            .collect();
        let mut random = Random::stream(self.seed, u64::MAX);
        let mut taken = self.taken.clone();
        let write = |word: &Word| {
            let context = ClueContext {
                answers: &answers,
                taken: &taken,
                last_uses: self.last_uses,
                difficulty: self.difficulty,
            };
            let answer = grid.spell(&word.squares)?;
            let spelling = self.spelling(&answer);
            let mut in_theme = self.built_in_theme.iter().flat_map(|theme| &theme.entries);
            let clue = match in_theme
                .find(|(entry, _)| *entry == spelling && !self.writer.has_own_clue(&answer))
            {
                Some(&(_, text)) => Written {
                    text: text.into(),
                    spelling: spelling.into(),
                    is_fit: true,
                },
                None => (self.writer).write(spelling, &context, |n| random.below(n))?,
            };
            taken.insert(clue.text.clone());
            Some(clue)
        };
        words.iter().map(write).collect()
    }

    /// An answer as the theme or the list spells it.
    pub fn spelling<'a>(&'a self, answer: &'a str) -> &'a str {
        let is_it =
            |entry: &&String| grid_letters(entry).is_some_and(|letters| letters.concat() == answer);
        let in_theme = self.theme.iter().find(is_it).map(|entry| entry.trim());
        (in_theme.or_else(|| Some(self.tables.words.find(answer)?.spelling))).unwrap_or(answer)
    }
}

/// The warning for answers whose clues are left blank.
pub(super) fn left_blank(answers: &[String]) -> Option<Warning> {
    let warning = Warning::new(format!(
        "no clue was found, so it is left blank: {}",
        listed(answers)
    ));
    (!answers.is_empty()).then(|| {
        warning
            .with_hint("give it one of your own")
            .with_remedy(Remedy::OwnClue)
    })
}

/// `3,5` for "ice cream", and `4-4` for "well-read".
pub(super) fn enumeration(spelling: &str) -> String {
    let length = |part| grid_letters(part).map_or(0, |letters| letters.len());
    let word = |word| {
        let parts = str::split(word, ['-', '‐', '‑', '–'])
            .map(length)
            .filter(|&length| length > 0);
        parts
            .map(|length| length.to_string())
            .collect::<Vec<_>>()
            .join("-")
    };
    let words = spelling
        .split(|c: char| c.is_whitespace() || c == '_')
        .map(word);
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(",")
}

#[cfg(test)]
mod tests {
    use super::enumeration;

    #[test]
    fn an_enumeration_counts_letters_between_spaces_and_hyphens() {
        for (spelling, lengths) in [
            ("cat", "3"),
            ("ice  cream", "3,5"),
            ("jack-o'-lantern", "4-1-7"),
            ("café - au lait", "4,2,4"),
        ] {
            assert_eq!(enumeration(spelling), lengths);
        }
    }
}
