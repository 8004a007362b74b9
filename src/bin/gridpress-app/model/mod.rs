//! What the app works on, with no widgets.

pub mod background;
pub mod book;
pub mod book_pages;
pub mod choices;
pub mod edits;
pub mod export;
pub mod latest;
pub mod list_source;
pub mod names;
pub mod open_puzzle;
pub mod opening;
pub mod page_job;
pub mod progress;
pub mod recovery;
pub mod renderer;
mod rewording;
pub mod settings;
pub mod style;
mod versioned;
pub mod watch;
pub mod word_lists;
pub mod worksheet;
mod worksheet_file;
