//! Chooses the words that a move removes: the "ruin" step of ruin and recreate.

use super::grid::PlacementGrid;
use crate::construct::search::random::Random;

/// Removing more words at once gave looser grids for the same effort.
const MOST_REMOVED: usize = 4;

/// Picks some of the `placed` words in one of three ways: all those at one edge, so that the grid
/// can shrink; those nearest a random square, so that they can cross differently; or those with the
/// fewest crossings.
pub fn choose(grid: &PlacementGrid<'_>, mut placed: Vec<usize>, random: &mut Random) -> Vec<usize> {
    let Some(all) = grid.bounds() else {
        return placed;
    };
    let bounds = |word| grid.bounds_of(word).unwrap_or(all);
    let count = 1 + random.below(MOST_REMOVED);
    match random.below(12) {
        0 => {
            let side = random.below(4);
            placed.retain(|&word| bounds(word).edges()[side] == all.edges()[side]);
            placed
        }
        1..=5 => {
            let mut within = |length: i32| random.below(length as usize) as i32;
            let square = (all.top + within(all.rows()), all.left + within(all.cols()));
            lowest(&placed, count, random, |word| {
                bounds(word).distance_to(square) as usize
            })
        }
        _ => lowest(&placed, count, random, |word| grid.neighbours(word).count()),
    }
}

/// The `count` words of lowest `rank`, after a random amount under 2 is added to each rank.
fn lowest(
    words: &[usize],
    count: usize,
    random: &mut Random,
    rank: impl Fn(usize) -> usize,
) -> Vec<usize> {
    const SCALE: usize = 64;
    let mut lowest: Vec<(usize, usize)> = Vec::with_capacity(count + 1);
    for &word in words {
        let ranked = (rank(word) * SCALE + random.below(2 * SCALE), word);
        if lowest.get(count - 1).is_none_or(|&last| ranked < last) {
            lowest.insert(lowest.partition_point(|&other| other < ranked), ranked);
            lowest.truncate(count);
        }
    }
    lowest.into_iter().map(|(_, word)| word).collect()
}
