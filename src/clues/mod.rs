//! Clues for new puzzles: the user's own, the built-in bank, definitions from WordNet, or the
//! words themselves.

mod bank;
mod cluable;
mod define;
mod english;
mod fair;
mod gloss;
mod list;
mod overlap;
mod phrase;
mod remarks;
mod sense;
#[cfg(test)]
mod tests;
mod wordnet;
mod writer;

pub use list::ClueList;
pub(crate) use writer::{ClueContext, ClueWriter, Written, mixed_case};
