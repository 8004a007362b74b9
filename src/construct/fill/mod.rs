//! Filling a pattern with words.
//!
//! A [`Board`] turns a grid into a `problem` of slots and cells over the tables of a [`Lexicon`].
//! `propagate` and `bitsets` keep the `state` arc consistent, `search` branches on one cell's
//! letter as `choose` advises, and `schedule` shares the work among restarts and threads. `polish`
//! then raises the scores. `docs/filling.md` describes the method.

mod bitsets;
mod board;
mod choose;
mod explain;
mod filler;
mod kernels;
mod lexicon;
mod packed;
mod polish;
mod problem;
mod propagate;
mod schedule;
mod search;
mod state;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use filler::Filler;

pub(crate) use board::{Board, Failure};
pub(crate) use lexicon::Lexicon;
pub(crate) use schedule::Effort;
pub(crate) use search::Stop;
