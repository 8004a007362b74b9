//! Criss-cross puzzles from a teacher's list of words and clues.

mod assemble;
mod given;
mod place;
mod script;
mod weaver;

pub use given::GivenLetters;
pub use weaver::CrissCross;
