//! The searches that make grids from words. No Cairo.

mod clueing;
pub(crate) mod crisscross;
mod draft;
mod fill;
mod fill_in;
mod generate;
pub(crate) mod search;
mod starters;

pub use crisscross::{CrissCross, GivenLetters};
pub use draft::{Filler, Finding};
pub use fill::{Outlook, Suggestion};
pub use generate::{Construction, Constructor};
