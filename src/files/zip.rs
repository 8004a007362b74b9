//! Opening a ZIP archive within the limits.

use std::io::Cursor;

use super::read::read_capped;
use crate::error::{Error, Result};
use crate::limits;

pub(crate) type Zip<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// What each entry of the central directory starts with.
pub(crate) const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(crate) fn open(bytes: &[u8]) -> Result<Zip<'_>> {
    // Counted first, because the ZIP library indexes every entry before it says how many.
    limits::check_entries(memchr::memmem::find_iter(bytes, DIRECTORY_ENTRY).count())?;
    Zip::new(Cursor::new(bytes)).map_err(|error| {
        Error::input(format!("the ZIP archive is cut short or damaged ({error})"))
            .with_hint("download or save it again")
            .with_source(error)
    })
}

pub(crate) fn unpack(zip: &mut Zip<'_>, index: usize) -> Result<Vec<u8>> {
    let file = zip.by_index(index).map_err(|error| {
        Error::input(format!("can't be unpacked ({error})"))
            .with_hint("zip it again with ordinary compression and no password")
            .with_source(error)
    })?;
    if file.size() > limits::FILE_BYTES {
        return Err(limits::too_large(limits::FILE_BYTES));
    }
    // The declared size can lie, so the reading is capped too.
    read_capped(file, limits::FILE_BYTES)
}
