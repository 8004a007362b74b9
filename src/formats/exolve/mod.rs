//! Exolve's plain text, bare or inside a web page. No script is ever run.

mod clue_line;
mod clues;
mod grid;
mod lights;
mod page;
mod read;
mod sections;

pub(super) use page::is_exolve;
pub(super) use read::read;
