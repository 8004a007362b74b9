//! Keeping a reader's memory in step with its file.

use crate::error::{Error, Result};
use crate::limits;
use crate::puzzle::Position;

/// Bytes that a file may claim by naming one thing many times: a word, a style, a rebus. The
/// words of the largest grid take a twentieth of this.
const REPEATED_BYTES: usize = 32 << 20;

/// What is left of [`REPEATED_BYTES`].
pub(super) struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(REPEATED_BYTES)
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| {
            let limit = REPEATED_BYTES >> 20;
            Error::input(format!(
                "what the file repeats expands past the limit of {limit} MiB"
            ))
        })?;
        Ok(())
    }

    pub fn spend_squares(&mut self, count: usize) -> Result<()> {
        self.spend(count.saturating_mul(size_of::<Position>()))
    }
}

/// Refuses text whose size alone shows that it is over `limit` characters, before it is copied.
pub(super) fn check_size(what: &str, bytes: usize, limit: usize) -> Result<()> {
    match bytes > limit * char::MAX_LEN_UTF8 {
        true => limits::check_length(what, &" ".repeat(limit + 1), limit),
        false => Ok(()),
    }
}

/// The same for text with markup, where tags and a picture's data don't count as characters.
pub(super) fn check_markup_size(what: &str, source: &str, limit: usize) -> Result<()> {
    const MOST_BYTES: usize = 8 << 20;
    match source.len() > MOST_BYTES {
        true => check_size(what, source.len(), limit),
        false => Ok(()),
    }
}

/// The error for a grid that is known to be too large before its size is.
pub(super) fn grid_too_large() -> Error {
    let side = limits::GRID_SIDE;
    Error::input(format!("the grid is over the limit of {side} x {side}"))
}

pub(super) fn nested_too_deeply() -> Error {
    let limit = limits::NESTING;
    Error::input(format!("the nesting is deeper than the limit of {limit}"))
}

pub(super) fn cut_short(place: &str) -> Error {
    Error::input(format!("the file is cut short {place}")).with_hint("download or save it again")
}
