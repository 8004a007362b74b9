//! Making grids from words. No Cairo.

pub(crate) mod crisscross;
pub(crate) mod generate;
pub(crate) mod random;
pub(crate) mod sources;
pub(crate) mod words;

pub use generate::*;
pub use words::WordList;
