//! `grid.txt`: one line for each row.

use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Result, Warning, excerpt};
use crate::files::is_invisible;
use crate::puzzle::{Grid, Square};
use crate::{files, limits};

/// A light with no answer.
pub(super) const UNKNOWN: &str = "?";

/// The grid, and a doubt if some square's answer is no letter.
pub(super) fn read(text: &str) -> Result<(Grid, Option<Warning>)> {
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c);
    let mut rows = Vec::new();
    let mut doubt = None;
    let lines = files::lines(text.trim_end_matches(is_padding))
        .map(|(number, line)| (number, line.trim_end_matches(is_padding)))
        .skip_while(|(_, line)| line.is_empty());
    for (number, line) in lines {
        let row = read_row(line).map_err(|error| error.at_line(number))?;
        let mut answers = row.iter().filter_map(Square::answer);
        if let Some(odd) = answers.find(|answer| !answer.starts_with(char::is_alphanumeric)) {
            let odd = excerpt(odd);
            doubt.get_or_insert(
                Warning::new(format!(
                    "{odd} is no letter, but is read as an answer; \
                 a dark square is a space, # or a full stop"
                ))
                .at_line(number),
            );
        }
        if line.contains(UNKNOWN) {
            doubt.get_or_insert(
                Warning::new(format!("\"{UNKNOWN}\" is read as a square with no answer"))
                    .at_line(number),
            );
        }
        rows.push(row);
        if rows.len() > limits::GRID_SIDE {
            return Err(too_many("rows").at_line(number));
        }
    }
    Ok((Grid::from_rows(rows)?, doubt))
}

fn read_row(line: &str) -> Result<Vec<Square>> {
    let mut row = Vec::new();
    for letter in line.graphemes(true) {
        if letter == "\t" {
            return Err(Error::input("a tab inside a row is ambiguous")
                .with_hint("write one space or # for each dark square"));
        }
        if letter.contains(char::is_control) {
            return Err(Error::input("the row holds a control character")
                .with_hint("save the grid as plain text"));
        }
        if letter.chars().all(is_invisible) {
            continue;
        }
        if row.len() == limits::GRID_SIDE {
            return Err(too_many("columns"));
        }
        row.push(match letter {
            UNKNOWN => Square::default(),
            _ if is_dark(letter) => Square::block(),
            _ => Square::light(letter),
        });
    }
    Ok(row)
}

fn is_dark(letter: &str) -> bool {
    matches!(letter, "#" | "." | "■" | "█") || letter.trim().is_empty()
}

/// Whether a row reads `letter` as itself.
pub(super) fn is_answer(letter: &str) -> bool {
    letter != UNKNOWN && !is_dark(letter) && !letter.contains(is_invisible)
}

fn too_many(what: &str) -> Error {
    let side = limits::GRID_SIDE;
    Error::input(format!(
        "the grid has too many {what} for the limit of {side} x {side}"
    ))
}
