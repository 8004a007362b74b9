//! Bytes in and out: capped reading, text, lines and cells, ZIP archives, and writing a file whole
//! or not at all.

pub(crate) mod cells;
mod decode;
mod destination;
mod inputs;
mod kinds;
mod lines;
mod read;
#[cfg(feature = "construct")]
mod versioned;
mod write;
pub(crate) mod zip;

pub use decode::Decoding;
pub use destination::OutputKind;
pub use read::{has_extension, read_capped, read_file};
#[cfg(feature = "construct")]
pub use versioned::{FILE_VERSION, read_versioned};
pub use write::{FileWriter, write_error};

pub use decode::{Decoded, decode};
pub(crate) use kinds::OtherKind;
pub(crate) use lines::{is_invisible, lines, offset_in};
pub(crate) use read::read_error;
