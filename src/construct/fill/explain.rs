//! Turns a failed fill into an error that names the entry at fault and suggests a remedy.

use super::entry_grid::FillFailure;
use crate::error::{Error, ErrorKind, excerpt};
use crate::puzzle::{Direction, Grid, Position, Word};

pub(crate) fn explain(failure: &FillFailure, grid: &Grid) -> Error {
    let word = failure.entry();
    let entry = describe(word, grid);
    let impossible =
        |cause: String| Error::new(ErrorKind::Impossible, format!("no fill exists: {cause}"));
    const HINT: &str = "change the blocks or given letters there, or allow more words";
    let error = match failure {
        FillFailure::NoWord(_) if word.squares.iter().all(|&at| grid[at].answer().is_none()) => {
            let length = word.squares.len();
            impossible(format!(
                "{entry} needs a word of {length} letters, and the list has none"
            ))
            .with_hint("change the blocks there, or allow more words")
        }
        FillFailure::NoWord(_) => {
            impossible(format!("no word of the list fits {entry}")).with_hint(HINT)
        }
        FillFailure::NoCrossing(_) => impossible(format!(
            "no word for {entry} agrees with the words that could cross it"
        ))
        .with_hint(HINT),
        FillFailure::Repeat(_) => {
            impossible(format!("{entry} would repeat another entry")).with_hint(HINT)
        }
        FillFailure::Exhausted(_) => impossible(format!(
            "every choice of words fails, most often around {entry}"
        ))
        .with_hint(HINT),
        FillFailure::GaveUp(_) => Error::new(
            ErrorKind::TimedOut,
            format!("no fill was found in the time allowed; the hardest part is around {entry}"),
        )
        .with_hint("allow more time or more words, or add a block there"),
    };
    error.about_squares(word.squares.clone())
}

/// Names an entry, as in `17-Across (row 4, column 1: "WATERME.ON")`.
fn describe(word: &Word, grid: &Grid) -> String {
    let start @ (row, col) = word.squares[0];
    let starts_word = |&at: &Position| Direction::BOTH.iter().any(|&way| grid.starts_word(at, way));
    let number = || {
        grid.positions()
            .take_while(|&at| at <= start)
            .filter(starts_word)
            .count()
    };
    let label = grid[start]
        .label()
        .map_or_else(|| number().to_string(), str::to_owned);

    format!(
        "{label}-{} (row {}, column {}: {})",
        word.direction.name(),
        row + 1,
        col + 1,
        excerpt(&grid.pattern(&word.squares))
    )
}
