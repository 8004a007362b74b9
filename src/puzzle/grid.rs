//! The squares, the bars between them, and the words that they make.

use std::collections::HashSet;
use std::ops::{Index, IndexMut};

use super::Square;
use crate::choices::Symmetry;
use crate::error::{Error, Result};
use crate::limits;

/// A square's row and column, counted from 0.
pub(crate) type Position = (usize, usize);

/// The way a word reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Along a row.
    Across,
    /// Down a column.
    Down,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Across => "Across",
            Self::Down => "Down",
        }
    }

    /// The direction that `across`, `ac`, `a`, `down`, `dn` or `d` names, in any case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "a" | "ac" | "across" => Some(Self::Across),
            "d" | "dn" | "down" => Some(Self::Down),
            _ => None,
        }
    }

    /// The direction in which `to` is the square after `from`.
    pub(crate) fn of_step((row, col): Position, to: Position) -> Option<Self> {
        let next = [(row, col + 1), (row + 1, col)];
        Some(Self::BOTH[next.iter().position(|&at| at == to)?])
    }

    pub(crate) fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// An edge of a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// The upper edge.
    Top,
    /// The edge towards the next column.
    Right,
    /// The lower edge.
    Bottom,
    /// The edge towards the previous column.
    Left,
}

/// A run of two or more lights, bounded by blocks, voids, bars or the grid's edge.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    pub direction: Direction,
    pub squares: Vec<Position>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    rows: usize,
    cols: usize,
    squares: Vec<Square>,
    /// Two edges, left and top, for each point of the lattice, so that each edge is stored once.
    bars: Vec<bool>,
}

impl Grid {
    /// A grid of lights with no answers.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        limits::check_grid(rows, cols)?;
        Ok(Self {
            rows,
            cols,
            squares: vec![Square::default(); rows * cols],
            bars: vec![false; 2 * (rows + 1) * (cols + 1)],
        })
    }

    /// A grid from its rows. Short ones are padded with blocks.
    pub fn from_rows(rows: Vec<Vec<Square>>) -> Result<Self> {
        let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Self::new(rows.len(), cols)?;
        grid.squares.clear();
        for mut row in rows {
            row.resize(cols, Square::block());
            grid.squares.append(&mut row);
        }
        Ok(grid)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn get(&self, (row, col): Position) -> Option<&Square> {
        (row < self.rows && col < self.cols).then(|| &self.squares[row * self.cols + col])
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// Every square with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, &Square)> {
        self.positions().zip(&self.squares)
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn squares_mut(&mut self) -> &mut [Square] {
        &mut self.squares
    }

    /// For undo, which takes the squares out and puts as many back as the grid then has.
    pub fn storage_mut(&mut self) -> &mut Vec<Square> {
        &mut self.squares
    }

    pub fn check_has(&self, at @ (row, col): Position) -> Result<()> {
        let Self { rows, cols, .. } = self;
        let outside = || {
            Error::usage(format!(
                "row {row}, column {col} (counted from 0) is outside the {rows} x {cols} grid"
            ))
        };
        self.get(at).map(drop).ok_or_else(outside)
    }

    /// The same squares and bars from the top left, in a grid of another size.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self> {
        let mut grid = Self::new(rows, cols)?;
        for (at, square) in self
            .iter()
            .filter(|&((row, col), _)| row < rows && col < cols)
        {
            grid[at] = square.clone();
            for side in [Side::Top, Side::Right, Side::Bottom, Side::Left] {
                grid.set_bar(at, side, self.has_bar(at, side));
            }
        }
        Ok(grid)
    }

    /// The square that matches one under a symmetry.
    pub fn partner(&self, (row, col): Position, symmetry: Symmetry) -> Position {
        match symmetry {
            Symmetry::None => (row, col),
            Symmetry::Rotational => (self.rows - 1 - row, self.cols - 1 - col),
            Symmetry::Mirror => (row, self.cols - 1 - col),
        }
    }

    /// The symmetry that its blocks and bars have.
    pub fn symmetry(&self) -> Symmetry {
        let holds = |&symmetry: &Symmetry| self.survives(|at| self.partner(at, symmetry));
        [Symmetry::Rotational, Symmetry::Mirror]
            .into_iter()
            .find(holds)
            .unwrap_or(Symmetry::None)
    }

    /// Whether moving every square by `turn` leaves lights on lights, and joined lights joined.
    pub fn survives(&self, turn: impl Fn(Position) -> Position) -> bool {
        let joined = |a: Position, b: Position| {
            Direction::BOTH
                .iter()
                .any(|&way| self.next(a.min(b), way) == Some(a.max(b)))
        };
        self.positions().all(|at| {
            let mut next = Direction::BOTH
                .into_iter()
                .filter_map(|way| self.next(at, way));
            self.is_light(at) == self.is_light(turn(at))
                && next.all(|next| joined(turn(at), turn(next)))
        })
    }

    fn edge(&self, (row, col): Position, side: Side) -> usize {
        let (row, col, is_top) = match side {
            Side::Left => (row, col, 0),
            Side::Right => (row, col + 1, 0),
            Side::Top => (row, col, 1),
            Side::Bottom => (row + 1, col, 1),
        };
        2 * (row * (self.cols + 1) + col) + is_top
    }

    pub fn has_bar(&self, at: Position, side: Side) -> bool {
        self.bars[self.edge(at, side)]
    }

    pub fn add_bar(&mut self, at: Position, side: Side) {
        self.set_bar(at, side, true);
    }

    pub fn set_bar(&mut self, at: Position, side: Side, has_bar: bool) {
        let edge = self.edge(at, side);
        self.bars[edge] = has_bar;
    }

    /// Whether a bar is written with this square: each goes with the square below or right of it.
    pub fn owns_bar(&self, at @ (row, col): Position, side: Side) -> bool {
        self.has_bar(at, side)
            && match side {
                Side::Top | Side::Left => true,
                Side::Right => col + 1 == self.cols,
                Side::Bottom => row + 1 == self.rows,
            }
    }

    /// The same grid with no bars, and with blocks for its voids.
    pub fn blocked(&self) -> Self {
        let mut grid = self.clone();
        grid.bars.fill(false);
        for square in grid.squares.iter_mut().filter(|square| square.is_void()) {
            *square = Square::block();
        }
        grid
    }

    /// Every square's label, in reading order.
    pub fn labels(&self) -> impl Iterator<Item = Option<&str>> {
        self.squares.iter().map(Square::label)
    }

    /// A word as messages call it: `7 Across (row 2, column 1)`.
    pub fn name(&self, word: &Word) -> String {
        let start @ (row, col) = word.squares[0];
        let label = self[start].label().unwrap_or("unnumbered");
        let way = word.direction.name();
        format!("{label} {way} (row {}, column {})", row + 1, col + 1)
    }

    /// Whether it is a codeword, in which every light has a number and the numbers repeat.
    pub fn is_coded(&self) -> bool {
        let lights = self.squares.iter().filter(|square| square.is_light());
        let labels: Option<Vec<&str>> = lights.map(Square::label).collect();
        labels.is_some_and(|labels| labels.iter().collect::<HashSet<_>>().len() < labels.len())
    }

    pub fn has_bars(&self) -> bool {
        self.bars.contains(&true)
    }

    pub fn is_light(&self, at: Position) -> bool {
        self.get(at).is_some_and(Square::is_light)
    }

    /// The light that continues a word from the light at `at`.
    pub fn next(&self, at @ (row, col): Position, direction: Direction) -> Option<Position> {
        let (next, side) = match direction {
            Direction::Across => ((row, col + 1), Side::Right),
            Direction::Down => ((row + 1, col), Side::Bottom),
        };
        (self.is_light(at) && self.is_light(next) && !self.has_bar(at, side)).then_some(next)
    }

    /// The light from which a word continues to the light at `at`.
    pub fn previous(&self, (row, col): Position, direction: Direction) -> Option<Position> {
        let before = match direction {
            Direction::Across => (row, col.checked_sub(1)?),
            Direction::Down => (row.checked_sub(1)?, col),
        };
        self.next(before, direction).map(|_| before)
    }

    /// Whether a word of two or more letters starts here.
    pub fn starts_word(&self, at: Position, direction: Direction) -> bool {
        self.next(at, direction).is_some() && self.previous(at, direction).is_none()
    }

    /// The lights from `at` to the end of its run.
    pub fn run_from(&self, at: Position, direction: Direction) -> Vec<Position> {
        let first = self.is_light(at).then_some(at);
        std::iter::successors(first, |&at| self.next(at, direction)).collect()
    }

    /// `length` squares in a line from `start`, if all are in the grid.
    pub fn line(
        &self,
        (row, col): Position,
        direction: Direction,
        length: usize,
    ) -> Option<Vec<Position>> {
        let square = |steps: usize| match direction {
            Direction::Across => (row, col.saturating_add(steps)),
            Direction::Down => (row.saturating_add(steps), col),
        };
        (0..length)
            .map(square)
            .map(|at| self.get(at).map(|_| at))
            .collect()
    }

    /// Whether a light is in no word, so that it can only be an answer by itself.
    pub fn is_alone(&self, at: Position) -> bool {
        let has_neighbour =
            |&way: &Direction| self.next(at, way).or(self.previous(at, way)).is_some();
        self.is_light(at) && !Direction::BOTH.iter().any(has_neighbour)
    }

    /// Whether a light is not in both an across and a down word.
    pub fn is_unchecked(&self, at: Position) -> bool {
        let in_word = |way| self.next(at, way).or(self.previous(at, way)).is_some();
        self.is_light(at) && !Direction::BOTH.into_iter().all(in_word)
    }

    pub fn word_through(&self, at: Position, direction: Direction) -> Option<Word> {
        let start = std::iter::successors(Some(at), |&at| self.previous(at, direction)).last()?;
        self.starts_word(start, direction).then(|| Word {
            direction,
            squares: self.run_from(start, direction),
        })
    }

    /// The answers in these squares, with a full stop for each that is not known.
    pub fn pattern(&self, squares: &[Position]) -> String {
        squares
            .iter()
            .map(|&at| self.get(at).and_then(Square::answer).unwrap_or("."))
            .collect()
    }

    /// Every word, in the order of its first square, across before down.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.positions()
            .flat_map(|at| Direction::BOTH.map(|direction| (at, direction)))
            .filter(|&(at, direction)| self.starts_word(at, direction))
            .map(|(at, direction)| Word {
                direction,
                squares: self.run_from(at, direction),
            })
    }

    /// The answers in these squares, if all are known.
    pub fn spell<'a>(&self, squares: impl IntoIterator<Item = &'a Position>) -> Option<String> {
        squares
            .into_iter()
            .map(|&at| self.get(at)?.answer())
            .collect()
    }
}

impl Index<Position> for Grid {
    type Output = Square;

    fn index(&self, (row, col): Position) -> &Square {
        &self.squares[row * self.cols..][..self.cols][col]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, (row, col): Position) -> &mut Square {
        &mut self.squares[row * self.cols..][..self.cols][col]
    }
}
