//! A stretch of a text file that remembers where it began.

use super::budget::grid_too_large;
use crate::error::{Error, Result, counted};
use crate::{files, limits};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Section<'a> {
    pub text: &'a str,
    /// How many lines of the file come before it.
    skipped: usize,
}

impl<'a> Section<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, skipped: 0 }
    }

    /// Text that starts on `line` of its file.
    pub fn from_line(text: &'a str, line: usize) -> Self {
        Self {
            text,
            skipped: line - 1,
        }
    }

    /// The trimmed lines, with their numbers in the file.
    pub fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        files::lines(self.text).map(move |(number, line)| (self.skipped + number, line.trim()))
    }

    pub fn filled_lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines().filter(|(_, line)| !line.is_empty())
    }

    /// Cuts before the first line for which `ends` holds. The second part may be empty.
    pub fn split_before(self, mut ends: impl FnMut(&'a str) -> bool) -> (Self, Self) {
        let found = files::lines(self.text).find(|(_, line)| ends(line.trim()));
        let (number, at) = found.map_or((1, self.text.len()), |(number, line)| {
            (number, files::offset_in(self.text, line))
        });
        let (before, text) = self.text.split_at(at);
        let skipped = self.skipped + number - 1;
        (
            Self {
                text: before,
                ..self
            },
            Self { text, skipped },
        )
    }

    /// The first line, trimmed, and the rest.
    pub fn split_first(self) -> (&'a str, Self) {
        let mut seen = 0;
        let (first, rest) = self.split_before(|_| {
            seen += 1;
            seen > 1
        });
        (first.text.trim(), rest)
    }

    /// A rectangle of characters, one row to a line.
    pub fn rectangle(self) -> Result<Vec<Vec<&'a str>>> {
        let mut rows: Vec<Vec<&str>> = Vec::new();
        for (number, line) in self.filled_lines() {
            let letters = line.graphemes(true).filter(|g| !g.trim().is_empty());
            let row: Vec<&str> = letters.take(limits::GRID_SIDE + 1).collect();
            if row.len().max(rows.len() + 1) > limits::GRID_SIDE {
                return Err(grid_too_large().at_line(number));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let (found, wanted) = (counted(row.len(), "square"), first.len());
                let error =
                    Error::input(format!("the row has {found}, but the first has {wanted}"));
                let hint = "mend the row, or fetch the file again if it is cut short";
                return Err(error.at_line(number).with_hint(hint));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}
