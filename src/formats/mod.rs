//! Puzzle files: one module for each format, chosen by content.

mod across_text;
mod archive;
mod budget;
mod bundle;
mod crossfire;
mod decoration;
mod exolve;
mod finish;
mod flatten;
pub(crate) mod folder;
mod html;
mod ipuz;
mod jpz;
mod json;
mod losses;
mod pattern;
mod publishers;
mod puz;
mod section;
mod slots;
mod sniff;
mod tree;
mod variety;
mod xd;
mod xml;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) use json::summary_json;
#[cfg(test)]
pub(crate) use pattern::read_pattern;
pub(crate) use pattern::write_pattern;

use crate::error::{Error, Origin, Result, Warning};
use crate::files::Decoding;
use crate::puzzle::Puzzle;
use crate::{files, limits};
use bundle::Bundle;
use losses::{Feature, Losses};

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
    /// What messages call it.
    fn name(self) -> &'static str {
        match self {
            Self::Archive => "an archive",
            _ => self.extension(),
        }
    }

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

/// Marks a file or an archive's folder as an input, before its turn to be read has come.
pub(crate) fn protect_input(path: &Path) {
    match path.is_dir() {
        true => drop(Bundle::from_folder(path).map(|folder| archive::protect(path, &folder))),
        false => files::add_input(path),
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
        Self::open_with(path, Decoding::default())
    }

    /// As [`open`](Self::open), for a file whose encoding is known.
    ///
    /// # Errors
    /// As for `open`.
    pub fn open_with(path: impl AsRef<Path>, decoding: Decoding) -> Result<Self> {
        let path = path.as_ref();
        let puzzle = match path.is_dir() {
            true => Bundle::from_folder(path).and_then(|mut folder| {
                archive::protect(path, &folder);
                archive::read(&mut folder, decoding)
            }),
            false => Self::read(&files::read_file(path, limits::FILE_BYTES)?, decoding),
        };
        let mut puzzle = puzzle.map_err(|error| error.in_file(path.display()))?;
        puzzle.details.origin = Origin::of(path);
        Ok(puzzle)
    }

    /// The paths of the puzzles in a folder, with `2.puz` before `10.puz`. If it holds an
    /// archive's files, or no puzzle at all, that is the folder itself.
    ///
    /// # Errors
    /// If the folder can't be read, or is empty.
    pub fn paths_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        folder::puzzles_in(folder.as_ref())
    }

    /// The extensions that the files it reads may have, without their dots, for a file dialog.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        let all = sniff::EXTENSIONS.into_iter().chain(["zip"]);
        BTreeSet::from_iter(all.chain(folder::SHARED_EXTENSIONS)).into_iter()
    }

    /// Reads the contents of a puzzle file in any format.
    ///
    /// # Errors
    /// If it is no puzzle, or is past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, Decoding::default())
    }

    pub(crate) fn read(bytes: &[u8], decoding: Decoding) -> Result<Self> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES));
        }
        sniff::read(bytes, decoding)
    }

    /// The sample puzzle that is built into the library.
    pub fn sample() -> Self {
        Self::from_bytes(include_bytes!("../../data/crossword.zip"))
            .expect("the built-in sample is read by the tests")
    }

    /// The contents of a file in `format`, with a warning for each thing that it can't hold.
    ///
    /// ```
    /// use gridpress::{Format, Puzzle};
    ///
    /// let (bytes, losses) = Puzzle::sample().to_bytes(Format::Puz)?;
    /// assert_eq!(losses[0].to_string(), "puz can't hold the picture");
    /// assert_eq!(Puzzle::from_bytes(&bytes)?.rows(), Puzzle::sample().rows());
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file would be past one of the limits on reading.
    pub fn to_bytes(&self, format: Format) -> Result<(Vec<u8>, Vec<Warning>)> {
        let refuse =
            |error| Error::output(format!("{} can't hold this puzzle: {error}", format.name()));
        let puzzle = self.without_dummy_answers();
        let mut losses = Losses::new(format);
        let bytes = match format {
            Format::Archive => archive::write(&puzzle, &mut losses)?,
            Format::Puz => puz::write(&puzzle, &mut losses),
            Format::Ipuz => ipuz::write(&variety::unlisted(&puzzle)),
            Format::Jpz => jpz::write(&variety::unlisted(&puzzle), &mut losses).map_err(refuse)?,
            Format::Xd => xd::write(&puzzle, &mut losses),
        };
        if format != Format::Ipuz {
            losses.lacks(&puzzle, &Feature::ONLY_IN_IPUZ);
        }
        // Escaping and joining lengthen text, and a file that can't be opened again is no use.
        variety::add_losses(
            self,
            &Self::from_bytes(&bytes).map_err(refuse)?,
            &mut losses,
        );
        let has_saved = self.grid.squares().iter().any(|s| s.saved.is_some());
        let saved = has_saved.then_some(&"a solver's saved letters");
        let left_out = saved.into_iter().chain(&self.details.left_out);
        let left_out = left_out.map(|what| Warning::new(format!("not carried over: {what}")));
        Ok((bytes, losses.warnings.into_iter().chain(left_out).collect()))
    }

    fn without_dummy_answers(&self) -> Cow<'_, Self> {
        let mut puzzle = Cow::Borrowed(self);
        if self.details.dummy_answers {
            for square in puzzle.to_mut().grid.squares_mut() {
                square.answer = None;
            }
        }
        puzzle
    }
}
