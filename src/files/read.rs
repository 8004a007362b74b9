//! Reading with a cap on size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// Reads everything, or refuses once there is more than `limit` bytes.
pub fn read_capped(reader: impl Read, limit: u64) -> Result<Vec<u8>> {
    read_into(Vec::new(), reader, limit)
}

/// Reads a file of at most `limit` bytes. An error names the file.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path).map_err(read_error)?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        if size > limit {
            return Err(limits::too_large(limit));
        }
        read_into(Vec::with_capacity(size as usize + 1), file, limit)
    };
    read().map_err(|error| error.in_file(path.display()))
}

fn read_into(mut bytes: Vec<u8>, reader: impl Read, limit: u64) -> Result<Vec<u8>> {
    reader
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(read_error)?;
    if bytes.len() as u64 > limit {
        return Err(limits::too_large(limit));
    }
    Ok(bytes)
}

pub(crate) fn read_error(error: std::io::Error) -> Error {
    Error::of_io(ErrorKind::Input, "can't be read", error)
}

/// Whether a file's name ends in one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| found.eq_ignore_ascii_case(known))
}
