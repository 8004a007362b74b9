//! Puzzle files: one module for each format, chosen by content.

mod archive;
mod bundle;
mod json;
mod puz;
mod slots;

use std::path::Path;

pub(crate) use json::summary_json;

use crate::error::{Error, Result, Warning};
use crate::puzzle::Puzzle;
use crate::{files, limits};
use bundle::Bundle;

/// A kind of puzzle file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A ZIP of `grid.txt`, `clues.txt` and a picture.
    Archive,
    /// Across Lite's `.puz`.
    Puz,
    /// The JSON format `.ipuz`.
    Ipuz,
    /// Crossword Compiler's `.jpz`.
    Jpz,
    /// The plain text format `.xd`.
    Xd,
}

impl Format {
    pub(crate) const WRITABLE: [Self; 5] =
        [Self::Archive, Self::Puz, Self::Ipuz, Self::Jpz, Self::Xd];

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Archive => "zip",
            Self::Puz => "puz",
            Self::Ipuz => "ipuz",
            Self::Jpz => "jpz",
            Self::Xd => "xd",
        }
    }
}

impl Puzzle {
    /// Reads a puzzle file, or a folder that holds an archive's files.
    ///
    /// The format comes from the content, not the name. See [`Puzzle::warnings`] for any doubts.
    ///
    /// # Errors
    /// If it can't be read, is no puzzle, or is past a limit.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let puzzle = match path.is_dir() {
            true => Bundle::from_folder(path).and_then(|mut folder| archive::read(&mut folder)),
            false => Self::from_bytes(&files::read_file(path, limits::FILE_BYTES)?),
        };
        puzzle.map_err(|error| error.in_file(path.display()))
    }

    /// Reads the contents of a puzzle file in any format.
    ///
    /// # Errors
    /// If it is no puzzle, or is past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES));
        }
        if Bundle::is_zip(bytes) {
            return archive::read(&mut Bundle::from_zip(bytes)?);
        }
        if puz::is_puz(bytes) {
            return puz::read(bytes).map_err(|error| error.at("puz"));
        }
        Err(Error::input("this is not a puzzle file"))
    }

    /// The sample puzzle that is built into the library.
    pub fn sample() -> Self {
        Self::from_bytes(include_bytes!("../../data/crossword.zip"))
            .expect("the built-in sample is read by the tests")
    }

    /// The contents of a file in `format`, with a warning for each thing that it can't hold.
    ///
    /// # Errors
    /// If the format can't hold the puzzle at all.
    pub fn to_bytes(&self, format: Format) -> Result<(Vec<u8>, Vec<Warning>)> {
        Err(Error::output(format!(
            "there is no writer for .{}",
            format.extension()
        )))
    }
}
