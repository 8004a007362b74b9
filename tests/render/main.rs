//! Pages as files: the layouts, the archive reader, the quilt and the `render` command.

#[path = "../common/mod.rs"]
mod common;

mod archives;
mod bad_input;
mod classic;
mod compact;
mod decoration;
mod editors;
mod fixtures;
mod fonts;
mod invariants;
mod large_print;
mod library;
mod newspaper;
mod options;
mod outputs;
mod pictures;
mod programs;
mod quilt;
mod regions;
mod safety;
mod small_inputs;
