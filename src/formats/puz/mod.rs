//! Across Lite's `.puz`: a header, two grids of bytes, NUL-ended strings and named sections.

mod layout;
mod read;
mod scramble;
mod text;
mod write;

pub(super) use read::{is_puz, read};
pub(super) use write::write;
