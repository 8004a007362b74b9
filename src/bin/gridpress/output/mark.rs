//! A mark in the pages of a random puzzle, by which a later run knows not to replace them.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use gridpress::Format;
use gridpress::internal::png_chunk;

const MARK: &str = "Gridpress made this puzzle at random";
/// How far from the end of a file the mark can be.
const TAIL_BYTES: u64 = 128;

/// Adds it near the end of a file, where it is a comment or a chunk that readers pass over.
pub fn add(file: &mut Vec<u8>, format: Format) {
    let before = |ending: &[u8]| memchr::memmem::rfind(file, ending);
    let (at, mark) = match format {
        Format::Pdf => (before(b"startxref"), format!("% {MARK}\n").into()),
        Format::Eps => (before(b"%%EOF"), format!("% {MARK}\n").into()),
        Format::Png => (before(b"\0\0\0\0IEND"), png_chunk(b"grPs", MARK.as_bytes())),
        _ => (Some(file.len()), format!("<!-- {MARK} -->\n").into()),
    };
    if let Some(at) = at {
        file.splice(at..at, mark);
    }
}

pub fn is_in(path: &Path) -> bool {
    let tail = || {
        let (mut file, mut tail) = (std::fs::File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(
            file.metadata()?.len().saturating_sub(TAIL_BYTES),
        ))?;
        file.take(TAIL_BYTES).read_to_end(&mut tail).map(|_| tail)
    };
    path.is_file()
        && tail().is_ok_and(|tail| memchr::memmem::find(&tail, MARK.as_bytes()).is_some())
}
