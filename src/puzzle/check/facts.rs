//! What is worth knowing about a grid, and is no fault.

use std::fmt;

use crate::error::counted;
use crate::puzzle::{Acrostic, Grid, Position, Puzzle, Variety};

/// It displays as one line.
pub struct Facts {
    rows: usize,
    cols: usize,
    words: usize,
    blocks: usize,
    blocked_percent: f64,
    /// Lights that are not in both an across and a down word.
    pub unchecked: usize,
    /// The name of each symmetry that the pattern of blocks and bars has.
    pub symmetries: Vec<&'static str>,
    /// What is said instead of a puzzle whose rectangle is only its file's.
    own_shape: Option<String>,
}

impl Facts {
    /// Counts them.
    pub fn of(puzzle: &Puzzle) -> Self {
        let grid = &puzzle.grid;
        Self {
            rows: grid.rows(),
            cols: grid.cols(),
            words: puzzle.word_count(),
            blocks: puzzle.block_count(),
            blocked_percent: puzzle.blocked_percent(),
            unchecked: grid.positions().filter(|&at| grid.is_unchecked(at)).count(),
            symmetries: symmetries(grid),
            own_shape: own_shape(puzzle),
        }
    }
}

fn own_shape(puzzle: &Puzzle) -> Option<String> {
    let (kind, grid) = (Variety::of(puzzle)?, &puzzle.grid);
    let (clues, letters) = match &kind {
        Variety::Arrowword | Variety::Codeword(_) => return None,
        Variety::Acrostic(acrostic) => (
            counted(Acrostic::answers(puzzle).count(), "answer"),
            acrostic.owners.len(),
        ),
        Variety::RowsGarden(_) | Variety::Spiral(_) => (
            counted(puzzle.clues().count(), "clue"),
            grid.positions().filter(|&at| grid.is_light(at)).count(),
        ),
    };
    Some(format!(
        "{}, {clues}, {}",
        kind.name(),
        counted(letters, "letter")
    ))
}

fn symmetries(grid: &Grid) -> Vec<&'static str> {
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    let is_square = bottom == right;
    let quarter_turn = is_square && grid.survives(|(row, col)| (col, right - row));
    let diagonal = |turn: &dyn Fn(Position) -> Position| is_square && grid.survives(turn);
    let all = [
        ("90° rotational", quarter_turn),
        (
            "180° rotational",
            !quarter_turn && grid.survives(|(row, col)| (bottom - row, right - col)),
        ),
        ("left-right", grid.survives(|(row, col)| (row, right - col))),
        (
            "top-bottom",
            grid.survives(|(row, col)| (bottom - row, col)),
        ),
        (
            "diagonal",
            diagonal(&|(row, col)| (col, row))
                || diagonal(&|(row, col)| (right - col, bottom - row)),
        ),
    ];
    all.into_iter()
        .filter_map(|(name, holds)| holds.then_some(name))
        .collect()
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(summary) = &self.own_shape {
            return f.write_str(summary);
        }
        let symmetry = match &self.symmetries[..] {
            [] => "no".to_owned(),
            [only] => (*only).to_owned(),
            [most @ .., last] => format!("{} and {last}", most.join(", ")),
        };
        write!(
            f,
            "{} x {}, {}, {} ({:.1}% blocked), {}, {symmetry} symmetry",
            self.rows,
            self.cols,
            counted(self.words, "word"),
            counted(self.blocks, "block"),
            self.blocked_percent,
            counted(self.unchecked, "unchecked square"),
        )
    }
}
