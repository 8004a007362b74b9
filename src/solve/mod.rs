//! Solving a puzzle. No GTK.
//!
//! `board` turns any kind of puzzle into squares and words. The rest, like the web page's script, knows
//! only those.

mod board;
mod clock;
mod letters;
mod moves;
mod solver;
mod texts;

pub(crate) use board::{Board, BoardClue};
pub use moves::Key;
pub use solver::{Scope, Solver, SolverOption, Standing};
