//! Where each square of a grid lies. Drawing, marks and finding a square all go by this.

use super::{Figure, Rect};
use crate::puzzle::Position;

/// A lattice of equal squares, with the corner of the top left one at the origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct GridGeometry {
    pub rows: usize,
    pub cols: usize,
    pub side: f64,
    /// Column 0 is at the right.
    pub is_mirrored: bool,
}

impl GridGeometry {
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

    pub fn outline(&self, at: Position) -> Figure {
        Figure::Rect(self.bounds(at))
    }

    pub fn square_at(&self, x: f64, y: f64) -> Option<Position> {
        let index = |length: f64, count: usize| {
            let index = (length / self.side).floor();
            (0.0..count as f64)
                .contains(&index)
                .then_some(index as usize)
        };
        Some(self.mirrored((index(y, self.rows)?, index(x, self.cols)?)))
    }
}
