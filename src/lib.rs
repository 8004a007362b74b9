//! Makes and prints crosswords.

mod cli;
mod construct;
mod error;
mod files;
mod formats;
mod limits;
mod puzzle;

pub use cairo;
#[cfg(feature = "gui")]
pub use gtk4;

#[doc(hidden)]
pub use cli::run as run_command_line;
pub use construct::*;
pub use error::{Error, ErrorKind, Result, Warning};
pub use formats::Format;
pub use puzzle::{Clue, ClueGroup, Color, Numbering, Picture, Puzzle, PuzzleBuilder, Side, Square};
