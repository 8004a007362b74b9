//! Where each square of a grid lies. Drawing, marks and finding a square all go by this.

use std::collections::BTreeMap;

use super::{Figure, Point, Rect};
use crate::puzzle::{Position, Puzzle};

/// The squares that a page shows of one grid.
#[derive(Debug)]
pub(crate) enum GridGeometry {
    /// With whether the page has each square, row by row.
    Lattice(SquareLattice, Vec<bool>),
    /// The corners of each square, which may have any shape.
    Outlines(BTreeMap<Position, Vec<Point>>),
}

impl GridGeometry {
    pub fn has(&self, at @ (row, col): Position) -> bool {
        match self {
            Self::Lattice(SquareLattice { rows, cols, .. }, is_present) => {
                row < *rows && col < *cols && is_present[row * cols + col]
            }
            Self::Outlines(outlines) => outlines.contains_key(&at),
        }
    }

    /// Every square that it has, row by row.
    pub fn squares(&self) -> Vec<Position> {
        match self {
            Self::Lattice(SquareLattice { cols, .. }, is_present) => {
                let present = (0..is_present.len()).filter(|&index| is_present[index]);
                present.map(|index| (index / cols, index % cols)).collect()
            }
            Self::Outlines(outlines) => outlines.keys().copied().collect(),
        }
    }

    /// For a square that it has.
    pub fn bounds(&self, at: Position) -> Rect {
        match self {
            Self::Lattice(lattice, _) => lattice.bounds(at),
            Self::Outlines(outlines) => Rect::around(&outlines[&at]),
        }
    }

    /// For a square that it has.
    pub fn outline(&self, at: Position) -> Figure {
        match self {
            Self::Lattice(lattice, _) => Figure::Rect(lattice.bounds(at)),
            Self::Outlines(outlines) => Figure::polygon(&outlines[&at]),
        }
    }

    pub fn square_at(&self, x: f64, y: f64) -> Option<Position> {
        match self {
            Self::Lattice(lattice, _) => lattice.square_at(x, y).filter(|&at| self.has(at)),
            Self::Outlines(outlines) => {
                let mut all = outlines.iter();
                all.find_map(|(&at, corners)| encloses(corners, x, y).then_some(at))
            }
        }
    }
}

/// A ray from a point inside a polygon crosses an odd number of its sides.
fn encloses(corners: &[Point], x: f64, y: f64) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) * (b.0 - a.0) / (b.1 - a.1)
    };
    sides.filter(crosses).count() % 2 == 1
}

/// A lattice of equal squares, with the corner of the top left one at the origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SquareLattice {
    pub rows: usize,
    pub cols: usize,
    pub side: f64,
    /// Column 0 is at the right.
    pub is_mirrored: bool,
}

impl SquareLattice {
    pub fn of(puzzle: &Puzzle, side: f64) -> Self {
        Self {
            rows: puzzle.rows(),
            cols: puzzle.cols(),
            side,
            is_mirrored: puzzle.details.right_to_left,
        }
    }

    /// Where a square is in the model, given where it is on the page, and the other way round.
    pub fn mirrored(&self, (row, col): Position) -> Position {
        match self.is_mirrored {
            true => (row, self.cols - 1 - col),
            false => (row, col),
        }
    }

    pub fn bounds(&self, at: Position) -> Rect {
        let (row, col) = self.mirrored(at);
        Rect::new(
            col as f64 * self.side,
            row as f64 * self.side,
            self.side,
            self.side,
        )
    }

    fn square_at(&self, x: f64, y: f64) -> Option<Position> {
        let index = |length: f64, count: usize| {
            let index = (length / self.side).floor();
            (0.0..count as f64)
                .contains(&index)
                .then_some(index as usize)
        };
        Some(self.mirrored((index(y, self.rows)?, index(x, self.cols)?)))
    }
}
