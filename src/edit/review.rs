//! The figures of a puzzle in the making, and what its constructor should look at.

use std::collections::BTreeMap;

use crate::error::{Warning, counted};
use crate::puzzle::{Facts, Position, Puzzle, squares_of};

/// An American grid has no shorter entry.
const LEAST_LENGTH: usize = 3;

/// What a constructor counts. It displays as a few lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figures {
    summary: String,
    /// How many entries there are of each length.
    lengths: BTreeMap<usize, usize>,
    /// How often each letter stands in the grid.
    letters: BTreeMap<String, usize>,
    empty_squares: usize,
}

impl std::fmt::Display for Figures {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let joined = |parts: Vec<String>| parts.join(", ");
        write!(
            f,
            "{}, {} empty",
            self.summary,
            counted(self.empty_squares, "square")
        )?;
        let (count, total) = self
            .lengths
            .iter()
            .fold((0, 0), |(count, total), (length, n)| {
                (count + n, total + length * n)
            });
        if count > 0 {
            let each = joined(
                self.lengths
                    .iter()
                    .map(|(length, n)| format!("{n}\u{a0}of\u{a0}{length}"))
                    .collect(),
            );
            write!(
                f,
                "\nLengths: {each}; mean {:.2}",
                total as f64 / count as f64
            )?;
        }
        if !self.letters.is_empty() {
            write!(
                f,
                "\nLetters: {}",
                joined(
                    self.letters
                        .iter()
                        .map(|(letter, n)| format!("{letter}\u{a0}{n}"))
                        .collect()
                )
            )?;
        }
        let unused = String::from_iter(
            ('A'..='Z').filter(|letter| !self.letters.contains_key(&letter.to_string())),
        );
        match unused.len() {
            0 => write!(f, "; a pangram"),
            1..=13 => write!(f, "; no {unused}"),
            _ => Ok(()),
        }
    }
}

impl Puzzle {
    /// Its words, blocks, symmetry, lengths and letters.
    pub fn figures(&self) -> Figures {
        let mut figures = Figures {
            summary: Facts::of(self).to_string(),
            lengths: BTreeMap::new(),
            letters: BTreeMap::new(),
            empty_squares: self.empty_squares().len(),
        };
        for word in self.grid.words().filter(|_| self.has_entries()) {
            *figures.lengths.entry(word.squares.len()).or_default() += 1;
        }
        for square in self
            .grid
            .squares()
            .iter()
            .filter(|square| square.is_light())
        {
            for letter in squares_of(square.answer().unwrap_or("")) {
                *figures.letters.entry(letter.into()).or_default() += 1;
            }
        }
        figures
    }

    /// What is left to do in a draft, each with its [`squares`](Warning::squares): the faults of
    /// [`check`](Self::check) with the missing clues as one, short entries, and unchecked and empty squares.
    /// With the feature `construct` there are also the `remarks`, and the clues that hold another answer.
    pub fn review(&self) -> Vec<Warning> {
        let mut found = self.faults_of_draft();
        #[cfg(feature = "construct")]
        found.extend(
            self.remarks()
                .into_iter()
                .chain(self.clues_with_other_answers()),
        );
        if self.has_entries() {
            let short = self
                .grid
                .words()
                .filter(|word| word.squares.len() < LEAST_LENGTH);
            found.extend(short.map(|word| {
                Warning::new(format!("{} has only two letters", self.grid.name(&word)))
                    .about_squares(word.squares)
            }));
            let unchecked = Vec::from_iter(
                self.grid
                    .positions()
                    .filter(|&at| self.grid.is_unchecked(at)),
            );
            found.extend(summary(
                unchecked.len(),
                "unchecked square",
                unchecked.iter().take(1).copied(),
            ));
        }
        let empty = self.empty_squares();
        found.extend(summary(
            empty.len(),
            "empty square",
            empty.iter().take(1).copied(),
        ));
        let blank = Vec::from_iter(
            self.clues()
                .filter(|clue| clue.is_blank() && !clue.is_placeholder()),
        );
        found.extend(summary(
            blank.len(),
            "missing clue",
            blank.iter().take(1).flat_map(|clue| clue.squares()),
        ));
        found
    }
}

fn summary(count: usize, noun: &str, first: impl Iterator<Item = Position>) -> Option<Warning> {
    (count > 0).then(|| Warning::new(counted(count, noun)).about_squares(first))
}
