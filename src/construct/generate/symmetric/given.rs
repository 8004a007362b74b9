//! Putting theme entries into a pattern that the user gave.

use super::theme::ThemeEntry;
use crate::construct::search::random::Random;
use crate::puzzle::{Direction, Grid, Word};

/// The pattern with each entry in a word of its length that its letters allow, across if possible.
pub(super) fn with_theme(
    pattern: &Grid,
    entries: &[ThemeEntry],
    random: &mut Random,
) -> Option<Grid> {
    let (mut grid, mut words) = (pattern.clone(), Vec::from_iter(pattern.words()));
    random.shuffle(&mut words);
    // Now and then one goes down, in case those across leave no fill.
    let prefers_across = random.below(4) > 0;
    for entry in entries {
        let letters =
            |word: &Word| Vec::from_iter(word.squares.iter().map(|&at| grid[at].answer()));
        let fits = |(_, word): &(usize, &Word)| {
            word.squares.len() == entry.len()
                && letters(word)
                    .iter()
                    .zip(entry)
                    .all(|(own, letter)| own.is_none_or(|own| own == letter))
        };
        let rank = |(_, word): &(usize, &Word)| {
            (
                letters(word).contains(&None),
                prefers_across && word.direction == Direction::Down,
            )
        };
        let (index, _) = words.iter().enumerate().filter(fits).min_by_key(rank)?;
        for (at, letter) in words.remove(index).squares.into_iter().zip(entry) {
            grid[at].answer = Some(letter.clone());
        }
    }
    Some(grid)
}
