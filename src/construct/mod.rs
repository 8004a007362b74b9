//! Making grids from words. No Cairo.

pub(crate) mod crisscross;
pub(crate) mod fill;
pub(crate) mod generate;
pub(crate) mod race;
pub(crate) mod random;
pub(crate) mod settings;
pub(crate) mod sources;
pub(crate) mod symmetric;
pub(crate) mod words;

pub use crisscross::CrissCross;
pub use fill::Filler;
pub use generate::*;
pub use words::WordList;
