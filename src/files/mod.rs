//! Bytes in and out: capped reading, text, lines and cells, ZIP archives, and writing a file whole
//! or not at all.

pub(crate) mod cells;
mod decode;
mod destination;
mod inputs;
mod kinds;
mod lines;
mod read;
mod write;
pub(crate) mod zip;

pub use decode::Decoding;
pub(crate) use decode::{Decoded, decode, guessed, is_mac_roman};
pub(crate) use destination::{OutputKind, check_writable};
pub(crate) use inputs::{add_input, add_input_folder, protect_inputs};
pub(crate) use kinds::OtherKind;
pub(crate) use lines::{is_invisible, lines, offset_in};
#[cfg(feature = "gui")]
pub(crate) use read::read_saved_text;
pub(crate) use read::{has_extension, read_capped, read_file};
pub(crate) use write::{discard_unfinished, numbered, write_error, write_whole};
