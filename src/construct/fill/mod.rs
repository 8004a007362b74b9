//! Filling a pattern with words.
//!
//! A [`EntryGrid`] turns a grid into a `problem` of slots and cells over the tables of a [`WordTables`].
//! `propagate` and `bitsets` keep the `state` arc consistent, `search` branches on one cell's
//! letter as `choose` advises, and `schedule` shares the work among restarts and threads. `polish`
//! then raises the scores. `docs/filling.md` describes the method.

mod bitsets;
mod choose;
mod chunks;
mod entry_grid;
mod explain;
mod filler;
mod instruction_set;
mod kernels;
mod packed;
mod polish;
mod problem;
mod propagate;
mod schedule;
mod search;
mod state;
mod tables;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use filler::Filler;

pub(crate) use entry_grid::{EntryGrid, FillFailure};
pub(crate) use schedule::FillSettings;
pub(crate) use search::Stop;
pub(crate) use tables::WordTables;
