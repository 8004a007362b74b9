//! A puzzle as text: boxed squares, the clues and a summary.

use std::fmt::{self, Formatter};

use unicode_width::UnicodeWidthStr;

use super::{Position, Puzzle, Side, Square, SquareKind};
use crate::error::counted;

/// The columns of text inside a box, unless a rebus or a label needs more.
const BOX_WIDTH: usize = 6;

/// A puzzle as text, with or without its answers.
pub(crate) struct TextView<'a> {
    pub puzzle: &'a Puzzle,
    pub blank: bool,
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let view = TextView {
            puzzle: self,
            blank: false,
        };
        view.fmt(f)
    }
}

impl fmt::Display for TextView<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let puzzle = self.puzzle;
        let heading = [
            puzzle.title(),
            puzzle.author(),
            puzzle.copyright(),
            puzzle.notes(),
        ];
        let heading: Vec<&str> = heading.into_iter().filter(|s| !s.is_empty()).collect();
        if !heading.is_empty() {
            writeln!(f, "{}\n", heading.join("\n"))?;
        }
        self.write_grid(f)?;
        for group in &puzzle.groups {
            writeln!(f, "\n{}:", group.heading.trim_end_matches(':'))?;
            for clue in &group.clues {
                let label = clue.label().map_or_else(String::new, |l| format!("{l}. "));
                let text = clue.printed_text().as_str().replace('\n', " ");
                writeln!(f, "{}", format!("  {label}{text}").trim_end())?;
            }
        }
        write!(
            f,
            "\n{} by {}, {}, {:.1}% blocked",
            counted(puzzle.rows(), "line"),
            counted(puzzle.cols(), "column"),
            counted(puzzle.word_count(), "word"),
            puzzle.blocked_percent()
        )
    }
}

impl TextView<'_> {
    /// A diagramless puzzle gives nothing of its grid away.
    fn hides_grid(&self) -> bool {
        self.blank && self.puzzle.details.diagramless
    }

    fn write_grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let grid = &self.puzzle.grid;
        let texts = grid.squares().iter().flat_map(|square| self.texts(square));
        let width = texts.fold(BOX_WIDTH, |most, text| most.max(text.width() + 2));
        let bar = |at: Position, side| !self.hides_grid() && grid.has_bar(at, side);
        let rule = |f: &mut Formatter<'_>, row, side| {
            for col in 0..grid.cols() {
                let line = if bar((row, col), side) { "=" } else { "-" };
                write!(f, "+{}", line.repeat(width))?;
            }
            writeln!(f, "+")
        };
        let wall = |at, side| if bar(at, side) { '‖' } else { '|' };
        for row in 0..grid.rows() {
            rule(f, row, Side::Top)?;
            for line in 0..2 {
                for col in 0..grid.cols() {
                    let inside = self.inside(&grid[(row, col)], line, width);
                    write!(f, "{}{inside}", wall((row, col), Side::Left))?;
                }
                writeln!(f, "{}", wall((row, grid.cols() - 1), Side::Right))?;
            }
        }
        rule(f, grid.rows() - 1, Side::Bottom)
    }

    /// The label and the letter of a square.
    fn texts(&self, square: &Square) -> [String; 2] {
        let letter = match self.blank {
            true => square.given(),
            false => square.answer().or(square.given()),
        };
        let letter = match (square.circled, letter) {
            (true, _) => format!("({})", letter.unwrap_or(" ")),
            (false, _) => letter.unwrap_or("").to_owned(),
        };
        [square.label().unwrap_or("").to_owned(), letter]
    }

    fn inside(&self, square: &Square, line: usize, width: usize) -> String {
        let filled = |symbol: &str| format!(" {} ", symbol.repeat(width - 2));
        match square.kind {
            _ if self.hides_grid() => filled(" "),
            SquareKind::Block => filled("#"),
            SquareKind::Void => filled("."),
            SquareKind::Light => {
                let text = &self.texts(square)[line];
                let spare = width - text.width();
                let before = if line == 0 { 1 } else { spare.div_ceil(2) };
                // A terminal would otherwise reorder the boxes around right-to-left letters.
                let is_rtl = |c| matches!(c, '\u{590}'..='\u{8ff}');
                let mark = if text.contains(is_rtl) {
                    "\u{200e}"
                } else {
                    ""
                };
                let after = spare - before;
                format!("{:before$}{mark}{text}{mark}{:after$}", "", "")
            }
        }
    }
}
