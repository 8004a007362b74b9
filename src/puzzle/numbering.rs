//! Numbering squares.

use super::{ClueGroup, Direction, Grid, Position};
use crate::choices::Numbering;

/// Replaces every label with a number by `rule`.
pub(crate) fn number(grid: &mut Grid, groups: &[ClueGroup], rule: Numbering) {
    let edge = numbered_squares(grid, |at, way| grid.previous(at, way).is_none());
    let standard = numbered_squares(grid, |at, way| grid.starts_word(at, way));
    let landings = |squares: &[Position]| landings(grid, groups, squares);
    let chosen = match rule {
        Numbering::Standard => standard,
        Numbering::Auto if landings(&standard) > landings(&edge) => standard,
        Numbering::Auto | Numbering::Edge => edge,
    };
    for square in grid.squares_mut() {
        square.label = None;
    }
    for (number, at) in (1..).zip(chosen) {
        grid[at].label = Some(usize::to_string(&number));
    }
}

fn numbered_squares(grid: &Grid, starts: impl Fn(Position, Direction) -> bool) -> Vec<Position> {
    grid.positions()
        .filter(|&at| grid.is_light(at) && Direction::BOTH.iter().any(|&way| starts(at, way)))
        .collect()
}

/// How many clues would name the start of a word in their direction.
fn landings(grid: &Grid, groups: &[ClueGroup], numbered: &[Position]) -> usize {
    let lands = |label: Option<&str>, direction| {
        let number: usize = label?.parse().ok()?;
        let &at = numbered.get(number.checked_sub(1)?)?;
        grid.starts_word(at, direction?).then_some(())
    };
    groups
        .iter()
        .flat_map(|group| {
            let clues = group.clues.iter();
            clues.filter_map(|clue| lands(clue.label(), group.direction))
        })
        .count()
}
