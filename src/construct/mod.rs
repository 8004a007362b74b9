//! The searches that make grids from words. No Cairo.

pub(crate) mod crisscross;
mod fill;
mod generate;
pub(crate) mod search;

pub use crisscross::{CrissCross, GivenLetters};
pub use fill::Filler;
pub use generate::{ClueSource, Construction, Constructor, GridStyle};
