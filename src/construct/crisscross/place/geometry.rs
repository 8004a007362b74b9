//! The positions of words and pieces, and the area that they take on a page.

use crate::puzzle::Direction;

/// A word's first square and its direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
    pub direction: Direction,
}

impl Spot {
    /// The row and column `steps` squares along the word.
    pub fn along(self, steps: i32) -> (i32, i32) {
        match self.direction {
            Direction::Across => (self.row, self.col + steps),
            Direction::Down => (self.row + steps, self.col),
        }
    }

    /// The spot of a word whose letter number `index` crosses this word's letter number `own`.
    pub fn crossed(self, own: i32, index: i32) -> Self {
        let (row, col) = self.along(own);
        let direction = self.direction.crossing();
        let crossing = Self {
            row,
            col,
            direction,
        };
        let (row, col) = crossing.along(-index);
        Self {
            row,
            col,
            direction,
        }
    }

    pub fn moved(self, rows: i32, cols: i32) -> Self {
        Self {
            row: self.row + rows,
            col: self.col + cols,
            ..self
        }
    }

    pub fn transposed(self) -> Self {
        Self {
            row: self.col,
            col: self.row,
            direction: self.direction.crossing(),
        }
    }

    pub fn bounds(self, length: usize) -> Bounds {
        let (bottom, right) = self.along(length as i32 - 1);
        Bounds {
            top: self.row,
            left: self.col,
            bottom,
            right,
        }
    }
}

/// A rectangle of squares, edges included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bounds {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Bounds {
    pub fn rows(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn cols(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// The Manhattan distance from a square to the nearest square of the rectangle.
    pub fn distance_to(self, (row, col): (i32, i32)) -> i32 {
        (row - row.clamp(self.top, self.bottom)).abs()
            + (col - col.clamp(self.left, self.right)).abs()
    }

    pub fn edges(self) -> [i32; 4] {
        [self.top, self.left, self.bottom, self.right]
    }

    /// The mean of its own area and that of the smallest enclosing rectangle whose width over
    /// height is `shape`. The second decides how large the squares can be printed.
    pub fn effective_area(self, shape: f64) -> f64 {
        let (rows, cols) = (f64::from(self.rows()), f64::from(self.cols()));
        let height = rows.max(cols / shape);
        f64::midpoint(rows * cols, height * height * shape)
    }
}

/// A word in its place.
#[derive(Debug, Clone, Copy)]
pub struct PlacedWord {
    pub word: usize,
    pub length: usize,
    pub spot: Spot,
}

impl PlacedWord {
    pub fn squares(self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.length as i32).map(move |steps| self.spot.along(steps))
    }
}

/// One or more words that move as one.
#[derive(Debug, Clone)]
pub struct GridPiece(pub Vec<PlacedWord>);

impl GridPiece {
    pub fn bounds(&self) -> Bounds {
        let each = self
            .0
            .iter()
            .map(|placed| placed.spot.bounds(placed.length));
        each.reduce(Bounds::union).unwrap_or_default()
    }

    pub fn mapped(&self, change: impl Fn(Spot) -> Spot) -> Self {
        Self(
            self.0
                .iter()
                .map(|&placed| PlacedWord {
                    spot: change(placed.spot),
                    ..placed
                })
                .collect(),
        )
    }
}
