//! Reads, clears and completes the letters of a draft.

use rustc_hash::FxHashSet;

use crate::error::{Error, Result};
use crate::puzzle::{Grid, Position, Puzzle, Variety, Word, capitals};
use crate::words::WordList;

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

/// Fails for a variety puzzle, whose numbers, quotation or shape a new word would break.
pub(super) fn check_is_plain(draft: &Puzzle) -> Result<()> {
    Variety::of(draft).map_or(Ok(()), |kind| {
        Err(Error::usage(format!(
            "the words of this {} can't be changed",
            kind.name()
        )))
    })
}

/// Clears a complete entry. Complete entries that cross it keep their letters, unless they hold
/// every letter that it has.
pub(super) fn reopen(grid: &mut Grid, word: &Word, list: &WordList) {
    let crossed: Vec<Position> = (grid.words())
        .filter(|other| other != word && grid.spell(&other.squares).is_some())
        .flat_map(|other| other.squares)
        .collect();
    let mut own = FxHashSet::from_iter(word.squares.iter().copied());
    if own.iter().any(|at| !crossed.contains(at)) {
        own.retain(|at| !crossed.contains(at));
    }
    clear(grid, &own, list);
}

/// Empties squares. An entry that reaches beyond them and that the list lacks, such as a theme's, keeps its
/// letters, since no search could put them back. If that is every square, all are emptied.
pub(super) fn clear(grid: &mut Grid, squares: &FxHashSet<Position>, list: &WordList) {
    let is_unlisted = |word: &Word| {
        word.squares.iter().any(|at| !squares.contains(at))
            && grid
                .spell(&word.squares)
                .is_some_and(|answer| !list.contains(&answer))
    };
    let mut kept = FxHashSet::from_iter(
        grid.words()
            .filter(is_unlisted)
            .flat_map(|word| word.squares),
    );
    if squares.is_subset(&kept) {
        kept.clear();
    }
    squares
        .difference(&kept)
        .for_each(|&at| grid[at].answer = None);
}

/// Puts a letter in each empty light, which after a fill is in no entry, and counts those lights.
pub(super) fn fill_lone_squares(grid: &mut Grid, letter: &str) -> usize {
    let lone = (grid.squares_mut().iter_mut()).filter(|s| s.is_light() && s.answer.is_none());
    lone.map(|square| square.answer = Some(letter.to_owned()))
        .count()
}
