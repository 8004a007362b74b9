//! Working on a constructor's draft: filling it, replacing entries, and suggesting words.

mod assist;
mod entry_name;
mod filler;
mod letters;
mod reclue;
mod revise;
mod stale;

pub use assist::Finding;
pub use filler::Filler;
