//! The parts of the window. Each shows what it is given, and calls back when the user changes it.

pub mod book_pane;
pub mod dialogs;
pub mod draft_pane;
pub mod fitting_words;
pub mod messages;
pub mod page_list;
pub mod page_panel;
pub mod panes;
pub mod parts;
mod screen_reader;
pub mod solver;
pub mod tasks;
pub mod text_table;
pub mod word_table;
