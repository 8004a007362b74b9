//! The row of boxes under a grid whose numbered squares spell a final word.

use std::collections::BTreeMap;

use super::{GridAppearance, Typesetter};
use crate::document::{Frame, Size};
use crate::error::Result;
use crate::puzzle::{Position, Puzzle, Square};

/// The space between the grid and the boxes, in squares.
const GAP: f64 = 0.6;

pub(crate) struct SolutionWord {
    /// The square that each letter comes from.
    squares: Vec<Position>,
}

impl SolutionWord {
    /// `None` unless the corner marks count from 1, in squares that stand out or that a clue names.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let mut numbered = BTreeMap::new();
        for (at, square) in puzzle.grid.iter().filter(|(_, square)| square.is_light()) {
            for (_, mark) in &square.marks {
                numbered.entry(mark.parse::<usize>().ok()?).or_insert(at);
            }
        }
        let counts_from_one = numbered.len() > 2 && numbered.keys().copied().eq(1..=numbered.len());
        let squares = Vec::from_iter(numbered.into_values());
        let stands_out =
            |&at: &Position| puzzle.grid[at].circled || puzzle.grid[at].color.is_some();
        let is_clued = || {
            puzzle
                .clues()
                .any(|clue| clue.squares().eq(squares.iter().copied()))
        };
        let is_word = counts_from_one
            && !puzzle.details.diagramless
            && (squares.iter().all(stands_out) || is_clued());
        is_word.then_some(Self { squares })
    }

    /// The boxes in a row. A word that is longer than the grid is wide takes even rows.
    fn columns(&self, puzzle: &Puzzle) -> usize {
        self.squares
            .len()
            .div_ceil(self.squares.len().div_ceil(puzzle.cols()))
    }

    /// The width and height of the grid with the boxes, in squares.
    pub fn extent(&self, puzzle: &Puzzle) -> Size {
        let rows = self.squares.len().div_ceil(self.columns(puzzle));
        Size::new(puzzle.cols() as f64, (puzzle.rows() + rows) as f64 + GAP)
    }

    /// Adds the boxes to the frame of the grid.
    pub fn add_to(
        &self,
        frame: &mut Frame,
        style: &GridAppearance<'_>,
        setter: &mut Typesetter,
        puzzle: &Puzzle,
    ) -> Result<()> {
        let square = |&at: &Position| {
            let Square {
                answer,
                given,
                color,
                ..
            } = puzzle.grid[at].clone();
            Square {
                answer,
                given,
                color,
                ..Square::default()
            }
        };
        let (squares, columns) = (self.squares.iter().map(square), self.columns(puzzle));
        let boxes = style.numbered_boxes(setter, squares, columns, puzzle.details.right_to_left)?;
        let left = (puzzle.cols() - columns) as f64 / 2.0;
        frame.place(
            left * style.square,
            (puzzle.rows() as f64 + GAP) * style.square,
            boxes,
        );
        Ok(())
    }
}
