//! The few words that a book adds of its own.

use std::collections::BTreeSet;

/// In the phrases, `{}` stands for a number.
#[derive(Debug, Clone)]
pub(crate) struct BookPhrases {
    pub contents: String,
    pub introduction: String,
    pub puzzles: String,
    pub solutions: String,
    pub puzzle: String,
    pub solution_on_page: String,
    pub page: String,
    pub notes: String,
    pub large_print: String,
}

impl Default for BookPhrases {
    fn default() -> Self {
        Self {
            contents: "Contents".into(),
            introduction: "Introduction".into(),
            puzzles: "Puzzles".into(),
            solutions: "Solutions".into(),
            puzzle: "Puzzle {}".into(),
            solution_on_page: "Solution on page {}".into(),
            page: "page {}".into(),
            notes: "Notes".into(),
            large_print: "Large print".into(),
        }
    }
}

impl BookPhrases {
    pub(super) fn puzzle(&self, number: usize) -> String {
        with_number(&self.puzzle, number)
    }

    /// For the solutions of one page's puzzles, which may be on several. Pages count from 0.
    pub(super) fn solution_on_page(&self, pages: &BTreeSet<usize>) -> String {
        let numbers: Vec<usize> = pages.iter().map(|page| page + 1).collect();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        with_number(&self.solution_on_page, Vec::from_iter(runs).join(", "))
    }

    /// `index` counts pages from 0.
    pub(super) fn page(&self, index: usize) -> String {
        with_number(&self.page, index + 1)
    }
}

fn with_number(phrase: &str, number: impl ToString) -> String {
    phrase.replace("{}", &number.to_string())
}
