//! Makes and prints crosswords.
//!
//! A [`Puzzle`] comes from a file, a [`PuzzleBuilder`] or a `Constructor`. [`typeset()`] lays it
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
//!
//! | Feature, each on by default | Adds |
//! |---|---|
//! | `gui` | The `gui` module and `gtk4` |
//! | `construct` | Word lists, clues and the searches: `WordList`, `Constructor`, `Filler`, `CrissCross` |
//! | `press` | PDFs for a press, and covers |
//! | `cli` | The command, and with `gui` the app |

#![warn(missing_docs)]

mod book;
mod choices;
#[cfg(feature = "construct")]
mod clues;
#[cfg(feature = "construct")]
mod construct;
mod document;
mod edit;
mod error;
mod export;
mod files;
mod formats;
#[cfg(feature = "gui")]
pub mod gui;
mod history;
#[doc(hidden)]
pub mod internal;
mod layouts;
mod limits;
#[cfg(feature = "construct")]
mod lists;
mod options;
mod parallel;
mod printing;
mod puzzle;
mod solve;
mod typeset;
mod web;
#[cfg(feature = "construct")]
mod words;

pub use cairo;
#[cfg(feature = "gui")]
pub use gtk4;

pub use book::Book;
pub use choices::{Format, GridPosition, Layout, Numbering, PaperColor, Solution, Symmetry};
pub use document::{Document, Marks, Palette, draw};
pub use edit::{Draft, Editor, Figures};
pub use error::{Error, ErrorKind, Remedy, Result, Warning};
pub use files::Decoding;
pub use layouts::{Patch, Quilt, typeset, typeset_all, typeset_in};
pub use options::{PageOptions, Paper};
pub use printing::{PrintJob, Printer};
pub use puzzle::{Clue, ClueGroup, ClueId, Color, Picture, Puzzle, PuzzleBuilder, Side, Square};
pub use puzzle::{Corner, Direction, PuzzleFlag, Style as TextStyle, StyledText, TextField};
pub use solve::{Key, Scope, Solver, SolverOption, Standing};
pub use web::SolvablePage;
#[cfg(feature = "construct")]
pub use {
    choices::{ClueSource, Difficulty, GridStyle},
    clues::ClueList,
    construct::{
        Construction, Constructor, CrissCross, Filler, Finding, GivenLetters, Outlook, Suggestion,
    },
    lists::{ListOptions, ListReading, OtherReading},
    words::WordList,
};
