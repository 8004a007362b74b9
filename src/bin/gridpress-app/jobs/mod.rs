//! The things that people come to do, one module for each.

mod book;
mod book_files;
mod close;
pub mod edit;
mod examine;
mod export;
mod fill;
pub mod new_puzzle;
mod open;
mod page_setup;
mod print;
mod puzzle_list;
mod recover;
mod reload;
mod remove_row;
mod save;
mod solve;
mod start;
mod style;
mod word_lists;
mod worksheet;

use std::rc::Rc;

use crate::app::App;

impl App {
    pub(super) fn connect_jobs(self: &Rc<Self>) {
        self.connect_start_page();
        self.connect_drops();
        self.connect_puzzle_list();
        self.connect_page_panel();
        self.connect_word_table();
        self.connect_solver();
        self.connect_editor();
        self.connect_book();
        self.connect_close();
        self.spawn(Self::watch_files);
    }
}
