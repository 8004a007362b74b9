//! Makes and prints crosswords.

mod cli;
mod construct;
mod document;
mod error;
mod files;
mod formats;
#[cfg(feature = "gui")]
pub mod gui;
mod limits;
mod parallel;
mod puzzle;
mod sheets;
mod typeset;

pub use cairo;
#[cfg(feature = "gui")]
pub use gtk4;

#[doc(hidden)]
pub use cli::run as run_command_line;
pub use construct::*;
pub use document::{Document, draw};
pub use error::{Error, ErrorKind, Result, Warning};
pub use formats::Format;
pub use puzzle::{Clue, ClueGroup, Color, Numbering, Picture, Puzzle, PuzzleBuilder, Side, Square};
pub use sheets::{GridPosition, Layout, PageOptions, Paper, Patch, Quilt, Solution, typeset};
