//! The grid of an xd file, and the letters given in `## Start`.

use std::collections::HashMap;

use crate::error::Result;
use crate::formats::budget::Budget;
use crate::formats::decoration::SHADE;
use crate::puzzle::{Grid, Square, clean_label};

/// How to read a grid's symbols.
pub struct Legend<'a> {
    pub rebus: &'a HashMap<String, String>,
    /// The `Special:` field, which says what lower case means.
    pub special: &'a str,
}

impl Legend<'_> {
    /// The grid, with each `.` as a block or as a light with no answer.
    pub fn grid(&self, rows: &[Vec<&str>], dots_are_blocks: bool) -> Result<Grid> {
        let symbols = || rows.iter().flatten();
        let has_capitals = symbols().any(|symbol| symbol.starts_with(char::is_uppercase));
        let lower_is_special = has_capitals || !self.special.is_empty();
        let mut grid = Grid::new(rows.len(), rows.first().map_or(0, Vec::len))?;
        let mut budget = Budget::new();
        for (square, &symbol) in grid.squares_mut().iter_mut().zip(symbols()) {
            let answer = self.rebus.get(symbol).map(String::as_str);
            budget.spend(answer.unwrap_or(symbol).len())?;
            *square = match (answer, symbol) {
                (None, "#" | "■") => Square::block(),
                (None, ".") if dots_are_blocks => Square::block(),
                (None, "." | "?") => Square::default(),
                (None, "_") => Square::void(),
                _ => Square::light(answer.unwrap_or(symbol)),
            };
            if lower_is_special && symbol.starts_with(|c: char| c.is_lowercase() && c != 'ß') {
                match self.special.to_ascii_lowercase().starts_with("shade") {
                    true => square.color = Some(SHADE),
                    false => square.circled = true,
                }
            }
        }
        Ok(grid)
    }

    /// Adds the given letters, from rows of the grid's own size.
    pub fn give(&self, rows: &[Vec<&str>], grid: &mut Grid) -> Result<()> {
        let mut budget = Budget::new();
        for (square, &symbol) in grid.squares_mut().iter_mut().zip(rows.iter().flatten()) {
            let given = self.rebus.get(symbol).map_or(symbol, String::as_str);
            budget.spend(given.len())?;
            if square.is_light() && !matches!(symbol, "." | "#" | "_" | "?") {
                square.given = clean_label(given);
            }
        }
        Ok(())
    }
}
