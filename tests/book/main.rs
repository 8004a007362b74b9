//! Books made by the command and read back with poppler's tools and qpdf.

#[path = "../common/mod.rs"]
mod common;

mod bad_input;
mod book_file;
mod booklet;
mod compact;
mod cover;
mod for_print;
mod house_style;
mod made;
mod pages;
mod pdf;
mod print_ready;
mod references;
