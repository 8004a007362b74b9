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

pub use json::summary_json;
#[cfg(test)]
pub(crate) use pattern::{read_pattern, write_pattern};

use crate::choices::{Format, Named};
use crate::error::{Error, Origin, Result, Warning};
use crate::files::{Decoding, FileWriter};
use crate::puzzle::Puzzle;
use crate::{files, limits};
use bundle::Bundle;
#[cfg(feature = "construct")]
pub(crate) use html::html_to_text;
use losses::{Feature, Losses};

impl Format {
    /// What messages call it.
    fn name(self) -> &'static str {
        match self {
            Self::Archive => "an archive",
            _ => self.extension(),
        }
    }

    /// The format that a file's name asks for.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        Self::named(path.as_ref().extension()?.to_str()?)
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.into()
    }

    /// Whether it holds the pages of a [`Document`](crate::Document), and not a puzzle.
    pub fn holds_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Html) || self.holds_one_page()
    }

    /// Whether each page takes a file of its own.
    pub fn holds_one_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Eps)
    }
}

impl FileWriter {
    /// Keeps it from writing over a file or an archive's folder, even one that is not read yet.
    pub fn protect(&self, path: &Path) {
        if !path.is_dir() {
            self.inputs().add_file(path);
        } else if let Ok(folder) = Bundle::from_folder(path) {
            archive::protect(path, &folder, self);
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
        Self::open_with(path, Decoding::default())
    }

    /// As [`open`](Self::open), for a file whose encoding is known.
    ///
    /// # Errors
    /// As for `open`.
    pub fn open_with(path: impl AsRef<Path>, decoding: Decoding) -> Result<Self> {
        let path = path.as_ref();
        let puzzle = match path.is_dir() {
            true => Bundle::from_folder(path)
                .and_then(|mut folder| archive::read(&mut folder, decoding)),
            false => Self::from_bytes_with(&files::read_file(path, limits::FILE_BYTES)?, decoding),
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
        Self::from_bytes_with(bytes, Decoding::default())
    }

    /// As [`from_bytes`](Self::from_bytes), for a file whose encoding is known.
    ///
    /// # Errors
    /// As for `from_bytes`.
    pub fn from_bytes_with(bytes: &[u8], decoding: Decoding) -> Result<Self> {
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
    /// If the format holds pages, or the file would be past one of the limits on reading.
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
            Format::Pdf | Format::Svg | Format::Png | Format::Eps | Format::Html => {
                return Err(
                    Error::usage(format!("{} holds pages, not a puzzle", format.name()))
                        .with_hint("typeset the puzzle, and write its document"),
                );
            }
        };
        if format == Format::Archive {
            losses.lacks(&puzzle, &[Feature::Hints, Feature::SavedLetters]);
        }
        if matches!(format, Format::Archive | Format::Xd) {
            losses.lacks(&puzzle, &[Feature::SolvingTime]);
        }
        if format != Format::Ipuz {
            losses.lacks(&puzzle, &Feature::ONLY_IN_IPUZ);
        }
        // Escaping and joining lengthen text, and a file that can't be opened again is no use.
        variety::add_losses(
            self,
            &Self::from_bytes(&bytes).map_err(refuse)?,
            &mut losses,
        );
        let left_out = self
            .details
            .left_out
            .iter()
            .filter(|what| format != Format::Ipuz || !ipuz::keeps(&self.details, what));
        let left_out = left_out.map(|what| Warning::new(format!("not carried over: {what}")));
        Ok((bytes, losses.warnings.into_iter().chain(left_out).collect()))
    }

    pub(crate) fn without_dummy_answers(&self) -> Cow<'_, Self> {
        let mut puzzle = Cow::Borrowed(self);
        if self.details.dummy_answers {
            for square in puzzle.to_mut().grid.squares_mut() {
                square.answer = None;
            }
        }
        puzzle
    }
}
