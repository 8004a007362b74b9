//! Showing and printing pages in a GTK 4 app. Needs the `gui` feature, which is on by default.
//!
//! GTK must be initialised before these are called.
//!
//! ```no_run
//! use gridpress::gtk4::{self as gtk, prelude::*};
//! use gridpress::{PageOptions, Puzzle, gui, typeset};
//!
//! # fn show(window: &gtk::Window) -> Result<(), Box<dyn std::error::Error>> {
//! let (puzzle, options) = (Puzzle::sample(), PageOptions::new());
//! let page = gui::paintable(&typeset(&puzzle, &options)?, 0)?;
//! window.set_child(Some(&gtk::Picture::for_paintable(&page)));
//!
//! let operation = gui::print_operation(&puzzle, &options)?;
//! operation.run(gtk::PrintOperationAction::PrintDialog, Some(window))?;
//! # Ok(())
//! # }
//! ```

pub(crate) mod accessible;
mod clue_item;
mod clue_list;
mod paintable;
mod panics;
mod print;
pub(crate) mod question;
mod view;

pub use clue_item::{ClueItem, ClueState};
pub use clue_list::ClueListView;
pub use paintable::paintable;
pub use print::{PrintDialog, print_document, print_operation, print_puzzles};
pub use view::PuzzleView;
