//! The things that people come to do, one module for each.

mod close;
mod export;
mod new_puzzle;
mod open;
mod page_setup;
mod print;
mod puzzle_list;
mod recover;
mod reload;
mod remove_row;
pub mod solve;
mod start;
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
        self.connect_close();
        self.spawn(Self::watch_files);
    }
}
