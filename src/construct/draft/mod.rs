//! Working on a constructor's draft: filling it, replacing entries, and suggesting words.

mod entry_name;
mod filler;
mod letters;
mod reclue;
mod revise;
mod stale;

pub use filler::Filler;
