//! Filling a pattern with words, as a constraint satisfaction problem.
//!
//! - `refill` replaces entries of a filled grid, and `trial` tests the words for one entry.
//! - `explain` words the errors.
//! - `entry_grid` lists a grid's incomplete entries, and `problem` turns them into slots and cells.
//! - `tables` holds the words of each length, as bitsets (`chunks`) and as packed integers.
//! - `state` holds the domains, which `propagate` and `bitsets` keep arc consistent.
//! - `search` backtracks over one cell at a time, in the order that `choose` gives.
//! - `schedule` divides the work among restarts and threads.
//! - `polish` then replaces words that have low scores.
//! - `kernels`, `x86` and `instruction_set` supply the vectorised inner loops.
//!
//! `docs/contributing/searches.md` describes the method.

mod bitsets;
mod choose;
mod chunks;
mod entry_grid;
mod explain;
mod instruction_set;
mod kernels;
mod polish;
mod problem;
mod propagate;
mod refill;
mod schedule;
mod search;
mod state;
mod tables;
mod trial;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use trial::{Outlook, Suggestion};

pub(crate) use crate::words::packed::GRADES;
pub(crate) use entry_grid::{EntryGrid, FillFailure};
pub(crate) use explain::explain;
pub(crate) use refill::refill;
pub(crate) use schedule::FillSettings;
pub(crate) use search::Stop;
pub(crate) use tables::WordTables;
pub(crate) use trial::Trials;
