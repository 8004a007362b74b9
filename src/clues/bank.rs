//! The clues that are built into the program.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::choices::Difficulty;

/// Each line is `answer|easy|medium|hard`. Any clue may be empty, and a line may end early.
const FILES: [&str; 8] = [
    include_str!("../../data/clues/2.txt"),
    include_str!("../../data/clues/3.txt"),
    include_str!("../../data/clues/4.txt"),
    include_str!("../../data/clues/5.txt"),
    include_str!("../../data/clues/6.txt"),
    include_str!("../../data/clues/7.txt"),
    include_str!("../../data/clues/longer.txt"),
    include_str!("../../data/clues/phrases.txt"),
];

/// By the answer as a grid has it.
static BANK: LazyLock<FxHashMap<String, BankLine>> =
    LazyLock::new(|| lines().map(|line| (line.answer(), line)).collect());

/// An answer and its clues.
#[derive(Debug, Clone, Copy)]
pub(super) struct BankLine {
    pub spelling: &'static str,
    pub clues: &'static str,
}

impl BankLine {
    pub fn find(answer: &str) -> Option<Self> {
        BANK.get(answer).copied()
    }

    /// As a grid has it.
    pub fn answer(self) -> String {
        letters(self.spelling)
    }

    pub fn clues(self) -> impl Iterator<Item = (Difficulty, &'static str)> {
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        (grades.into_iter().zip(self.clues.split('|'))).filter(|(_, clue)| !clue.is_empty())
    }
}

/// A spelling of the built-in data as a grid has it.
pub(super) fn letters(spelling: &str) -> String {
    spelling
        .chars()
        .filter(char::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_uppercase())
        .collect()
}

/// The lines that suit an American puzzle.
pub(super) fn lines() -> impl Iterator<Item = BankLine> {
    FILES.into_iter().flat_map(lines_of)
}

pub(super) fn uncommented(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

pub(super) fn lines_of(file: &'static str) -> impl Iterator<Item = BankLine> {
    uncommented(file).map(|line| {
        let (spelling, clues) = line.split_once('|').unwrap_or((line, ""));
        BankLine { spelling, clues }
    })
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::super::overlap::holds_answer;
    use super::*;
    use crate::words::WordList;

    #[test]
    fn the_bank_is_large_and_has_each_answer_once() {
        assert_eq!(lines().count(), BANK.len());
        assert!(BANK.len() >= 35_000);
        assert!(lines().all(|line| line.clues().count() >= 2));
    }

    #[test]
    fn every_answer_is_in_the_list_and_has_short_different_clues_that_hide_it() {
        let words = WordList::built_in();
        let is_faulty = |line: &BankLine| {
            let answer = line.answer();
            let is_fit = |(_, clue): (_, &str)| {
                clue.len() <= 50
                    && clue.trim() == clue
                    && (answer.len() == 2 || !clue.to_uppercase().contains(&answer))
                    && !holds_answer(clue, &answer)
            };
            let texts: FxHashSet<&str> = line.clues().map(|(_, clue)| clue).collect();
            !words.contains(&answer)
                || texts.len() != line.clues().count().max(1)
                || line.clues.split('|').count() > 3
                || !line.clues().all(is_fit)
        };
        let faulty: Vec<BankLine> = lines()
            .chain(lines_of(super::super::british::OWN_CLUES))
            .filter(is_faulty)
            .collect();
        assert!(faulty.is_empty(), "{faulty:?}");
    }
}
