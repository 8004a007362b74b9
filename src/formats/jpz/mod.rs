//! Crossword Compiler's XML, which a `.jpz` holds bare or zipped.

mod clues;
mod entities;
mod grid;
mod read;
mod text;
mod write;

pub(super) use read::{is_jpz, read};
pub(super) use write::write;

use crate::puzzle::Side;

const BARS: [(&str, Side); 4] = [
    ("top-bar", Side::Top),
    ("right-bar", Side::Right),
    ("bottom-bar", Side::Bottom),
    ("left-bar", Side::Left),
];
