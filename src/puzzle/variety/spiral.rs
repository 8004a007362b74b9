//! A spiral: one winding path, which one list of clues reads inward and the other outward.

use std::collections::{HashMap, HashSet};

use crate::puzzle::{ClueGroup, Grid, Position, Puzzle};

#[derive(Debug, Clone)]
pub(crate) struct Spiral {
    /// From the outside in.
    pub path: Vec<Position>,
}

impl Spiral {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let [first, second] = &puzzle.groups[..] else {
            return None;
        };
        let grid = &puzzle.grid;
        let along = |group: &ClueGroup| -> Vec<Position> {
            group.clues.iter().flat_map(|clue| clue.squares()).collect()
        };
        let mut path = along(first);
        let lights = grid.squares().iter().filter(|s| s.is_light()).count();
        let is_spiral = path.len() == lights
            && along(second).iter().rev().eq(&path)
            && path.iter().all(|&at| grid.is_light(at))
            && path.iter().collect::<HashSet<_>>().len() == lights
            && winds(&path);
        let depth = |&(row, col): &Position| {
            (row.min(grid.rows() - 1 - row)).min(col.min(grid.cols() - 1 - col))
        };
        if path.first().map(depth) > path.last().map(depth) {
            path.reverse();
        }
        is_spiral.then_some(Self { path })
    }

    /// Gives squares to the clues of a file that names them only by labels such as `9-7`.
    pub(in crate::puzzle) fn link(grid: &Grid, groups: &mut [ClueGroup]) {
        let clues = || groups.iter().flat_map(|group| &group.clues);
        let is_directed = groups.iter().any(|group| group.direction.is_some());
        if groups.len() != 2 || is_directed || clues().any(|clue| !clue.words.is_empty()) {
            return;
        }
        let numbered = |(at, label): (_, Option<&str>)| Some((label?.parse().ok()?, at));
        let squares = grid.positions().zip(grid.labels()).filter_map(numbered);
        let squares: HashMap<usize, Position> = squares.collect();
        let mut room = 2 * squares.len();
        let mut word = |label: &str| -> Option<Vec<Position>> {
            let (from, to) = label.split_once(['-', '–'])?;
            let (from, to): (usize, usize) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
            room = room.checked_sub(from.abs_diff(to))?.checked_sub(1)?;
            let number = |step| if from < to { from + step } else { from - step };
            let steps = 0..=from.abs_diff(to);
            steps
                .map(|step| squares.get(&number(step)).copied())
                .collect()
        };
        let words: Option<Vec<_>> = clues().map(|clue| word(clue.label()?)).collect();
        let clues = groups.iter_mut().flat_map(|group| &mut group.clues);
        for (clue, word) in clues.zip(words.into_iter().flatten()) {
            clue.words = vec![word];
        }
    }
}

/// Whether each step is to a neighbour, and the path turns at least three times, all one way.
fn winds(path: &[Position]) -> bool {
    let step = |two: &[Position]| {
        let [from, to] = [two[0], two[1]].map(|(row, col)| (row as isize, col as isize));
        (to.0 - from.0, to.1 - from.1)
    };
    let steps: Vec<(isize, isize)> = path.windows(2).map(step).collect();
    let turns = steps
        .windows(2)
        .map(|two| two[0].0 * two[1].1 - two[0].1 * two[1].0);
    let (all, net) = turns.fold((0, 0), |(all, net), turn| (all + turn.abs(), net + turn));
    steps.iter().all(|step| step.0.abs() + step.1.abs() == 1) && all >= 3 && net.abs() == all
}
