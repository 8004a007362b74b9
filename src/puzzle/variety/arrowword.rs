//! An arrowword: each clue stands in a block beside the start of its word.
//!
//! A file may give the block, the word or both. What is missing is found by matching: every word
//! gets one clue, and straight arrows are preferred to bent ones.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{place_name, touch};
use crate::puzzle::{Clue, Direction, Grid, Position, Puzzle};

const MOST_IN_BLOCK: usize = 2;
/// How many clues in turn may be moved to other words to make room for one.
const LONGEST_CHAIN: usize = 200;

/// From a block to the first square of a word, as rows and columns, likeliest first.
const ARROWS: [((isize, isize), Direction); 14] = [
    ((0, 1), Direction::Across),
    ((1, 0), Direction::Down),
    ((0, 1), Direction::Down),
    ((1, 0), Direction::Across),
    ((0, -1), Direction::Down),
    ((-1, 0), Direction::Across),
    ((1, 1), Direction::Across),
    ((1, 1), Direction::Down),
    ((1, -1), Direction::Across),
    ((1, -1), Direction::Down),
    ((-1, 1), Direction::Across),
    ((-1, 1), Direction::Down),
    ((-1, -1), Direction::Across),
    ((-1, -1), Direction::Down),
];

/// A word by its first square and its direction.
type Start = (Position, Direction);

/// A clue, and whatever else its file says of its word.
#[derive(Debug, Clone, Default)]
pub(crate) struct ArrowClue {
    /// Its `block` may be the word's own first square, as some programs have it.
    pub clue: Clue,
    pub direction: Option<Direction>,
    /// Only its letters and digits, in capitals.
    pub answer: Option<String>,
}

impl ArrowClue {
    /// The words that it could be for, likeliest first.
    fn candidates(&self, grid: &Grid) -> Vec<Start> {
        let Some(block) = self.clue.block.filter(|_| self.clue.words.is_empty()) else {
            return Vec::new();
        };
        let own = Direction::BOTH.map(|way| ((0, 0), way));
        let arrows: &[_] = if grid.is_light(block) { &own } else { &ARROWS };
        let starts = arrows
            .iter()
            .filter_map(|&(step, way)| Some((moved(block, step)?, way)));
        let starts: Vec<Start> = starts
            .filter(|&(at, way)| {
                grid.starts_word(at, way) && self.direction.is_none_or(|own| own == way)
            })
            .collect();
        let suited: Vec<Start> = starts
            .iter()
            .copied()
            .filter(|&start| self.suits(grid, start))
            .collect();
        if suited.is_empty() { starts } else { suited }
    }

    fn suits(&self, grid: &Grid, (at, way): Start) -> bool {
        let word = grid.run_from(at, way);
        let lengths = self.clue.enumeration().map(|text| {
            let numbers = text.split(|c: char| !c.is_ascii_digit());
            numbers
                .filter_map(|n| n.parse::<u16>().ok())
                .map(usize::from)
                .sum::<usize>()
        });
        let answers = self.answer.as_ref().zip(grid.spell(&word));
        lengths.is_none_or(|sum| sum == word.len())
            && answers.is_none_or(|(own, spelt)| *own == spelt)
    }
}

fn moved((row, col): Position, (down, right): (isize, isize)) -> Option<Position> {
    Some((
        row.checked_add_signed(down)?,
        col.checked_add_signed(right)?,
    ))
}

/// Orders the clues of one block from top to bottom, by where their arrows leave it.
pub(crate) fn exit_order(block: Position, start: Position) -> (usize, bool) {
    (start.0, start.1 > block.1)
}

fn start_of(clue: &Clue) -> Option<Start> {
    let mut squares = clue.squares();
    let first = squares.next()?;
    Some((first, Direction::of_step(first, squares.next()?)?))
}

/// Gives each clue its word and its block, where they can be found. A clue is left with a block
/// only if an arrow can lead from there to its word.
pub(crate) fn place_arrow_clues(grid: &Grid, arrows: Vec<ArrowClue>) -> Vec<Clue> {
    let candidates: Vec<Vec<Start>> = arrows.iter().map(|arrow| arrow.candidates(grid)).collect();
    let mut clues: Vec<Clue> = arrows.into_iter().map(|arrow| arrow.clue).collect();
    let known = clues.iter().enumerate();
    let mut owners: HashMap<Start, usize> = known
        .filter_map(|(index, clue)| Some((start_of(clue)?, index)))
        .collect();
    for index in 0..clues.len() {
        claim(index, &candidates, &mut owners, &mut HashSet::new());
    }
    // Where nothing tells the clues of a block apart, the first is the upper one.
    let mut alike: BTreeMap<Position, Vec<(usize, Start)>> = BTreeMap::new();
    for (start, index) in owners
        .into_iter()
        .filter(|&(_, index)| !candidates[index].is_empty())
    {
        alike
            .entry(clues[index].block.unwrap_or_default())
            .or_default()
            .push((index, start));
    }
    for (block, mut pairs) in alike {
        pairs.sort_by_key(|&(index, _)| index);
        let mut starts: Vec<Start> = pairs.iter().map(|&(_, start)| start).collect();
        if pairs
            .iter()
            .all(|&(index, _)| starts.iter().all(|start| candidates[index].contains(start)))
        {
            starts.sort_by_key(|&(at, way)| (exit_order(block, at), way == Direction::Down));
        }
        for ((index, _), (at, way)) in pairs.into_iter().zip(starts) {
            clues[index].words = vec![grid.run_from(at, way)];
        }
    }
    find_blocks(grid, &mut clues);
    clues
}

/// Finds a word for a clue, if need be by moving the clue that has it to another.
fn claim(
    clue: usize,
    candidates: &[Vec<Start>],
    owners: &mut HashMap<Start, usize>,
    seen: &mut HashSet<Start>,
) -> bool {
    let is_free = |start: &&Start| !owners.contains_key(start);
    let free = candidates[clue].iter().find(is_free).copied();
    let taken = free.or_else(|| {
        candidates[clue].iter().copied().find(|&start| {
            seen.len() < LONGEST_CHAIN
                && seen.insert(start)
                && claim(owners[&start], candidates, owners, seen)
        })
    });
    taken.map(|start| owners.insert(start, clue)).is_some()
}

fn find_blocks(grid: &Grid, clues: &mut [Clue]) {
    let mut counts: HashMap<Position, usize> = HashMap::new();
    for clue in clues.iter_mut() {
        clue.block = clue.block.filter(|_| clue.has_arrow(grid));
        clue.block
            .into_iter()
            .for_each(|block| *counts.entry(block).or_default() += 1);
    }
    for ((down, right), way) in ARROWS {
        for clue in clues.iter_mut().filter(|clue| clue.block.is_none()) {
            let start = start_of(clue).filter(|start| start.1 == way);
            let block = start.and_then(|(at, _)| moved(at, (-down, -right)));
            if let Some(block) = block.filter(|&at| {
                grid.get(at)
                    .is_some_and(|s| s.is_block() && s.picture.is_none())
            }) {
                let count = counts.entry(block).or_default();
                if *count < MOST_IN_BLOCK {
                    (clue.block, *count) = (Some(block), *count + 1);
                }
            }
        }
    }
}

impl Clue {
    /// Whether it stands in a block that touches the first square of its answer.
    pub(crate) fn has_arrow(&self, grid: &Grid) -> bool {
        let ends = self.block.zip(self.squares().next());
        ends.is_some_and(|(block, start)| {
            grid.get(block).is_some_and(|s| !s.is_light()) && touch(block, start)
        })
    }
}

pub(super) fn faults(puzzle: &Puzzle) -> Vec<String> {
    let fault = |clue: &Clue| {
        let start = clue
            .squares()
            .next()
            .filter(|_| !clue.has_arrow(&puzzle.grid))?;
        Some(format!(
            "the word at {} has no block beside it for its clue",
            place_name(start)
        ))
    };
    puzzle.clues().filter_map(fault).collect()
}
