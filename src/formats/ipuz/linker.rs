//! Finding the squares that a clue fills, from its cells or its numbers.

use std::collections::HashMap;

use super::lists::IpuzClue;
use crate::error::Result;
use crate::formats::budget::Budget;
use crate::formats::tree::Json;
use crate::puzzle::{ClueGroup, Direction, Grid, Labels, Position, PuzzleBuilder};

/// Each diagonal direction, with its step in rows and columns.
const DIAGONALS: [(&str, (isize, isize)); 4] = [
    ("Diagonal", (1, 1)),
    ("Diagonal Up", (-1, 1)),
    ("Diagonal Down Left", (1, -1)),
    ("Diagonal Up Left", (-1, -1)),
];

/// A way to read a pair of coordinates. The specification has been read in all of them.
#[derive(Clone, Copy)]
pub struct CellOrigin {
    first: usize,
    row_first: bool,
}

impl CellOrigin {
    pub const USUAL: Self = Self::ALL[0];

    /// The likeliest first.
    pub const ALL: [Self; 4] = [
        Self {
            first: 1,
            row_first: false,
        },
        Self {
            first: 0,
            row_first: false,
        },
        Self {
            first: 1,
            row_first: true,
        },
        Self {
            first: 0,
            row_first: true,
        },
    ];

    /// The squares that `cells` names, if all are in the grid.
    pub fn squares(self, cells: &[Json<'_>], grid: &Grid) -> Option<Vec<Position>> {
        let square = |cell: &Json<'_>| {
            let coordinate = |at: usize| cell.items().get(at)?.index()?.checked_sub(self.first);
            let (x, y) = (coordinate(0)?, coordinate(1)?);
            let at = if self.row_first { (x, y) } else { (y, x) };
            grid.get(at).map(|_| at)
        };
        cells.iter().map(square).collect()
    }

    /// A point for lying on lights, and one for starting at the clue's own number.
    fn score(self, entry: &IpuzClue<'_>, grid: &Grid) -> usize {
        let squares = self
            .squares(entry.fields.items_of("cells"), grid)
            .unwrap_or_default();
        let Some(&start) = squares.first() else {
            return 0;
        };
        let number = entry.numbers.first().map(|number| &**number);
        let is_numbered = number.is_some() && grid[start].label() == number;
        usize::from(squares.iter().all(|&at| grid.is_light(at))) + usize::from(is_numbered)
    }
}

pub struct Linker<'g> {
    grid: &'g Grid,
    labels: Labels<'g>,
    /// The first square with each label, whether or not a word starts there.
    squares: HashMap<&'g str, Position>,
    origin: CellOrigin,
    budget: Budget,
}

impl<'g> Linker<'g> {
    pub fn new<'a>(
        grid: &'g Grid,
        entries: impl Iterator<Item = &'a IpuzClue<'a>> + Clone,
    ) -> Self {
        let score =
            |origin: &CellOrigin| -> usize { entries.clone().map(|e| origin.score(e, grid)).sum() };
        let mut squares = HashMap::new();
        for (at, label) in grid.iter().filter_map(|(at, s)| Some((at, s.label()?))) {
            squares.entry(label).or_insert(at);
        }
        Self {
            grid,
            labels: Labels::of(grid),
            squares,
            origin: CellOrigin::ALL
                .into_iter()
                .rev()
                .max_by_key(score)
                .unwrap_or(CellOrigin::USUAL),
            budget: Budget::new(),
        }
    }

    /// Whether the across and down lists fit the grid only if each takes the other's direction.
    pub fn are_swapped(&self, lists: &[(ClueGroup, Vec<IpuzClue<'_>>)]) -> bool {
        let fit = |turn: fn(Direction) -> Direction| {
            let mut directed = lists
                .iter()
                .filter_map(|(group, entries)| Some((group.direction?, entries)));
            directed.all(|(way, entries)| {
                let mut numbers = entries.iter().filter_map(|entry| entry.numbers.first());
                numbers.all(|number| self.labels.start(number, turn(way)).is_some())
            })
        };
        fit(Direction::crossing) && !fit(|way| way)
    }

    pub fn words(
        &mut self,
        entry: &IpuzClue<'_>,
        key: &str,
        direction: Option<Direction>,
        builder: &mut PuzzleBuilder,
    ) -> Result<Vec<Vec<Position>>> {
        let cells = entry.fields.items_of("cells");
        let listed = self.origin.squares(cells, self.grid);
        if listed.is_none() {
            builder.warn_once("a clue lists squares that are not in the grid");
        }
        let named = self.named_words(entry, key, direction)?;
        // The numbers of a linked clue say where its list of squares divides into words.
        Ok(match listed {
            Some(squares) if !squares.is_empty() && !named.iter().flatten().eq(&squares) => {
                vec![squares]
            }
            _ => named,
        })
    }

    fn named_words(
        &mut self,
        entry: &IpuzClue<'_>,
        key: &str,
        direction: Option<Direction>,
    ) -> Result<Vec<Vec<Position>>> {
        let name = key.split(':').next().unwrap_or(key);
        let diagonal = DIAGONALS.iter().find(|(known, _)| *known == name);
        let mut words = Vec::new();
        for (number, stated) in entry.parts() {
            let word = match (stated.or(direction), diagonal) {
                (Some(way), _) if number.contains([',', '/', '&']) => {
                    let parts = self.labels.words(&number, way);
                    self.budget
                        .spend_squares(parts.iter().map(Vec::len).sum())?;
                    return Ok(parts);
                }
                (Some(way), _) if stated.is_none() && !words.is_empty() => {
                    self.labels.either_way(&number, way)
                }
                (Some(way), _) => self.labels.word(&number, way),
                (None, Some(&(_, step))) => self.diagonal(&number, step),
                (None, None) => None,
            };
            let Some(word) = word else {
                return Ok(Vec::new());
            };
            self.budget.spend_squares(word.len())?;
            words.push(word);
        }
        Ok(words)
    }

    fn diagonal(&self, label: &str, (down, right): (isize, isize)) -> Option<Vec<Position>> {
        let next = |&(row, col): &Position| {
            let at = (
                row.checked_add_signed(down)?,
                col.checked_add_signed(right)?,
            );
            self.grid.is_light(at).then_some(at)
        };
        Some(std::iter::successors(Some(*self.squares.get(label)?), next).collect())
    }
}
