//! Makes and prints crosswords.
//!
//! A [`Puzzle`] comes from a file, a [`PuzzleBuilder`] or a [`Constructor`]. [`typeset()`] lays it
//! out as a [`Document`], and [`draw`] paints that on any Cairo context. Files, the printer and
//! GTK widgets all go through `draw`, so they show the same page.
//!
//! ```
//! use gridpress::{Layout, PageOptions, Puzzle, typeset};
//!
//! let puzzle = Puzzle::sample(); // or Puzzle::open("monday.puz")?
//! let document = typeset(&puzzle, &PageOptions::new().with_layout(Layout::Newspaper))?;
//! for warning in puzzle.warnings().into_iter().chain(document.warnings()) {
//!     eprintln!("warning: {warning}");
//! }
//! let mut pdf = Vec::new();
//! document.write_pdf(&mut pdf)?; // or document.save("monday.pdf")?
//! # Ok::<(), gridpress::Error>(())
//! ```
//!
//! This release goes with the 0.22 series of gtk-rs, which it re-exports as [`cairo`] and `gtk4`.
//! The `gui` module and `gtk4` need the `gui` feature, which is on by default.

#![warn(missing_docs)]

#[cfg(feature = "gui")]
mod app;
mod book;
mod cli;
mod clues;
mod construct;
mod document;
mod error;
mod files;
mod formats;
#[cfg(feature = "gui")]
pub mod gui;
mod layouts;
mod limits;
mod parallel;
mod printing;
mod puzzle;
mod typeset;
mod vocabulary;
mod words;

pub use cairo;
#[cfg(feature = "gui")]
pub use gtk4;

pub use book::{Book, PaperColor};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use clues::{ClueList, ClueSource, Difficulty};
pub use construct::{
    Construction, Constructor, CrissCross, Filler, GivenLetters, GridStyle, Outlook, Suggestion,
};
pub use document::{Document, Marks, Palette, draw};
pub use error::{Error, ErrorKind, Result, Warning};
pub use files::Decoding;
pub use formats::Format;
pub use layouts::{
    GridPosition, Layout, PageOptions, Paper, Patch, Quilt, Solution, typeset, typeset_all,
    typeset_in,
};
pub use printing::{PrintJob, Printer};
pub use puzzle::{
    Clue, ClueGroup, ClueId, Color, Numbering, Picture, Puzzle, PuzzleBuilder, Side, Square,
};
pub use puzzle::{Corner, Direction, PuzzleFlag, Style as TextStyle, StyledText, TextField};
pub use words::WordList;
