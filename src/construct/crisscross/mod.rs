//! Criss-cross puzzles from a teacher's list of words and clues.

mod answer;
mod assemble;
mod list;
mod place;
mod script;
mod starters;
mod weaver;

pub use weaver::CrissCross;

pub(crate) use list::{Hints, Separator};
pub(crate) use weaver::Woven;
