//! The grids of variety puzzles, in the shapes that their solvers know.
//!
//! Each is measured in squares, as a lattice is, so that any design can make room for it.

mod arrows;
mod blanks;
mod block_text;
mod code_key;
mod quotation;
mod spiral;
mod triangles;

pub(crate) use arrows::BlockClues;

use super::{GridAppearance, GridFace, Typesetter};
use crate::document::{Frame, Size};
use crate::error::Result;
use crate::puzzle::{Acrostic, Puzzle, Variety};
use quotation::QuotationRows;

/// The smallest number that an acrostic prints, in points.
pub(crate) const LEAST_ACROSTIC_TYPE: f64 = 6.0;

#[derive(Debug, Clone)]
pub(crate) struct VarietyGrid {
    pub kind: Variety,
    /// The side, and the room on the page that it has to itself. With none, it is a small
    /// solution among others.
    page: Option<(GridFace, Size)>,
    /// The least size of an acrostic's numbers.
    least_type: f64,
    /// It is to be solved with no page around it, so a codeword brings its key and an acrostic its dashes.
    is_alone: bool,
}

impl VarietyGrid {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Variety::of(puzzle).map(|kind| Self {
            kind,
            page: None,
            least_type: LEAST_ACROSTIC_TYPE,
            is_alone: false,
        })
    }

    /// As it is on a page of its own, whose type is at least `least_type`.
    pub fn on_page(&self, face: GridFace, room: Size, least_type: f64) -> Self {
        Self {
            page: Some((face, room)),
            least_type: least_type.max(self.least_type),
            ..self.clone()
        }
    }

    /// As it is with no clues around it.
    pub fn alone(&self, face: GridFace) -> Self {
        Self {
            is_alone: face == GridFace::Puzzle,
            ..self.clone()
        }
    }

    fn quotation<'a>(&self, puzzle: &'a Puzzle, acrostic: &'a Acrostic) -> QuotationRows<'a> {
        let rows = QuotationRows::new(puzzle, acrostic, self.page, self.least_type);
        if self.is_alone {
            rows.over_blanks()
        } else {
            rows
        }
    }

    /// Its width and height, in squares.
    pub fn extent(&self, puzzle: &Puzzle) -> Size {
        match &self.kind {
            Variety::Acrostic(acrostic) => self.quotation(puzzle, acrostic).extent(),
            Variety::Codeword(codeword) if self.page.is_some() || self.is_alone => {
                code_key::extent(puzzle, codeword)
            }
            Variety::RowsGarden(_) => triangles::extent(puzzle),
            Variety::Spiral(spiral) => spiral::extent(spiral),
            Variety::Arrowword | Variety::Codeword(_) => {
                Size::new(puzzle.cols() as f64, puzzle.rows() as f64)
            }
        }
    }

    /// The side under which what is printed in a square would be crowded.
    pub fn least_square(&self, puzzle: &Puzzle) -> f64 {
        match &self.kind {
            Variety::Acrostic(acrostic) => {
                quotation::least_square(puzzle, acrostic, self.least_type)
            }
            _ => 0.0,
        }
    }

    /// The grid, with its top left at the origin.
    pub fn frame(
        &self,
        style: &GridAppearance<'_>,
        setter: &mut Typesetter,
        puzzle: &Puzzle,
    ) -> Result<Frame> {
        match &self.kind {
            Variety::Arrowword => style.frame(setter, &arrows::without_numbers(puzzle)),
            Variety::Acrostic(acrostic) => self.quotation(puzzle, acrostic).frame(style, setter),
            Variety::Codeword(codeword) if self.page.is_some() || self.is_alone => {
                code_key::frame(style, setter, puzzle, codeword)
            }
            Variety::Codeword(_) => style.frame(setter, puzzle),
            Variety::RowsGarden(garden) => triangles::frame(style, setter, puzzle, garden),
            Variety::Spiral(spiral) => spiral::frame(style, setter, puzzle, spiral),
        }
    }
}
