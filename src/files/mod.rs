//! Bytes in and out: capped reading, text decoding, and writing a file whole or not at all.

mod decode;
mod read;
mod write;

pub(crate) use decode::{decode_text, lines};
pub(crate) use read::{read_capped, read_file};
pub(crate) use write::{discard_unfinished, numbered, write_error, write_whole};
