//! Several puzzles as one document.

use super::{PageOptions, typeset};
use crate::document::Document;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// A puzzle's pages as one part of a longer file: with an entry in the outline, which is `name` if
/// it has no title, and on whole sheets if both sides are printed.
pub(crate) fn typeset_part(puzzle: &Puzzle, name: &str, options: &PageOptions) -> Result<Document> {
    let mut document = typeset(puzzle, options)?;
    if puzzle.title().is_empty() {
        document = document.with_title(name);
    }
    if options.duplex {
        document.pad_to_whole_sheets();
    }
    Ok(document.bookmarked())
}

/// All the puzzles in order. Errors and warnings carry the name beside their puzzle.
pub(crate) fn typeset_joined(
    puzzles: &[(String, Puzzle)],
    options: &PageOptions,
) -> Result<Document> {
    let mut all = Document::default().with_title("Crosswords");
    for (name, puzzle) in puzzles {
        let part = match puzzles.len() {
            1 => typeset(puzzle, options),
            _ => typeset_part(puzzle, name, options),
        };
        let mut part = part.map_err(|error| error.in_file(name))?;
        part.warnings = (part.warnings.into_iter().map(|w| w.in_file(name))).collect();
        match puzzles.len() {
            1 => all = part,
            _ => all.append(part),
        }
    }
    Ok(all)
}
