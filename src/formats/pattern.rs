//! Patterns as text: one row on each line, `#` a block, `.` an empty square, a letter given.
//! Letters in brackets share one square.

use super::sniff::{self, Sniffed};
use crate::error::{Error, Result, counted, excerpt};
use crate::files::{Decoding, is_invisible};
use crate::puzzle::squares_of;
use crate::puzzle::{Grid, Puzzle, PuzzleBuilder, Square, SquareKind};
use crate::{files, limits};

impl Puzzle {
    /// Reads a pattern to fill: a puzzle file in any format, or rows of text in which `#` is a block,
    /// `.` an empty square and a letter a given one.
    ///
    /// # Errors
    /// If it is neither, or is past a limit.
    pub fn from_pattern(bytes: &[u8], decoding: Decoding) -> Result<Self> {
        match sniff::sniff(bytes, decoding)? {
            Sniffed::Puzzle(puzzle) => Ok(*puzzle),
            Sniffed::Text(decoded) => {
                let mut builder = PuzzleBuilder::from_grid(read_pattern(&decoded.text)?);
                builder.warnings.extend(decoded.warning);
                builder.build()
            }
            Sniffed::Binary => Err(sniff::binary()),
        }
    }

    /// The grid as such rows of text. A rebus square is in brackets, and a void is a block.
    pub fn to_pattern(&self) -> String {
        write_pattern(&self.grid)
    }
}

pub(crate) fn read_pattern(text: &str) -> Result<Grid> {
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c);
    let lines = files::lines(text.trim_end_matches(is_padding))
        .map(|(number, line)| (number, line.trim_matches(is_padding)))
        .skip_while(|(_, line)| line.is_empty());
    let mut rows: Vec<Vec<Square>> = Vec::new();
    for (number, line) in lines {
        let row = read_row(line).map_err(|error| error.at_line(number))?;
        let cols = rows.first().map_or(row.len(), Vec::len);
        if row.len() != cols {
            let cause = format!(
                "this row has {}, but the first has {cols}",
                counted(row.len(), "square")
            );
            return Err(Error::input(cause)
                .at_line(number)
                .with_hint("make every row the same length"));
        }
        rows.push(row);
        limits::check_grid(rows.len(), cols).map_err(|error| error.at_line(number))?;
    }
    Grid::from_rows(rows)
}

fn read_row(line: &str) -> Result<Vec<Square>> {
    let mut row = Vec::new();
    let mut texts = squares_of(line).filter(|text| !text.chars().all(is_invisible));
    while let Some(text) = texts.next() {
        match text {
            "[" if let Some(letters) = rebus(&mut texts) => row.push(Square::light(&letters)),
            "#" | "■" | "█" => row.push(Square::block()),
            "." => row.push(Square::default()),
            // Word processors turn three full stops into one character.
            "…" => row.resize(row.len() + 3, Square::default()),
            _ if text.starts_with(char::is_alphabetic) => row.push(Square::light(text)),
            _ => {
                return Err(Error::input(format!("{} is not a square", excerpt(text)))
                    .at(format_args!("column {}", row.len() + 1))
                    .with_hint(
                        "write # for a block, a full stop for an empty square, or a letter",
                    ));
            }
        }
        if row.len() > limits::GRID_SIDE {
            let side = limits::GRID_SIDE;
            return Err(Error::input(format!(
                "the row is too long for the limit of {side} x {side}"
            )));
        }
    }
    Ok(row)
}

/// The letters up to a closing bracket, if there is nothing else before it.
fn rebus<'a>(texts: &mut impl Iterator<Item = &'a str>) -> Option<String> {
    let mut letters = String::new();
    loop {
        match texts.next()? {
            "]" if !letters.is_empty() => return Some(letters),
            text if text.starts_with(char::is_alphabetic) => letters.push_str(text),
            _ => return None,
        }
    }
}

pub(crate) fn write_pattern(grid: &Grid) -> String {
    let square = |square: &Square| match (square.kind, square.answer()) {
        (SquareKind::Block | SquareKind::Void, _) => "#".to_owned(),
        (SquareKind::Light, None) => ".".to_owned(),
        (SquareKind::Light, Some(rebus)) if squares_of(rebus).nth(1).is_some() => {
            format!("[{rebus}]")
        }
        (SquareKind::Light, Some(letter)) => letter.to_owned(),
    };
    let rows = grid.squares().chunks(grid.cols());
    let rows: Vec<String> = rows.map(|row| row.iter().map(square).collect()).collect();
    rows.join("\n")
}
