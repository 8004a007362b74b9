//! Real windows under Xvfb, driven by keyboard.

#[path = "../common/mod.rs"]
mod common;

mod desktop;
mod dialog;
mod editing;
mod jobs;
mod reader;
mod screen;
mod screen_reader;
mod several_puzzles;
mod solving;
mod unsaved;
mod view;
mod viewer;
mod window;
mod word_table;
