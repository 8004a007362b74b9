//! Reading the files that a manifest names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{Manifest, Part, Text, sources};
use crate::book::{Book, BookPuzzle, BookSection, cleaned, first_of};
use crate::document::Size;
use crate::error::{Checked, Error, Result, Warning};
use crate::files::Decoding;
use crate::formats::folder::subfolders_left_out;
use crate::options::{PageOptions, Paper};
use crate::puzzle::{Picture, Puzzle};
use crate::{files, limits, parallel};

/// Two of these fill a Letter sheet.
const BOOKLET_PAPER: Paper = Paper(Size::new(396.0, 612.0));
/// An introduction: a hundred pages or more.
const TEXT_BYTES: u64 = 1 << 20;

type ReadPuzzle<'a> = &'a (dyn Fn(&Path) -> Result<Puzzle> + Sync);

impl Book {
    /// Reads a `book.toml` and the files that it names. Its `output` and `cover` are not used.
    ///
    /// # Errors
    /// If it has a wrong key or value, or a file can't be read. The error is the first such.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let manifest = Manifest::read(path.as_ref(), Decoding::default()).map_err(first_of)?;
        let read = |path: &Path| Puzzle::open_with(path, manifest.decoding);
        manifest.load(parallel::cores(), &read).map_err(first_of)
    }
}

impl PageOptions {
    /// Reads a house style: a TOML file with `version = 1` and the keys of a `book.toml`. Those that only a
    /// book has are passed over.
    ///
    /// # Errors
    /// If it has a wrong key or value, or a file can't be read.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let style = Manifest::default().with_style(path.as_ref())?;
        let picture = style.picture.map(Picture::open).transpose()?;
        Ok(picture.into_iter().fold(style.options, Self::with_picture))
    }
}

impl Manifest {
    /// Every file that it names, for as far as they can be found.
    pub fn files(&self) -> Vec<PathBuf> {
        let of_parts = self.parts.iter().map(|part| &part.introduction);
        let texts = [&self.copyright, &self.introduction, &self.back_text]
            .into_iter()
            .chain(of_parts);
        let texts = texts.flatten().filter_map(|text| match text {
            Text::File(path) => Some(path.clone()),
            Text::Given(_) => None,
        });
        texts
            .chain(self.picture.clone())
            .chain(self.cover_image.clone())
            .chain(self.puzzle_files())
            .collect()
    }

    /// The files of its puzzles, for as far as they can be found.
    pub fn puzzle_files(&self) -> Vec<PathBuf> {
        sources::find(&self.parts).0.concat()
    }

    /// The book, or everything that is wrong with its files.
    pub fn load(&self, threads: usize, read: ReadPuzzle<'_>) -> Checked<Book> {
        let empty = Book {
            gutter: self.gutter,
            solutions_per_page: self.solutions_per_page,
            booklet: self.booklet,
            paper_color: self.paper_color,
            cover_color: self.cover_color,
            phrases: self.phrases.clone(),
            ..Book::new([]).with_options(self.page_options())
        };
        empty.check().map_err(|error| vec![error])?;
        let (paths, mut errors) = sources::find(&self.parts);
        let mut warnings = self.warnings.clone();
        let taken = paths.concat();
        for source in self.parts.iter().flat_map(|part| &part.sources) {
            warnings.extend(subfolders_left_out(&source.base.join(&source.path), &taken));
        }
        let picture = (self.picture.as_deref().filter(|_| empty.picture.is_none()))
            .map(read_picture)
            .transpose();
        let picture = picture.map_err(|error| errors.push(error)).ok().flatten();
        let cover_image = self
            .cover_image
            .as_deref()
            .and_then(|path| read_picture(path).map_err(|error| errors.push(error)).ok());
        let mut text = |text: &Option<Text>| {
            let read = text
                .as_ref()
                .map(|text| self.read_text(text, &mut warnings));
            let read = read.transpose().map_err(|error| errors.push(error));
            read.ok().flatten().unwrap_or_default()
        };
        let mut end = 0;
        let section = |(part, paths): (&Part, &Vec<PathBuf>)| {
            end += paths.len();
            BookSection {
                title: cleaned(&part.title),
                introduction: text(&part.introduction),
                entries: end - paths.len()..end,
            }
        };
        let sections = self.parts.iter().zip(&paths).map(section).collect();
        let (copyright, introduction) = (text(&self.copyright), text(&self.introduction));
        let back_text = text(&self.back_text);

        let mut entries = Vec::new();
        for (number, result) in (1..).zip(self.read_puzzles(&taken, threads, read)) {
            match result {
                Ok(puzzle) => entries.push(BookPuzzle::new(number, puzzle, &self.phrases)),
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let book = Book {
            copyright,
            introduction,
            back_text,
            picture: empty.picture.clone().or(picture),
            cover_image,
            entries,
            sections,
            warnings,
            ..empty
        };
        Ok(book.with_subtitle(&self.subtitle))
    }

    fn page_options(&self) -> PageOptions {
        let mut options = self.options.clone();
        options.paper = options.paper.or(self.booklet.then_some(BOOKLET_PAPER));
        options
    }

    fn read_text(&self, text: &Text, warnings: &mut Vec<Warning>) -> Result<String> {
        let path = match text {
            Text::Given(text) => return Ok(text.trim().into()),
            Text::File(path) => path,
        };
        let (bytes, name) = (files::read_file(path, TEXT_BYTES)?, path.display());
        let decoded = files::decode(&bytes, self.decoding).map_err(|e| e.in_file(&name))?;
        warnings.extend(decoded.warning.map(|warning| warning.in_file(&name)));
        match decoded.text.trim() {
            "" => Err(Error::input("it has no text").in_file(name)),
            text => Ok(text.into()),
        }
    }

    fn read_puzzles(
        &self,
        paths: &[PathBuf],
        threads: usize,
        read: ReadPuzzle<'_>,
    ) -> Vec<Result<Puzzle>> {
        let for_puzzles = PageOptions {
            title: None,
            author: None,
            picture: None,
            ..self.options.clone()
        };
        // A series often has one picture in every file, and one copy is enough to keep.
        let pictures: Mutex<HashSet<Picture>> = Mutex::default();
        let shared = |picture: Picture| {
            let mut known = pictures.lock().unwrap_or_else(PoisonError::into_inner);
            known.get(&picture).cloned().unwrap_or_else(|| {
                known.insert(picture.clone());
                picture
            })
        };
        parallel::map(paths.len(), threads, |index| {
            let mut puzzle = read(&paths[index])?;
            puzzle = for_puzzles.edited(&puzzle).into_owned();
            puzzle.details.picture = puzzle.details.picture.take().map(shared);
            Ok(puzzle)
        })
    }
}

fn read_picture(path: &Path) -> Result<(String, Picture)> {
    let name = path.display().to_string();
    let picture = Picture::from_bytes(&files::read_file(path, limits::FILE_BYTES)?);
    Ok((name.clone(), picture.map_err(|error| error.in_file(name))?))
}
