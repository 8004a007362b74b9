//! Making grids from words. No Cairo.

pub(crate) mod crisscross;
pub(crate) mod generate;
pub(crate) mod sources;

pub use generate::*;
