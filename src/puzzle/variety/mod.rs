//! Telling a variety puzzle's kind from its structure, since most files call themselves crosswords.

mod acrostic;
mod arrowword;
mod codeword;
mod rows_garden;
mod spiral;

use std::collections::HashSet;

pub(crate) use acrostic::Acrostic;
pub(crate) use arrowword::{ArrowClue, exit_order, place_arrow_clues};
pub(crate) use codeword::Codeword;
pub(crate) use rows_garden::{Bloom, RowsGarden, Shade};
pub(crate) use spiral::Spiral;

use super::{Position, Puzzle};

/// A kind of puzzle that has a page of its own, with what that page needs to know.
#[derive(Debug, Clone)]
pub(crate) enum Variety {
    Arrowword,
    Acrostic(Acrostic),
    Codeword(Codeword),
    RowsGarden(RowsGarden),
    Spiral(Spiral),
}

impl Variety {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.details.diagramless {
            return None;
        }
        let has_arrows = puzzle.clues().any(|clue| clue.block.is_some());
        (has_arrows.then_some(Self::Arrowword))
            .or_else(|| Codeword::of(puzzle).map(Self::Codeword))
            .or_else(|| Spiral::of(puzzle).map(Self::Spiral))
            .or_else(|| RowsGarden::of(puzzle).map(Self::RowsGarden))
            .or_else(|| Acrostic::of(puzzle).map(Self::Acrostic))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Arrowword => "arrowword",
            Self::Acrostic(_) => "acrostic",
            Self::Codeword(_) => "codeword",
            Self::RowsGarden(_) => "rows garden",
            Self::Spiral(_) => "spiral",
        }
    }

    /// What is wrong by the rules of this kind alone.
    pub fn faults(&self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Self::Arrowword => arrowword::faults(puzzle),
            Self::Acrostic(acrostic) => acrostic.faults(puzzle),
            Self::Codeword(_) => codeword::faults(puzzle),
            Self::RowsGarden(garden) => garden.faults(puzzle),
            Self::Spiral(_) => Vec::new(),
        }
    }
}

impl Puzzle {
    /// These squares, and in a codeword or an acrostic the others that have their numbers.
    pub(crate) fn with_same_numbers(&self, mut squares: Vec<Position>) -> Vec<Position> {
        if let Some(Variety::Codeword(_) | Variety::Acrostic(_)) = Variety::of(self) {
            let number = |at| self.grid.get(at).filter(|s| s.is_light())?.label();
            let numbers: HashSet<&str> = squares.iter().filter_map(|&at| number(at)).collect();
            squares.retain(|&at| number(at).is_none());
            let has_one = |&at: &Position| number(at).is_some_and(|own| numbers.contains(own));
            squares.extend(self.grid.positions().filter(has_one));
        }
        squares
    }
}

/// Whether two squares share a side or a corner.
fn touch(a: Position, b: Position) -> bool {
    a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1
}

fn place_name((row, col): Position) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}
