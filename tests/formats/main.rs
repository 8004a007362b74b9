//! Reading, checking and converting puzzle files. Each trap of real files has a small fixture here.

#[path = "../common/mod.rs"]
mod common;

mod across_text;
mod archive;
mod bad_input;
mod check;
mod convert;
mod encodings;
mod exolve;
mod inspect;
mod ipuz;
mod jpz;
mod kinds;
mod misreads;
mod publishers;
mod puz;
mod puz_file;
mod rebuild;
mod round_trip;
mod saved;
mod xd;
