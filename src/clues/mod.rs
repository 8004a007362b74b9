//! Clues for new puzzles: the user's own, the built-in bank, definitions from WordNet, or the
//! words themselves.

mod bank;
mod british;
mod fair;
mod list;
mod overlap;
mod remarks;
mod themes;
mod wordnet;
mod writer;

pub use list::ClueList;
pub(crate) use themes::BuiltInTheme;
pub(crate) use writer::{ClueContext, ClueWriter, Written, mixed_case};
