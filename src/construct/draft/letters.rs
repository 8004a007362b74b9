//! Reads, clears and completes the letters of a draft.

use rustc_hash::FxHashSet;

use crate::construct::fill::WordTables;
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
pub(super) fn reopen(grid: &mut Grid, word: &Word, list: &WordList, tables: &WordTables) {
    let crossed: Vec<Position> = (grid.words())
        .filter(|other| other != word && grid.spell(&other.squares).is_some())
        .flat_map(|other| other.squares)
        .collect();
    let mut own = FxHashSet::from_iter(word.squares.iter().copied());
    if own.iter().any(|at| !crossed.contains(at)) {
        own.retain(|at| !crossed.contains(at));
    }
    clear(grid, &own, list, tables);
}

/// Empties squares, but for those of an entry that reaches beyond them and that no search could put back:
/// one that the list lacks, such as a theme's, or that clashes with another. If that is every square, all
/// are emptied.
pub(super) fn clear(
    grid: &mut Grid,
    squares: &FxHashSet<Position>,
    list: &WordList,
    tables: &WordTables,
) {
    let outer = Vec::from_iter(
        (grid.words())
            .filter(|word| word.squares.iter().any(|at| !squares.contains(at)))
            .filter_map(|word| Some((grid.spell(&word.squares)?, word.squares))),
    );
    let clashes = tables.clashes_among(outer.iter().map(|(answer, _)| answer.clone()));
    let lasting = (outer.iter()).filter(|(answer, _)| !list.contains(answer) || clashes(answer));
    let mut kept = FxHashSet::from_iter(lasting.flat_map(|(_, own)| own).copied());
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
