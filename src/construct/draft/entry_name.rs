//! Finds the entry that a name such as `17A` means.

use crate::error::{Error, Result, excerpt};
use crate::puzzle::{Direction, Grid, Word};

/// Takes `17A`, `17-Across`, `17 down` and the like, in any letter case.
pub(super) fn find_entry(grid: &Grid, name: &str) -> Result<Word> {
    let text = name.trim().to_lowercase();
    let way = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let label = &text[..text.len() - way.len()];
    let direction = match way.trim_start_matches([' ', '-']).trim_end_matches('.') {
        "a" | "ac" | "across" if !label.is_empty() => Direction::Across,
        "d" | "dn" | "down" if !label.is_empty() => Direction::Down,
        _ => {
            let cause = format!("{} does not name an entry", excerpt(name));
            return Err(Error::usage(cause).with_hint("give a number and A or D, such as 17A"));
        }
    };
    let find = |direction| {
        let mut words = grid.words().filter(|word| word.direction == direction);
        words.find(|word| grid[word.squares[0]].label() == Some(label))
    };
    find(direction).ok_or_else(|| {
        let error = Error::usage(format!("the grid has no {label}-{}", direction.name()));
        match find(direction.crossing()) {
            Some(other) => error.with_hint(format!("it has {label}-{}", other.direction.name())),
            None => error,
        }
    })
}
