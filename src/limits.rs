//! The largest inputs that Gridpress accepts. Below these, time and memory grow in step with size.

use crate::error::{Error, Result};

const MIB: u64 = 1 << 20;

/// A puzzle file, or an archive member once unpacked. Leaves room for a camera's photograph.
pub const FILE_BYTES: u64 = 64 * MIB;
/// A word list. The largest that constructors share are a tenth of this.
#[cfg(feature = "construct")]
pub const WORD_LIST_BYTES: u64 = 256 * MIB;
/// Entries in an archive. A puzzle needs three; each one costs memory to index.
pub(crate) const ARCHIVE_ENTRIES: usize = 10_000;
/// Rows or columns. Squares on a Letter page are under 3 pt by here.
pub(crate) const GRID_SIDE: usize = 200;
/// Clues in a puzzle: about as many as the largest grid has words.
pub(crate) const CLUES: usize = 20_000;
/// Characters in a clue: a full column of type.
pub(crate) const CLUE_CHARS: usize = 2_000;
/// Characters in the clues and squares that are laid out: fifty for each of the most that a puzzle may have.
const PRINTED_CHARS: usize = 1_000_000;
/// Emoji among them. Each is a picture on the page.
const PRINTED_EMOJI: usize = 10_000;
/// Characters in a note, title, byline or copyright: several pages of type.
pub(crate) const NOTE_CHARS: usize = 20_000;
/// JSON or XML nesting. Real files need under ten levels, and each costs stack.
pub(crate) const NESTING: usize = 64;
/// Pixels in a picture, and in all of a puzzle's pictures. Decoding takes four bytes for each, whatever the file's size.
pub(crate) const PICTURE_PIXELS: u64 = 100_000_000;
/// Circles in a quilt. By here they are far smaller than any printer's dots.
pub(crate) const QUILT_CIRCLES: u32 = 1_000_000;

/// Refuses a grid that is empty or too large, before anything is allocated for it.
pub(crate) fn check_grid(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(Error::input("the grid has no squares"));
    }
    if rows > GRID_SIDE || cols > GRID_SIDE {
        return Err(Error::input(format!(
            "the grid is {rows} x {cols}, over the limit of {GRID_SIDE} x {GRID_SIDE}"
        )));
    }
    Ok(())
}

/// Refuses a puzzle with too many clues. Readers call it as they go.
pub(crate) fn check_clue_count(count: usize) -> Result<()> {
    if count > CLUES {
        return Err(Error::input(format!(
            "there are more clues than the limit of {CLUES}"
        )));
    }
    Ok(())
}

/// Refuses to lay out more text than any real puzzle has. Its file still opens and converts.
pub(crate) fn check_printed<'a>(texts: impl Iterator<Item = &'a str>) -> Result<()> {
    let (mut chars, mut emoji) = (0, 0);
    for c in texts.flat_map(str::chars) {
        chars += 1;
        emoji += usize::from(
            matches!(c, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'),
        );
    }
    let counts = [
        (chars, PRINTED_CHARS, "characters"),
        (emoji, PRINTED_EMOJI, "emoji"),
    ];
    match counts.into_iter().find(|(count, limit, _)| count > limit) {
        Some((count, limit, what)) => Err(Error::input(format!(
            "the puzzle has {count} {what} to print, over the limit of {limit}"
        ))),
        None => Ok(()),
    }
}

/// Refuses an archive or a folder with too many files.
pub(crate) fn check_entries(count: usize) -> Result<()> {
    if count > ARCHIVE_ENTRIES {
        return Err(Error::input(format!(
            "holds more entries than the limit of {ARCHIVE_ENTRIES}"
        )));
    }
    Ok(())
}

/// Refuses to decode a puzzle's pictures if together they have too many pixels.
pub(crate) fn check_pixels(pixels: u64) -> Result<()> {
    if pixels > PICTURE_PIXELS {
        let [found, limit] = [pixels, PICTURE_PIXELS].map(|count| count.div_ceil(1_000_000));
        return Err(Error::input(format!(
            "the pictures have {found} megapixels in all, over the limit of {limit} for a puzzle"
        ))
        .with_hint("scale them down"));
    }
    Ok(())
}

/// Refuses text of more than `limit` characters. `what` names it: `a clue`, `the note`.
pub(crate) fn check_length(what: &str, text: &str, limit: usize) -> Result<()> {
    if text.len() > limit && text.chars().nth(limit).is_some() {
        return Err(Error::input(format!(
            "{what} is longer than the limit of {limit} characters"
        )));
    }
    Ok(())
}

/// The error for data past one of the byte limits.
pub(crate) fn too_large(limit: u64) -> Error {
    Error::input(format!("larger than the limit of {} MiB", limit / MIB))
}

/// The error for a teacher's list that no grid can hold.
#[cfg(feature = "construct")]
pub(crate) fn too_many_words() -> Error {
    Error::input(format!(
        "the words don't fit in a grid within the limit of {GRID_SIDE} x {GRID_SIDE}"
    ))
    .with_hint("divide the list")
}
