//! The draft, the editor and the solver, with no window.

#[path = "../common/mod.rs"]
mod common;

mod drafts;
mod outputs;
mod solving;
