//! An answer as it is written outside the grid.

use crate::puzzle::{Clue, Puzzle};

/// A clue's answer with the spaces, hyphens and apostrophes that its enumeration gives it.
pub(super) fn spelling(puzzle: &Puzzle, clue: &Clue) -> Option<String> {
    let answer = puzzle.answer(clue)?;
    let spelled = || {
        let (mut letters, mut spelled) = (
            clue.squares().filter_map(|at| puzzle.grid[at].answer()),
            String::new(),
        );
        let enumeration = clue.enumeration()?.replace(", ", " ").replace(',', " ");
        for part in enumeration.split_inclusive([' ', '-', '\'']) {
            let digits = part.trim_end_matches([' ', '-', '\'']);
            for _ in 0..digits.parse::<usize>().ok()? {
                spelled += letters.next()?;
            }
            spelled += &part[digits.len()..];
        }
        letters.next().is_none().then_some(spelled)
    };
    // A fill-in's clue is the answer as it was typed.
    let is_own_text = clue.label().is_none() && clue.text().replace([' ', '-', '\''], "") == answer;
    Some(if is_own_text {
        clue.text().to_owned()
    } else {
        spelled().unwrap_or(answer)
    })
}
