//! Reads, clears and completes the letters of a draft.

use crate::puzzle::{Grid, Position, Puzzle, Word, capitals};

/// The draft's grid, with its answers or else its given letters.
pub(super) fn letters(draft: &Puzzle) -> Grid {
    let (mut grid, has_solution) = (draft.grid.clone(), draft.has_solution());
    for square in grid.squares_mut().iter_mut().filter(|s| s.is_light()) {
        let given = || square.given().map(capitals);
        let answer = square.answer.clone().filter(|_| has_solution);
        square.answer = answer.or_else(given);
    }
    grid
}

/// Clears a complete entry. Complete entries that cross it keep their letters, unless they hold
/// every letter that it has.
pub(super) fn reopen(grid: &mut Grid, word: &Word) {
    let crossed: Vec<Position> = (grid.words())
        .filter(|other| other != word && grid.spell(&other.squares).is_some())
        .flat_map(|other| other.squares)
        .collect();
    let is_all_crossed = word.squares.iter().all(|at| crossed.contains(at));
    for &at in &word.squares {
        if is_all_crossed || !crossed.contains(&at) {
            grid[at].answer = None;
        }
    }
}

/// Puts a letter in each empty light, which after a fill is in no entry, and counts those lights.
pub(super) fn fill_lone_squares(grid: &mut Grid, letter: &str) -> usize {
    let lone = (grid.squares_mut().iter_mut()).filter(|s| s.is_light() && s.answer.is_none());
    lone.map(|square| square.answer = Some(letter.to_owned()))
        .count()
}
